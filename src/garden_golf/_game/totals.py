"""Reading the record: totals, finished holes, dailies and the streak."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from garden_golf._courses import daily
from garden_golf._courses.course import GREENS
from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._courses.topiary import TOPIARY_TITLE
from garden_golf._game.records import (
    CourseRecord,
    HoleRecord,
    Record,
    RoundRecord,
    SureRecord,
    Tally,
)
from garden_golf._game.round import sure_hole_of
from garden_golf._game.saving import terms_of
from garden_golf._game.scorecard import HoleScore
from garden_golf._game.terms import Terms
from garden_golf._store import queries
from garden_golf._store.entries import Entry, moment_of, read_date, time_of
from garden_golf._support.checks import printable

_RECENT = 64
_UNFINISHED = 20
_BRIDGE = 48 * 3_600_000  # milliseconds between the rounds on either side of a missed date
_TALLY = ("rounds", "holes", "stars", "cleared", "over_par", "longest_run", "unfinished")


def read_record(db: sqlite3.Connection) -> Record:
    terms = _terms_in(db)
    tallies = tuple(
        Tally(terms(row["game"], row["tour"]), *(row[part] for part in _TALLY))
        for row in queries.tallies(db)
    )
    _, total = queries.counts(db)
    dailies = queries.dailies(db)
    official: dict[object, sqlite3.Row] = {}
    for row in dailies:
        official.setdefault((row["date"], row["game"]), row)
    return Record(
        tallies,
        read_holes(db, max(total - _RECENT, 0) + 1, total),
        courses_open(db),
        _courses(db),
        tuple(_round_records(db, official.values())),
        _streak(dailies, official.values()),
        tuple(_round_records(db, queries.unfinished(db, _UNFINISHED))),
        tuple(map(_sure_record, queries.sure_holes(db))),
    )


def courses_open(db: sqlite3.Connection) -> int:
    return min(queries.courses_open(db), SHIPPED_COURSES)


def read_holes(db: sqlite3.Connection, first: int, last: int) -> tuple[HoleRecord, ...]:
    places = queries.finished_holes(db, max(last - first + 1, 0), first - 1)
    return tuple(_hole_record(number, *place) for number, place in enumerate(places, first))


def read_rounds(db: sqlite3.Connection, count: int, skip: int) -> tuple[RoundRecord, ...]:
    return tuple(_round_records(db, queries.rounds(db, count, skip)))


def read_best_topiary(db: sqlite3.Connection) -> RoundRecord | None:
    rounds = _round_records(db, queries.best_first(db, TOPIARY_TITLE))
    return next((each for each in rounds if each.terms.layout is None), None)


def _round_records(db: sqlite3.Connection, cards: Iterable[sqlite3.Row]) -> Iterator[RoundRecord]:
    terms = _terms_in(db)
    for key, kind, title, date, _, game, tour, played, finished, discarded, *figures in cards:
        day, played_at = date and read_date(date), moment_of(played) if played else None
        holes, holes_done, over_par, stars = figures
        state = holes, holes_done, over_par, stars, bool(finished), bool(discarded)
        yield RoundRecord(key, kind, title, terms(game, tour), day, *state, played_at)


def _hole_record(number: int, round_: Entry, index: int) -> HoleRecord:
    hole = round_["holes"][index]
    result = hole["result"]
    score = HoleScore(
        round_["only_hole"] or index + 1,
        printable(hole["name"]),
        hole["deal"] and int(hole["deal"]),
        hole["best"],
        tuple(result["moves"].split()),
        *(result["score"], result["penalty"], result["helped"]),
        flawless=result.get("flawless", False),
        floor=hole.get("floor"),
    )
    title, finished_at = printable(round_["title"]), printable(result["finished_at"])
    return HoleRecord(number, title, terms_of(round_), finished_at, score, round_["id"])


def _sure_record(row: Entry) -> SureRecord:
    best = bool(row["cleared"]), bool(row["flawless"])
    return SureRecord(sure_hole_of(row["subject"]), row["goes"], *best)


def _terms_in(db: sqlite3.Connection) -> Callable[[int, int], Terms]:
    return cache(lambda game, tour: Terms(*queries.game_of(db, game), bool(tour)))


def _courses(db: sqlite3.Connection) -> tuple[CourseRecord, ...]:
    stars: dict[tuple[int, Terms, int | None], dict[int, int]] = defaultdict(dict)
    terms_for = _terms_in(db)
    for row in queries.course_stars(db):
        course = row["course"], terms_for(row["game"], row["tour"]), row["over_par"]
        stars[course][row["number"]] = row["stars"]
    return tuple(
        CourseRecord(course, terms, tuple(most.get(n + 1, 0) for n in range(len(GREENS))), best)
        for (course, terms, best), most in stars.items()
    )


def _streak(dailies: Iterable[sqlite3.Row], official: Iterable[sqlite3.Row]) -> int:
    """Today may still be played, so it ends no streak, and may yet make up for yesterday."""
    dates = {row["date"] for row in dailies if row["holes_done"] == row["holes"]}
    done = {read_date(date).toordinal() for date in dates}
    begun = defaultdict(list)
    for row in official:
        begun[read_date(row["date"]).toordinal()].append(row["daily_begun"])
    day = daily.today().toordinal()
    begun.setdefault(day, [time_of(daily.now())])
    days = int(day in done)
    while True:
        if day - 1 in done:
            day -= 1
        elif day - 2 in done and min(begun[day]) - max(begun[day - 2]) < _BRIDGE:
            day -= 2
        else:
            return days
        days += 1
