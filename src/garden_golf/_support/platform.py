"""What differs between operating systems. No other module asks which one it is on."""

import errno
import math
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, TYPE_CHECKING, Any

from garden_golf._support import containers

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

# The bytes that one piece of analysis may take. A phone kills a tab that takes much more.
MOST_MEMORY: int = 100 * 10**6 if sys.platform == "wasi" else 2**62

_ESCAPE_CODES = 0x0004  # A Windows console's ENABLE_VIRTUAL_TERMINAL_PROCESSING


def is_macos() -> bool:
    return sys.platform == "darwin"


def usable_cores() -> int:
    """The cores that this process may run on, or fewer if a container rations its time."""
    if sys.platform == "linux":
        return math.ceil(min(len(os.sched_getaffinity(0)), containers.core_quota()))
    return os.cpu_count() or 1


def free_memory() -> int:
    """The bytes that this process could still take without swapping or being killed."""
    if sys.platform == "wasi":
        return MOST_MEMORY
    import psutil

    free = psutil.virtual_memory().available
    return int(min(free, containers.memory_left())) if sys.platform == "linux" else free


def check_room(size: int) -> None:
    """Raises OSError or MemoryError unless so many bytes could be set aside. None is touched."""
    if sys.platform == "wasi":
        raise MemoryError
    import mmap

    mmap.mmap(-1, size).close()


def peak_memory() -> int:
    """The most bytes that this process has held at once."""
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def on_stop_signals(loop: "AbstractEventLoop", callback: Callable[[], object]) -> None:
    """Until it closes, `loop` runs `callback` when the process is asked to stop.

    Only the main thread hears signals, so in any other this does nothing.
    """
    if threading.current_thread() is not threading.main_thread():
        return
    if sys.platform == "win32":

        def hand_over(number: int, _frame: object) -> None:
            if loop.is_closed():
                signal.signal(number, before[number])
                signal.raise_signal(number)
            else:
                loop.call_soon_threadsafe(callback)

        numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
        before = {int(number): signal.signal(number, hand_over) for number in numbers}
    else:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            loop.add_signal_handler(number, callback)


def suspend_job() -> None:
    """As a terminal's Ctrl-Z, which stops `make` and whatever else is in this process's group."""
    if sys.platform != "win32":
        before = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        try:
            os.killpg(0, signal.SIGTSTP)
        finally:
            signal.signal(signal.SIGTSTP, before)


def is_closed_pipe(error: OSError) -> bool:
    """Did a write fail because its reader has gone?"""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None  # With a name, it is the name that Windows refuses.
    return isinstance(error, BrokenPipeError)


def is_private(status: os.stat_result) -> bool:
    """Is the file this user's alone? On Windows that rests on the folder that it is in."""
    return sys.platform == "win32" or (status.st_uid == os.getuid() and not status.st_mode & 0o077)


def is_terminal(stream: IO[Any] | None) -> bool:
    """As `isatty`, which on Windows also says yes to NUL."""
    if stream is None or not stream.isatty():
        return False
    return sys.platform != "win32" or _console_mode(stream) is not None


def allow_escape_codes(stream: IO[Any]) -> None:
    """A Windows console shows colour codes as text until it is told to obey them."""
    if sys.platform == "win32" and stream.isatty() and (mode := _console_mode(stream)) is not None:
        ctypes.windll.kernel32.SetConsoleMode(_handle(stream), mode | _ESCAPE_CODES)


if sys.platform == "win32":
    import ctypes
    import msvcrt

    def _handle(stream: IO[Any]) -> ctypes.c_void_p:
        return ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))

    def _console_mode(stream: IO[Any]) -> int | None:
        mode = ctypes.c_ulong()
        is_console = ctypes.windll.kernel32.GetConsoleMode(_handle(stream), ctypes.byref(mode))
        return mode.value if is_console else None


def give_way() -> None:
    """Let others go before this thread and those it starts. Only Linux can do so for one thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)
