"""Courses for a band of clear rates, and for layouts of one's own."""

import pytest
from helpers import DATA, run, run_json

import garden_golf as gg
from garden_golf._courses import to_order


@pytest.mark.parametrize("game", [[], ["--rules", "queens"], ["--layout", "tripeaks"]])
def test_every_hole_is_cleared_as_often_as_was_asked(game):
    (built,) = run_json("course", "build", "--clear-rate", "40-60%", "--holes", 3, *game)
    course = gg.load_course("my-garden.toml")
    assert str(course.holes[0].position.rules) == built["rules"]
    assert built["clear_rates"] == [gg.clear_rate(hole.position) for hole in course.holes]
    afresh = [gg.clear_rate(hole.position, plays=5000, seed=99) for hole in course.holes]
    assert all(0.38 < rate < 0.62 for rate in afresh)
    assert afresh[0] > afresh[-1] - 0.03
    assert gg.verify_course(course) == []
    assert run_json("course", "show", "my-garden.toml")[0]["code"] == built["code"]


def test_a_band_that_cannot_be_met_is_refused(monkeypatch):
    monkeypatch.setattr(to_order, "_EFFORT_A_HOLE", 30_000)
    with pytest.raises(gg.CourseError, match=r"only 0 of 9 .* clears about 100% of"):
        gg.build_course("No", clear_rate=(0.4, 0.6), layout="1x1")


@pytest.mark.parametrize("ace", ["shuffled", "pile"])
def test_where_no_numbered_deal_will_do_cards_are_swapped(monkeypatch, ace):
    monkeypatch.setattr(to_order, "_EFFORT_A_HOLE", 150_000)
    layout = gg.Layout.from_columns([4] * 6, stock=2, rules="wrap", ace_of_spades=ace)
    gg.save_course(gg.build_course("Made", clear_rate=(0.4, 0.7), holes=1, layout=layout), "made")
    (hole,) = gg.load_course("made").holes
    assert (hole.deal, len(hole.position.aside)) == (None, layout.aside_size)
    assert (str(hole.position.top) == "AS") == (ace == "pile")
    assert 0.38 < gg.clear_rate(hole.position, plays=5000, seed=99) < 0.72


@pytest.mark.parametrize("band", ["60-40", "50-101", "0.4-0.6", "half", "-5"])
def test_a_band_is_in_per_cent_from_low_to_high(band):
    assert run("course", "build", "--clear-rate", band).exit_code == 2
    with pytest.raises(gg.ArgumentError, match="share from 0 to 1"):
        gg.build_course("No", clear_rate=(40, 60))


@pytest.mark.parametrize("layout", ["thieves", "3x2", DATA / "layout-format-1.toml"], ids=str)
def test_any_layout_gets_a_course_gentlest_first(layout):
    assert run("course", "build", "--layout", layout, "--holes", 3).exit_code == 0
    course = gg.load_course("my-garden.toml")
    grades = [gg.grade(hole.position).difficulty for hole in course.holes]
    assert (len(grades), grades, gg.verify_course(course)) == (3, sorted(grades), [])
