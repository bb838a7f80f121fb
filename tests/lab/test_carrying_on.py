"""A file is carried on only by a player who would have written its rows."""

import random
import shutil
from pathlib import Path

import pytest
from helpers import DATA, run
from surveying import rows

import garden_golf as gg

FILE = Path("out.csv")


def first(view):
    return view.legal_moves()[0]


def dice_player():
    rng = random.Random(1)
    return lambda view: rng.choice(view.legal_moves())


class Lapsing:
    """Plays as `first` does, but for the deal on which it only draws."""

    lapses = ()

    def lapse_on(self, number):
        position, self.lapses = gg.deal(number), []
        while "d" in position.legal_moves():
            self.lapses.append(position.view)
            position = position.play("d")

    def __call__(self, view):
        return "d" if view in self.lapses else first(view)


SAMPLES = {  # Files of version 1, as the releases before 1.2.0 wrote them.
    "best": {},
    "club": {"player": "club"},
    "caddie": {"player": "caddie", "layout": "5x3"},
    "caddie-marked": {"player": "caddie", "layout": "5x3"},
    "own-unmarked": {"player": first},
    "own": {"player": first},
    "own-generator": {"player": dice_player()},
}


@pytest.mark.parametrize(("number", "jobs"), [(1, 1), (137, 2), (200, 1)])
def test_a_change_to_one_deals_score_is_refused(number, jobs):
    player = Lapsing()
    gg.survey(range(1, 201), player=player, out=FILE, jobs=1)
    FILE.write_bytes(before := FILE.read_bytes() + b"201,1")
    player.lapse_on(number)
    with pytest.raises(gg.ArgumentError, match=f"another player's rows: deal {number} "):
        gg.survey(range(1, 301), player=player, out=FILE, jobs=jobs)
    assert FILE.read_bytes() == before


def test_other_code_with_the_same_scores_carries_on_from_any_cut():
    expected = gg.survey(range(1, 5), player=first, out="whole.csv", jobs=1)
    whole = Path("whole.csv").read_bytes()
    for size in range(0, len(whole) + 1, 7):
        FILE.write_bytes(whole[:size])
        assert gg.survey(range(1, 5), player=Lapsing(), out=FILE, jobs=1) == expected
        assert [row["score"] for row in rows()] == [row["score"] for row in rows("whole.csv")]


@pytest.mark.parametrize(
    ("name", "cut"), [*((name, 0) for name in SAMPLES), ("own", 4), ("caddie-marked", 4)]
)
def test_an_older_releases_file_is_carried_on(name, cut):
    sample = (DATA / f"survey-v1/{name}.csv").read_bytes()
    FILE.write_bytes(sample[: len(sample) - cut])
    deals, options = range(1, len(rows()) + 2), SAMPLES[name] | {"jobs": 1}
    whole = gg.survey(deals, **options).table()
    for trusted in (False, True):
        assert gg.survey(deals, out=FILE, trust_rows=trusted, **options).table() == whole
    assert [int(row["deal"]) for row in rows()] == [*deals]


@pytest.mark.parametrize(("name", "old", "new"), [("club", 18, 17), ("caddie", -23, -22)])
def test_a_program_that_played_otherwise_in_an_older_release_is_refused(name, old, new):
    sample = (DATA / f"survey-v1/{name}.csv").read_text()
    FILE.write_text(sample.replace(f"\n3,{old},", f"\n3,{new},"))
    with pytest.raises(gg.ArgumentError, match="another player's rows: deal 3 "):
        gg.survey(range(1, 9), out=FILE, **SAMPLES[name])


def test_the_caddie_plays_its_rows_again_only_in_another_release(monkeypatch):
    played = []
    monkeypatch.setattr("garden_golf._lab.task._caddie_score", lambda *_: played.append(1) or 5)
    for release, last, expected in [("7.0", 3, 3), ("7.0", 4, 1), ("7.1", 5, 5)]:
        monkeypatch.setattr(gg, "__version__", release)
        played.clear()
        gg.survey(range(1, last + 1), player="caddie", out=FILE)
        assert len(played) == expected


def test_trusted_rows_are_not_played_again():
    shutil.copy(DATA / "survey-v1/own.csv", FILE)
    shown = []
    options = {"out": FILE, "trust_rows": True, "jobs": 1}
    found = gg.survey(range(1, 8), player=lambda v: shown.append(v) or first(v), **options)
    assert shown[0] == gg.deal(7).view
    assert found == gg.survey(range(1, 8), player=first, jobs=1)
    assert "goes with --out" in run("survey", "--deals", "1", "--trust-rows").stderr
