import os
import re
import signal
import subprocess
import sys

import pytest
from helpers import COMMAND, best_line, finished_holes, play_round, posix_only
from terminal import Terminal

import garden_golf as gg

pytestmark = posix_only("pseudo-terminals")

GOLF = [*COMMAND, "play", "--deal", "1"]


def assert_restored(terminal):
    for mode in (b"1049", b"1000"):  # the alternate screen, and mouse reports
        assert terminal.output.rfind(b"[?%bl" % mode) > terminal.output.rfind(b"[?%bh" % mode) >= 0
    assert terminal.output.rfind(b"[?25h") > terminal.output.rfind(b"[?25l")
    assert terminal.process.getecho()


def test_a_hole_typed_all_at_once_and_resumed_after_a_kill():
    keys = best_line(gg.deal(2)).replace(" ", "")
    with Terminal([*COMMAND, "play", "--deal", "2"]) as terminal:
        terminal.wait_for("Stock 16")
        terminal.process.send(keys[:20])
        terminal.wait_for(f"{35 - 20 + keys[:20].count('d')} cards left")
        terminal.wait_for(f"Stock {16 - keys[:20].count('d')}")
        terminal.process.kill(signal.SIGKILL)
    with Terminal(COMMAND) as terminal:
        terminal.wait_for("cards left")
        terminal.process.send(keys[20:])
        terminal.wait_for("Hole in one!")
        terminal.process.send("q")
        assert terminal.finish() == 0
        assert_restored(terminal)
    assert finished_holes()[0]["score"] == 0


@pytest.mark.parametrize("how", ["key", "signal"])
def test_ctrl_c_restores_the_terminal(how):
    with Terminal(COMMAND) as terminal:
        terminal.wait_for("Daisy Tee")
        terminal.process.send("h")
        terminal.process.send("\x03") if how == "key" else terminal.process.kill(signal.SIGINT)
        assert terminal.finish() == 130
        assert_restored(terminal)


def test_an_error_restores_the_terminal():
    code = "from garden_golf._cli import main; from garden_golf._game.round import Round\n"
    with Terminal([sys.executable, "-c", code + "Round.play = None; main()"]) as terminal:
        terminal.wait_for("Daisy Tee")
        terminal.process.send(" ")
        assert terminal.finish() == 1
        assert_restored(terminal)


def test_it_ends_when_the_terminal_closes_with_no_hangup_signal():
    ours, theirs = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    # In a session of its own it has no controlling terminal, and so gets no signal.
    game = subprocess.Popen(COMMAND, env=env, start_new_session=True, **streams)
    try:
        os.close(theirs)
        output = b""
        while b"Daisy Tee" not in output:
            output += os.read(ours, 1 << 16)
        os.close(ours)
        assert game.wait(60) == 129
    finally:
        game.kill()
        game.wait()


def test_a_byte_that_is_not_utf8_costs_no_key():
    with Terminal(GOLF) as terminal:
        terminal.wait_for("Stock 16")
        terminal.process.send(b"\xe9")
        terminal.settle(0.3)
        terminal.process.send(b"d")
        terminal.wait_for("Stock 15")
        terminal.process.send(b"d\xffd\xe9d")
        terminal.wait_for("Stock 12")
        terminal.process.send(b"q\xe9")
        assert terminal.finish() == 0


# Only a job of a shell can be stopped, so this stands in for one.
SHELL = """
import os, signal, subprocess, sys
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
def to_the_front():
    os.setpgrp()
    os.tcsetpgrp(0, os.getpid())
    signal.signal(signal.SIGTTOU, signal.SIG_DFL)
job = subprocess.Popen(sys.argv[1:], preexec_fn=to_the_front)
assert os.WIFSTOPPED(os.waitpid(job.pid, os.WUNTRACED)[1])
os.tcsetpgrp(0, os.getpgrp())
input("Stopped")
os.tcsetpgrp(0, job.pid)
os.killpg(job.pid, signal.SIGCONT)
sys.exit(job.wait())
"""


# As make does, this waits for the game, which is then not the shell's own child.
MAKE = [sys.executable, "-c", "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))"]


@pytest.mark.parametrize("parent", [[], MAKE], ids=["alone", "under make"])
def test_ctrl_z_hands_back_the_terminal_and_the_game_goes_on_afterwards(parent):
    with Terminal([sys.executable, "-c", SHELL, *parent, *GOLF]) as terminal:
        terminal.wait_for("Stock 16")
        terminal.process.send("\x1a")
        terminal.wait_for("Stopped")
        assert_restored(terminal)
        terminal.screen.reset()
        terminal.process.send("\n")
        terminal.wait_for("Stock 16")
        terminal.process.send("d")
        terminal.wait_for("Stock 15")
        terminal.process.send("q")
        assert terminal.finish() == 0


@pytest.mark.parametrize(
    ("words", "typed", "expected"),
    [
        ("stats --share", "", "3/3 *"),
        ("review --step --plain", "t", "Move 1 of"),
        ("solve caf\xe9", "", "Error: cafe"),
    ],
)
def test_the_c_locale_gets_ascii_from_the_commands(golfer, words, typed, expected):
    play_round(golfer, deal=4, layout="black-hole")
    with Terminal([*COMMAND, *words.split()], LC_ALL="C") as terminal:
        terminal.process.sendline(f"{typed} q")
        terminal.finish()
    assert expected in terminal.output.decode("ascii")


def test_a_real_click_draws():
    with Terminal(GOLF) as terminal:
        terminal.wait_for("Stock 16")
        terminal.process.send("\x1b[<0;23;13M\x1b[<0;23;13m")
        terminal.wait_for("Stock 15")


@pytest.mark.parametrize(
    ("environment", "forbidden"),
    [
        ({"NO_COLOR": "1"}, rb"[\[;](3[0-8]|4[0-8]|9[0-7]|10[0-7])[;m]"),
        ({"TERM": "xterm", "COLORTERM": ""}, rb"[34]8;[25];"),
        ({"LC_ALL": "C"}, rb"[\x80-\xff]"),
        ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, rb"[\x80-\xff]"),
    ],
    ids=["no colour", "16 colours", "C locale", "ASCII"],
)
def test_a_modest_terminal_gets_only_what_it_can_show(environment, forbidden):
    with Terminal(COMMAND, **environment) as terminal:
        terminal.wait_for("Daisy Tee")
        terminal.process.send("m")
        terminal.wait_for("Course map")
        styles = b" ".join(re.findall(rb"\x1b\[[0-9;]*m|[\x80-\xff]", terminal.output))
        assert not re.search(forbidden, styles)
