"""The shipped and daily courses."""

import datetime
import hashlib
from itertools import pairwise
from statistics import fmean

import pytest
from helpers import ROOT, run, run_json
from second_player import agreements

import garden_golf as gg
from garden_golf._analysis.club import club_line, club_scores
from garden_golf._courses import daily
from garden_golf._courses.course_file import course_text

COURSES = [gg.load_course(number) for number in range(1, 31)]
HOLES = [hole for course in COURSES for hole in course.holes]
both_rule_sets = pytest.mark.parametrize("rules", ["classic", "wrap"])


def assert_good_golf(course, rules):
    assert [hole.name for hole in course.holes][::8] == ["Daisy Tee", "Old Oak"]
    assert all(
        a.grades[rules].difficulty < b.grades[rules].difficulty for a, b in pairwise(course.holes)
    )
    for hole in course.holes:
        plain_play = gg.deal(hole.deal, gg.Rules.named(rules, must_play=True))
        assert gg.solve(plain_play).best < hole.grades[rules].par
        assert hole.grades[rules].best <= 0
        assert len(set(club_scores(gg.deal(hole.deal, rules)))) >= 4


def test_the_shipped_courses_never_change():
    files = sorted((ROOT / "courses").glob("*.toml"))
    assert [course_text(course) for course in COURSES] == [file.read_text() for file in files]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    assert digest == "bb3fb64fe45f03346d4f01426220c07328096e9ba08f597d8739f0089a89d388"


def test_all_270_holes_verify():
    result = run("course", "verify")
    assert (result.exit_code, result.stdout.count("9 holes verified")) == (0, 30)
    assert len({hole.deal for hole in HOLES}) == 270


@both_rule_sets
def test_the_courses_climb(rules):
    for course in COURSES:
        assert_good_golf(course, rules)
    means = [fmean(hole.grades[rules].difficulty for hole in course.holes) for course in COURSES]
    assert all(a < b for a, b in pairwise(means))


@both_rule_sets
def test_the_first_course_is_welcoming(rules):
    assert all(hole.position.legal_moves()[0] != "d" for hole in COURSES[0].holes)
    fresh_playouts = club_scores(gg.deal(HOLES[0].deal, rules), seed=99)
    assert fmean(score <= HOLES[0].grades[rules].par for score in fresh_playouts) >= 0.5


def test_another_player_finds_the_same_holes_hard():
    assert min(agreements().values()) >= 0.7


def test_many_playouts_begin_with_the_single_one():
    for hole in HOLES[:40]:
        end = hole.position
        for move in club_line(hole.position, seed=5):
            end = end.play(move)
        assert club_scores(hole.position, 3, seed=5)[0] == end.score


@pytest.mark.parametrize(
    ("date", "first", "total"),
    [
        ("0001-01-01", 405891387, 5202547806),
        ("2026-12-25", 196444860, 5056283428),
        ("2028-02-29", 627584413, 4498669113),
        ("9999-12-31", 151202698, 3838999403),
    ],
)
def test_a_dates_course_never_changes(date, first, total):
    course = gg.daily_course(datetime.date.fromisoformat(date))
    assert (course.holes[0].deal, sum(hole.deal for hole in course.holes)) == (first, total)
    assert gg.verify_course(course) == []
    for rules in ("classic", "wrap"):
        assert_good_golf(course, rules)


@pytest.mark.parametrize(
    ("moment", "date", "seconds_left"),
    [("2027-03-01T07:59:59-08:00", "2027-03-01", 1), ("2027-03-01T16:00:00Z", "2027-03-02", 86400)],
)
def test_the_day_turns_at_midnight_in_singapore(monkeypatch, moment, date, seconds_left):
    monkeypatch.setattr(daily, "now", lambda: datetime.datetime.fromisoformat(moment))
    assert run_json("course", "show", "daily")[0]["date"] == date
    assert daily.time_to_next_course().total_seconds() == seconds_left


def test_course_show_gives_the_fixed_keys():
    (shown,) = run_json("course", "show", 1)
    hole = shown["holes"][0]
    assert "date" not in shown
    assert gg.parse_board(hole["board"]) == HOLES[0].position
    assert all(set(hole[key]) == {"classic", "wrap"} for key in ("best", "par", "difficulty"))
    assert len(run_json("course", "list")) == 30
