"""A hole that the solver cannot finish is played to a target, which is never called par."""

import re
from pathlib import Path

import pytest
from helpers import run, run_json

import garden_golf as gg
from garden_golf._analysis import solver
from garden_golf._game import choosing
from garden_golf._svg.scorecard import scorecard_svg

WIDE = ["--layout", "places=44 packs=2 stock=8"]


@pytest.fixture
def found(monkeypatch):
    monkeypatch.setattr(choosing, "DEFAULT_BUDGET", 10)
    monkeypatch.setattr(solver.solve_with_tick, "__defaults__", (False, 10, solver.DEFAULT_MEMORY))
    return gg.solve(gg.parse_board(run("deal", 1, *WIDE).stdout), budget=10)


def test_it_is_played_and_recorded_with_a_target(found):
    (floor, best), (first, *rest) = found.bounds, found.moves
    said = run("play", "--deal", 1, *WIDE, stdin=first).stdout
    assert f"The best found is {best}, and nothing beats {floor}." in said
    said += run("play", stdin=" ".join(rest) + "\ns").stdout
    assert "so this is the best line found" in said
    assert f"Score {best}, target {best + 2}, 3 stars" in said
    (hole,) = run_json("stats")[0]["holes"]
    assert (hole["par"], hole["best"], hole["bounds"]) == (None, None, [floor, best])
    elsewhere = gg.Golfer()
    run("progress", "export", "record")
    elsewhere.import_record(Path("record").read_bytes())
    again = elsewhere.replay(elsewhere.card())
    assert (again.hole.floor, again.hole.best, again.hole.par) == (floor, best, None)
    said = said.replace("it has no par", "") + scorecard_svg(again) + run("stats").stdout
    assert not re.search(r"\bpar\b|best possible|perfect", said, re.IGNORECASE)


def test_it_is_no_hole_for_a_course(found, monkeypatch):
    monkeypatch.setitem(gg.solve.__kwdefaults__, "budget", 10)
    Path("c").write_text(f'name = "c"\nlayout = "{WIDE[1]}"\ndeals = [1]')
    cause = "past exact solving: the best found is {1}, and nothing beats {0}".format(*found.bounds)
    assert f"deal 1: it is {cause}" in run("course", "build", "--deals", 1, *WIDE).stderr
    assert f"hole 1: it is {cause}" in run("course", "show", "c").stderr
