"""The putting green, and each date's sure hole."""

import datetime
import hashlib
from statistics import fmean

import pytest
from helpers import ROOT, run, run_json

import garden_golf as gg
from garden_golf._courses import putting_green
from garden_golf._courses.sure_holes import dated_sure_hole, share_cleared

GREEN = [putting_green.green_hole(number) for number in range(1, 109)]
MONDAY = datetime.date(2027, 1, 4)


def test_the_green_never_changes_and_is_what_its_builder_chooses():
    text = (ROOT / "courses" / "putting-green.csv").read_bytes()
    assert putting_green.green_text(GREEN).encode() == text
    assert hashlib.sha256(text).hexdigest()[:16] == "a8d4b5dcec180b7a"
    assert putting_green._choose(9).table == GREEN[9].table


def test_every_hole_is_sure_under_classic():
    assert all(gg.is_sure(hole) and gg.solve(hole).par == 2 for hole in GREEN)
    assert {hole.rules for hole in GREEN} == {gg.Rules.named("classic", stock_bonus=False)}
    assert len({hole.table for hole in GREEN}) == 108


def test_the_sets_grow_and_get_harder():
    rates = [fmean(map(share_cleared, GREEN[first : first + 9])) for first in range(0, 108, 9)]
    assert rates == sorted(rates, reverse=True)
    assert rates[0] >= 0.65
    assert rates[-1] <= 0.08
    assert (GREEN[0].cards_left, GREEN[-1].layout) == (6, gg.GOLF)
    assert all(hole.legal_moves()[0] != "d" for hole in GREEN)


def test_a_dates_hole_is_sure_and_sunday_is_the_hardest():
    week = [dated_sure_hole(MONDAY + datetime.timedelta(days)) for days in range(7)]
    assert all(map(gg.is_sure, week))
    assert share_cleared(week[0]) > 0.6 > 0.2 > share_cleared(week[6])


def test_course_show_gives_each_board_with_its_stock_sorted():
    (shown,) = run_json("course", "show", "sure")
    assert [gg.parse_board(hole["board"]) for hole in shown["holes"]] == GREEN
    assert {hole["rules"] for hole in shown["holes"]} == {"classic"}
    assert all(list(hole.stock) == sorted(hole.stock) for hole in GREEN)
    (dated,) = run_json("course", "show", "sure", "--date", MONDAY)[0]["holes"]
    assert gg.parse_board(dated["board"]) == dated_sure_hole(MONDAY)
    assert "0 of 108 cleared" in run("course", "show", "sure").stdout


@pytest.mark.parametrize("hole", ["0", "109", "-1", "tomorrow", "2027-02-30", "٣"])
def test_a_hole_that_does_not_exist_is_refused(hole):
    result = run("play", "--sure", hole, "--plain")
    assert result.exit_code == 2
    assert "sure hole" in result.stderr
