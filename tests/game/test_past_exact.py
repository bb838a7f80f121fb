"""A hole that the solver cannot finish is played to a target, which is never called par."""

import re
from pathlib import Path

import pytest
from helpers import run

import garden_golf as gg
from garden_golf._game import choosing
from garden_golf._svg.scorecard import scorecard_svg

WIDE = ["--layout", "places=44 packs=2 stock=8"]


@pytest.fixture
def found(monkeypatch):
    monkeypatch.setattr(choosing, "DEFAULT_BUDGET", 10)
    return gg.solve(gg.parse_board(run("deal", 1, *WIDE).stdout), budget=10)


def test_it_is_played_and_recorded_with_a_target(found):
    (floor, best), (first, *rest) = found.bounds, found.moves
    said = run("play", "--deal", 1, *WIDE, stdin=first).stdout
    assert f"The best found is {best}, and nothing beats {floor}." in said
    said += run("play", stdin=" ".join(rest)).stdout
    assert f"Score {best}, target {best + 2}, 3 stars" in said
    elsewhere = gg.Golfer()
    run("progress", "export", "record")
    elsewhere.import_record(Path("record").read_bytes())
    again = elsewhere.replay(elsewhere.card())
    assert (again.hole.floor, again.hole.best) == found.bounds
    said = said.replace("it has no par", "") + scorecard_svg(again)
    assert not re.search(r"\bpar\b|best possible|perfect", said, re.IGNORECASE)
