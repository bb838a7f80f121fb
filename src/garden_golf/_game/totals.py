"""Reading the record: totals, finished holes, dailies and the streak."""

import sqlite3
from collections import defaultdict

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
from garden_golf._game.saving import read_terms, terms_of
from garden_golf._game.scorecard import HoleScore
from garden_golf._game.terms import Terms
from garden_golf._store import queries, tables
from garden_golf._store.entries import (
    COURSES_OPEN,
    Entry,
    check_sure_hole,
    moment_of,
    read_date,
    time_of,
)
from garden_golf._support.checks import printable

_RECENT = 64
_UNFINISHED = 20
_BRIDGE = 48 * 3_600_000  # milliseconds between the rounds on either side of a missed date


def read_record(db: sqlite3.Connection, since: str = "") -> Record:
    """Its dailies are those from the date `since`."""
    total, tallies = queries.HOLE_COUNT.number(db), queries.TALLIES.rows(db)
    return Record(
        tuple(Tally(read_terms(game, tour), *figures) for game, tour, *figures in tallies),
        read_holes(db, max(total - _RECENT, 0) + 1, total),
        courses_open(db),
        _courses(db),
        _official(db, since),
        _streak(db),
        tuple(map(_round_record, queries.UNFINISHED.rows(db, _UNFINISHED))),
        tuple(_sure_record(*row) for row in queries.SURE_HOLES.rows(db)),
    )


def courses_open(db: sqlite3.Connection) -> int:
    saved = (tables.find(db, COURSES_OPEN) or {}).get("value", 1)
    return min(max(queries.LAST_COURSE.number(db) + 1, int(saved)), SHIPPED_COURSES)


def read_size(db: sqlite3.Connection) -> tuple[int, int, object]:
    """Rounds, finished holes, and something that any change alters."""
    return queries.ROUND_COUNT.number(db), queries.HOLE_COUNT.number(db), tables.totals(db)


def read_holes(db: sqlite3.Connection, first: int, last: int) -> tuple[HoleRecord, ...]:
    places = queries.finished_holes(db, max(last - first + 1, 0), first - 1)
    return tuple(_hole_record(number, *place) for number, place in enumerate(places, first))


def read_rounds(db: sqlite3.Connection, count: int, skip: int) -> tuple[RoundRecord, ...]:
    return tuple(map(_round_record, queries.ROUNDS.rows(db, count, skip)))


def read_best_topiary(db: sqlite3.Connection) -> RoundRecord | None:
    rounds = map(_round_record, queries.BEST_FIRST.rows(db, TOPIARY_TITLE))
    return next((each for each in rounds if each.terms.layout is None), None)


def _round_record(card: sqlite3.Row) -> RoundRecord:
    key, kind, title, game, tour, date, played, ended, discarded, holes, done, over, stars = card
    day, played_at = date and read_date(date), moment_of(played) if played else None
    state = holes, done, over, stars, bool(ended), bool(discarded)
    return RoundRecord(key, kind, title, read_terms(game, tour), day, *state, played_at)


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


def _sure_record(subject: str, goes: int, cleared: int, flawless: int) -> SureRecord:
    check_sure_hole(subject)
    return SureRecord(sure_hole_of(subject), goes, bool(cleared), bool(flawless))


def _courses(db: sqlite3.Connection) -> tuple[CourseRecord, ...]:
    stars: dict[tuple[int, Terms, int | None], dict[int, int]] = defaultdict(dict)
    for course, game, tour, number, most, best in queries.COURSE_STARS.rows(db):
        stars[course, read_terms(game, tour), best][number] = most
    return tuple(
        CourseRecord(course, terms, tuple(most.get(n + 1, 0) for n in range(len(GREENS))), best)
        for (course, terms, best), most in stars.items()
    )


def _official(db: sqlite3.Connection, since: str) -> tuple[RoundRecord, ...]:
    first: dict[object, sqlite3.Row] = {}
    for row in queries.DAILIES.rows(db, since):
        first.setdefault((row["date"], row["body"]), row)
    return tuple(map(_round_record, first.values()))


def _streak(db: sqlite3.Connection) -> int:
    """Today may still be played, so it ends no streak, and may yet make up for yesterday."""
    begun, done = defaultdict(list), set()
    for date, time, is_done in queries.DATES_PLAYED.rows(db):
        begun[day := read_date(date).toordinal()].append(time)
        if is_done:
            done.add(day)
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
