import asyncio
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from helpers import COMMAND, run_python

from garden_golf._support import platform


def test_a_stop_signal_reaches_the_loop_until_it_closes():
    result = run_python(
        "import asyncio, signal, time\n"
        "from garden_golf._support.platform import on_stop_signals\n"
        "async def listen():\n"
        "    heard = asyncio.Event()\n"
        "    on_stop_signals(asyncio.get_running_loop(), heard.set)\n"
        "    for number in (signal.SIGINT, signal.SIGTERM):\n"
        "        signal.raise_signal(number)\n"
        "        await heard.wait()\n"
        "        heard.clear()\n"
        "asyncio.run(listen())\n"
        "try: signal.raise_signal(signal.SIGINT); time.sleep(60)\n"
        "except KeyboardInterrupt: print('as before')"
    )
    assert (result.stdout, result.stderr) == ("as before\n", "")


def test_another_thread_leaves_signals_alone():
    async def listen():
        platform.on_stop_signals(asyncio.get_running_loop(), print)
        handlers.append(signal.getsignal(signal.SIGTERM))

    handlers = [signal.getsignal(signal.SIGTERM)]
    thread = threading.Thread(target=asyncio.run, args=[listen()])
    thread.start()
    thread.join()
    assert handlers == [handlers[0]] * 2


def test_a_closed_pipe_is_told_from_a_bad_name():
    reader, writer = os.pipe()
    os.close(reader)
    with (
        os.fdopen(writer, "wb", buffering=0) as pipe,
        pytest.raises(OSError, match="Errno") as closed,
    ):
        pipe.write(b"lost")
    with pytest.raises(OSError, match="Errno") as refused:
        Path("what?").read_text()
    assert platform.is_closed_pipe(closed.value)
    assert not platform.is_closed_pipe(refused.value)


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_help_into_a_closed_pipe_ends_quietly(option):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run([*COMMAND, option], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.stderr, done.returncode) == (b"", 0)


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp932"])
def test_a_windows_code_page_gets_a_whole_picture(encoding):
    Path("c.toml").write_text('name = "\u0e2a\u0e27\u0e19 caf\xe9"\ndeals = [2]', "utf-8")
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    shown = subprocess.check_output([*COMMAND, "course", "show", "c.toml"], env=environment)
    assert "??? cafe" in shown.decode(encoding)


def test_the_null_device_is_not_a_terminal():
    with Path(os.devnull).open("w") as nothing:
        assert not platform.is_terminal(nothing)


def test_peak_memory_is_in_bytes():
    held = b"x" * 30_000_000
    assert len(held) < platform.peak_memory() < 1024 * len(held)


def test_importing_the_library_loads_nothing_slow():
    code = "import sys, garden_golf; print(*{'asyncio', 'filelock', 'psutil'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""
