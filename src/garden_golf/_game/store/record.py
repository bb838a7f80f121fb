"""Reading the player's record. Each query is answered from an index, however long that is."""

import datetime
import sqlite3
from collections import defaultdict
from dataclasses import replace

from garden_golf._courses import daily
from garden_golf._courses.course import GREENS
from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._game.records import CourseRecord, HoleRecord, Record, RoundRecord, Tally
from garden_golf._game.store import rows
from garden_golf._game.store.schema import Row
from garden_golf._model.score import PAR_MARGIN

COURSES_OPEN = "courses_open"  # a setting, in case the rounds that opened them are lost

_RECENT = 64
_UNFINISHED = 20
_COMPLETE = "holes_done = holes AND holes > 1"
_IN_SHORT = "id, kind, subject, terms, only_hole, title, holes, holes_done, over_par, stars"


def read_record(db: sqlite3.Connection) -> Record:
    tallies = _tallies(db)
    total = sum(tally.holes for tally in tallies)
    latest = db.execute(f"SELECT * FROM result ORDER BY rowid DESC LIMIT {_RECENT}").fetchall()
    official = f"SELECT {_IN_SHORT} FROM round WHERE kind = 'daily' AND official ORDER BY subject"
    return Record(
        tallies,
        _numbered(latest[::-1], total - len(latest) + 1),
        courses_open(db),
        _courses(db),
        tuple(map(rows.read_round_record, db.execute(official))),
        _streak(db),
        _unfinished(db),
    )


def read_holes(db: sqlite3.Connection, first: int, last: int) -> tuple[HoleRecord, ...]:
    query = "SELECT * FROM result ORDER BY rowid LIMIT ? OFFSET ?"
    return _numbered(db.execute(query, (max(last - first + 1, 0), first - 1)).fetchall(), first)


def count_results(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM result").fetchone()[0])


def courses_open(db: sqlite3.Connection) -> int:
    query = f"""
        SELECT max(value) FROM (
            SELECT subject + 1 AS value FROM round
                WHERE kind = 'course' AND {_COMPLETE} AND NOT practice
            UNION ALL SELECT value + 0 FROM setting WHERE id = '{COURSES_OPEN}')"""
    return min(max(int(db.execute(query).fetchone()[0] or 1), 1), SHIPPED_COURSES)


def _numbered(results: list[Row], first: int) -> tuple[HoleRecord, ...]:
    records = map(rows.read_hole_record, results)
    return tuple(replace(record, number=number) for number, record in enumerate(records, first))


def _tallies(db: sqlite3.Connection) -> tuple[Tally, ...]:
    counts = db.execute(f"SELECT terms, count(*) FROM round WHERE {_COMPLETE} GROUP BY terms")
    rounds = {rows.read_terms(key): count for key, count in counts}
    query = f"""
        SELECT terms, count(*), sum(stars), sum(score <= penalty), sum(score - best - {PAR_MARGIN}),
            max(longest_run)
        FROM result GROUP BY terms ORDER BY min(rowid)"""
    return tuple(
        Tally(terms := rows.read_terms(key), rounds.get(terms, 0), *figures)
        for key, *figures in db.execute(query)
    )


def _courses(db: sqlite3.Connection) -> tuple[CourseRecord, ...]:
    stars: dict[tuple[int, str], dict[int, int]] = defaultdict(dict)
    for course, key, number, most in db.execute(
        "SELECT course, terms, number, max(stars) FROM result WHERE course > 0 GROUP BY 1, 2, 3"
    ):
        stars[course, key][number] = most
    query = f"SELECT subject, terms, min(over_par) FROM round WHERE kind = 'course' AND {_COMPLETE}"
    best = {(subject, key): low for subject, key, low in db.execute(f"{query} GROUP BY 1, 2")}
    return tuple(
        CourseRecord(
            course,
            rows.read_terms(key),
            tuple(by_hole.get(index + 1, 0) for index in range(len(GREENS))),
            best.get((str(course), key)),
        )
        for (course, key), by_hole in stars.items()
    )


def _streak(db: sqlite3.Connection) -> int:
    query = f"SELECT subject FROM round WHERE kind = 'daily' AND {_COMPLETE} AND NOT practice"
    done, one_day = {subject for (subject,) in db.execute(query)}, datetime.timedelta(days=1)
    last = daily.today()
    if str(last) not in done:
        last -= one_day
    days = 0
    while str(last - days * one_day) in done:
        days += 1
    return days


def _unfinished(db: sqlite3.Connection) -> tuple[RoundRecord, ...]:
    """One that was started afresh is left out, unless it is an official daily."""
    query = f"""
        SELECT {_IN_SHORT} FROM round AS this
        WHERE NOT finished AND card NOTNULL AND (official OR NOT EXISTS (
            SELECT 1 FROM round WHERE kind = this.kind AND subject = this.subject
                AND terms = this.terms AND only_hole = this.only_hole AND touched > this.touched))
        ORDER BY touched DESC LIMIT {_UNFINISHED}"""
    return tuple(map(rows.read_round_record, db.execute(query)))
