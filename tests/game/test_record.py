"""An honest record: official rounds, streaks, and holes that were given up."""

import datetime

import pytest
from helpers import play_all, play_carelessly, play_round, run, set_clock

import garden_golf as gg
from garden_golf._game import round_keeper
from garden_golf._game.challenge import course_code

SECOND = datetime.date(2027, 3, 2)


@pytest.fixture(autouse=True)
def quick_dailies(monkeypatch):
    def daily_course(date):
        return gg.Course("Daily", gg.load_course(date.day).holes, date)

    monkeypatch.setattr("garden_golf._courses.daily.daily_course", daily_course)
    monkeypatch.setattr(round_keeper, "_tees", round_keeper._tees.__wrapped__)


def finish(golfer):
    while not golfer.scorecard.closed:
        play_carelessly(golfer)
        golfer.next_hole()
    return golfer.scorecard


@pytest.mark.parametrize(("moves", "counts"), [("", False), ("d", True)])
def test_a_daily_finished_a_day_late_counts_only_if_it_was_begun(
    golfer, monkeypatch, moves, counts
):
    set_clock(monkeypatch, "2027-03-01T23:00")
    golfer.start(daily=True)
    play_all(golfer, moves)
    set_clock(monkeypatch, "2027-03-02T01:00")
    card, record = finish(golfer), golfer.record()
    assert (card.official, card.practice) == (counts, not counts)
    assert (record.streak, len(record.dailies)) == (counts, counts)


@pytest.mark.parametrize("moves", ["", "d"])
def test_a_daily_opened_ahead_is_the_official_go_on_its_day(golfer, monkeypatch, moves):
    set_clock(monkeypatch, "2027-03-01T12:00")
    assert golfer.start(daily=SECOND).practice
    play_all(golfer, moves)
    set_clock(monkeypatch, "2027-03-02T12:00")
    golfer.start(daily=True)
    first = finish(golfer)
    assert (first.official, golfer.record().streak) == (True, 1)
    assert golfer.official(play_round(golfer, daily=True)) == first


def test_a_replay_on_the_day_keeps_the_streak_and_is_not_official(golfer, monkeypatch):
    set_clock(monkeypatch, "2027-03-02T12:00")
    first = golfer.start(daily=True)
    golfer.play("d")
    golfer.discard(first.id)
    assert not play_round(golfer, daily=True).official
    assert (golfer.record().streak, golfer.record().dailies[0].id) == (1, first.id)


@pytest.mark.parametrize("rules", [gg.CLASSIC, gg.WRAP])
def test_a_friends_code_of_todays_daily_is_the_official_go(golfer, monkeypatch, rules):
    set_clock(monkeypatch, "2027-03-01T12:00")
    code = course_code(gg.load_course(2), rules, tour=False)
    assert golfer.start(code=code).date is None
    set_clock(monkeypatch, "2027-03-02T12:00")
    first = finish(golfer)
    assert (first.official, first.date, golfer.record().streak) == (True, SECOND, 1)
    assert not play_round(golfer, daily=True, rules=rules).official
    monkeypatch.setattr("garden_golf._courses.daily.daily_course", None)
    assert golfer.card(golfer.record().official(rules)[SECOND].id) == first


@pytest.mark.parametrize(
    ("played", "now", "streak"),
    [
        ("01T12:00 02T12:00", "03T12:00", 2),
        ("01T23:00 03T22:59", "03T23:00", 2),
        ("01T23:00 03T23:00", "03T23:30", 1),
        ("01T23:00 03T01:00 04T23:00 06T01:00", "07T12:00", 4),
        ("01T23:59 04T00:00", "04T12:00", 1),
        ("01T23:00", "03T22:00", 1),
        ("01T23:00", "03T23:30", 0),
    ],
)
def test_one_missed_date_is_forgiven_within_48_hours(monkeypatch, played, now, streak):
    golfer = gg.Golfer()
    for moment in played.split():
        set_clock(monkeypatch, f"2027-03-{moment}")
        play_round(golfer, daily=True)
    set_clock(monkeypatch, f"2027-03-{now}")
    assert golfer.record().streak == streak


def test_the_clear_rate_counts_the_holes_that_were_given_up(golfer, quick_caddie):
    play_round(golfer, deal=2)
    for deal in (3, 4, 5):
        golfer.start(deal=deal)
        golfer.play("d")
    golfer.start(deal=6)
    (tally,) = golfer.record().tallies
    assert (tally.holes, tally.cleared, tally.unfinished) == (1, 1, 3)
    assert "25%" in run("stats").stdout


def test_all_rounds_are_listed_a_page_at_a_time(golfer, monkeypatch):
    set_clock(monkeypatch, "2027-03-01T12:00")
    left = golfer.start(deal=1)
    play_round(golfer, deal=2)
    golfer.start(deal=3)
    set_clock(monkeypatch, "2027-03-01T11:00")  # The order of play holds, whatever the clock does.
    golfer.resume(left.id)
    listed = [(each.title, each.finished, each.played_at.hour) for each in golfer.rounds()]
    assert listed == [("Deal 1", False, 11), ("Deal 3", False, 12), ("Deal 2", True, 12)]
    assert golfer.rounds(1, skip=1) == golfer.rounds()[1:2]
    with pytest.raises(gg.IllegalMoveError, match="finished"):
        golfer.discard(golfer.rounds()[2].id)
    with pytest.raises(gg.ArgumentError, match="no round"):
        golfer.discard("x")


def test_a_discarded_round_stays_so_and_frees_nothing(home, monkeypatch):
    set_clock(monkeypatch, "2027-03-01T12:00")
    with gg.Golfer(home) as golfer:
        first = golfer.start(daily=True)
        play_carelessly(golfer)
        golfer.next_hole()
        before = golfer.export_record()
        golfer.discard(first.id)
        with pytest.raises(gg.IllegalMoveError, match="no round"):
            golfer.play("d")
    (home / "progress.sqlite3").write_bytes(b"")
    with gg.Golfer(home) as golfer:
        golfer.import_record(before)
        record = golfer.record()
        assert (golfer.rounds(), record.unfinished, golfer.resume(first.id)) == ((), (), None)
        assert (record.tallies[0].holes, record.tallies[0].unfinished) == (1, 1)
        assert [(each.id, each.discarded) for each in record.dailies] == [(first.id, True)]
        again = golfer.start(daily=True)
        golfer.play("d")
        assert (again.id != first.id, golfer.scorecard.official) == (True, False)
        assert golfer.scorecard.hole.seen_before
