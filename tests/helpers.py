import csv
import datetime
import json
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner

import garden_golf as gg
from garden_golf._cli import cli

ROOT = Path(__file__).parent.parent
DATA = Path(__file__).parent / "data"
COMMAND = [sys.executable, "-m", "garden_golf"]
FAMILY = ["tripeaks", "black-hole", "all-in-a-row"]

not_with_sanitizers = pytest.mark.skipif(
    os.environ.get("GARDEN_GOLF_CHECKED") == "1",
    reason="AddressSanitizer holds freed memory back and cannot run under an address-space cap",
)


def posix_only(reason):
    """Marks a test that is about POSIX itself, such as its signals, modes or terminals."""
    return pytest.mark.skipif(os.name != "posix", reason=f"POSIX only: {reason}")


def needs_memory_cap(test):
    """Marks a test that caps its child's address space, with RLIMIT_AS."""
    honoured = sys.platform == "linux" and not os.environ.get("QEMU_LD_PREFIX")
    reason = "POSIX's cap on address space: Windows has none, and macOS and qemu ignore it"
    return not_with_sanitizers(pytest.mark.skipif(not honoured, reason=reason)(test))


def known_rows(name):
    return list(csv.DictReader((DATA / name).read_text().splitlines()))


def run(*arguments, stdin=None):
    """The command line, in this process. A traceback fails the test."""
    return CliRunner().invoke(cli, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def run_json(*arguments, stdin=None):
    result = run(*arguments, "--json", stdin=stdin)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def run_python(code, **options):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True, text=True, timeout=500, **options)


def finished_holes():
    with mock.patch.object(gg.Golfer, "leaks", return_value=()):  # They would rate every hole.
        return run_json("stats")[0]["holes"]


def best_line(position):
    return " ".join(gg.solve(position).moves)


def course_script(course):
    """Best play for a whole round of the plain game."""
    return " n\n".join(best_line(hole.position) for hole in course.holes) + " n\n"


def after(position, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        position = position.play(move)
    return position


def shuffled(position, seed):
    """The same position to the player, with the unseen cards in another order."""
    hidden = [place - 1 for place in position.view.face_down]
    cards = [*position.stock, *(position.table[place] for place in hidden)]
    random.Random(seed).shuffle(cards)
    table = [cards.pop() if place in hidden else card for place, card in enumerate(position.table)]
    return replace(position, table=tuple(table), stock=tuple(cards))


def play_all(golfer, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        golfer.play(move)


def play_carelessly(golfer):
    """The first legal move, to the end of the hole."""
    while moves := golfer.view.legal_moves():
        golfer.play(moves[0])


def play_surely(golfer):
    while moves := gg.sure_moves(golfer.view):
        golfer.play(moves[0])


def play_round(golfer, **what):
    """The solver's line on every hole, and off the course."""
    for hole in golfer.start(**what).holes:
        terms = golfer.scorecard.terms
        play_all(golfer, gg.solve(gg.deal(hole.deal, terms.rules, layout=terms.layout)).moves)
        golfer.next_hole()
    return golfer.scorecard


def set_clock(monkeypatch, moment):
    now = datetime.datetime.fromisoformat(f"{moment}+08:00")
    monkeypatch.setattr("garden_golf._courses.daily.now", lambda: now)


def change_database(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "progress.sqlite3")) as db:
        db.executescript(script)
