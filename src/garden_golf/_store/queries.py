"""The record's questions. Each is answered from an index, however long the record is."""

import sqlite3
from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from garden_golf._store.entries import TIME, Entry
from garden_golf._store.shapes import check
from garden_golf._store.tables import get

SavedHole = tuple[Entry, int]  # a round, and the index of one of its holes

# Any other column is a whole number.
_SHAPES: Entry = dict.fromkeys(("id", "round", "kind", "subject", "title", "body", "moves"), str)
_SHAPES |= {"date": (str, None), "low": (int, None), "share": float}


class Query(NamedTuple):
    """It is asked with a value for each `?`. A game is given, and comes back, as its text."""

    sql: str

    def rows(self, db: sqlite3.Connection, *values: object) -> list[sqlite3.Row]:
        """These tables have no checksums, so one row of each mix of types is checked."""
        rows = db.execute(self.sql, values).fetchall()
        for row in map(dict, {tuple(map(type, row)): row for row in rows}.values()):
            check(row, {name: _SHAPES.get(name, int) for name in row})
        return rows

    def number(self, db: sqlite3.Connection, *values: object) -> int:
        return int(check(db.execute(self.sql, values).fetchone()[0] or 0, TIME))

    def round(self, db: sqlite3.Connection, *values: object) -> Entry | None:
        return next((get(db, row["id"]) for row in self.rows(db, *values)), None)


def holes_in(db: sqlite3.Connection, rows: Iterable[sqlite3.Row]) -> list[SavedHole]:
    round_of = cache(partial(get, db))
    holes = [(round_of(row["round"]), row["place"]) for row in rows]
    return [(round_, check(index, range(len(round_["holes"])))) for round_, index in holes]


def finished_holes(db: sqlite3.Connection, count: int, skip: int) -> list[SavedHole]:
    """Oldest first."""
    sql = f"SELECT round, place {_FINISHED} ORDER BY finished, round, place LIMIT ? OFFSET ?"
    holes = holes_in(db, Query(sql).rows(db, count, skip))
    check([round_["holes"][index]["result"] for round_, index in holes], [dict])
    return holes


_TERMS = "(SELECT body FROM game WHERE id = game) AS body, tour"
_OF_GAME = "game = (SELECT +id FROM game WHERE body = ?)"  # Without the +, no index is used.
_WHOLE = "holes_done = holes AND holes > 1"
_FINISHED = "FROM hole WHERE finished NOTNULL"
# Two machines may have given one stamp. The test of it makes SQLite use its index.
_LATEST = "AND stamp >= 0 ORDER BY stamp DESC, id"
_LAST = f"SELECT id FROM card WHERE {{}} {_LATEST} LIMIT 1".format
# A branch's id begins with that of the round that it split off, so it comes second.
_AS_BEGUN = "daily_begun NOTNULL ORDER BY date, daily_begun, began, id"
_CARDS = f"""SELECT id, kind, title, {_TERMS}, date, played, finished, discarded,
    holes, holes_done, over_par, stars FROM card AS this WHERE"""

ROUND_COUNT = Query("SELECT count(*) FROM card")
HOLE_COUNT = Query(f"SELECT count(*) {_FINISHED}")
HOLES_UP_TO = Query(f"SELECT count(*) {_FINISHED} AND (finished, round, place) <= (?, ?, ?)")
LAST_STAMP = Query("SELECT max(stamp) FROM card")
LAST_COURSE = Query(f"""SELECT max(subject + 0) FROM card
    WHERE kind = 'course' AND {_WHOLE} AND NOT practice""")
GOES_BEFORE = Query("""SELECT count(*) FROM card
    WHERE kind = 'sure' AND subject = ? AND began AND began < ?""")
# Has any other hole shown some of that stock, or had help with it?
SEEN = Query("""SELECT EXISTS (
    SELECT 1 FROM hole WHERE stock = ? AND spoils AND (round != ? OR place != ?))""")

LAST_PLAYED = Query(_LAST("NOT discarded"))
LAST_FINISHED = Query(_LAST("finished"))
LAST_OF = Query(_LAST(f"kind = ? AND subject = ? AND {_OF_GAME} AND tour = ? AND only_hole = ?"))
OFFICIAL = Query(f"SELECT id FROM card WHERE date = ? AND {_OF_GAME} AND {_AS_BEGUN} LIMIT 1")

ROUNDS = Query(f"{_CARDS} NOT discarded {_LATEST} LIMIT ? OFFSET ?")
DAILIES = Query(f"{_CARDS} date >= ? AND {_AS_BEGUN}")
DATES_PLAYED = Query("""SELECT date, min(daily_begun), max(holes_done = holes) FROM card
    WHERE date NOTNULL AND daily_begun NOTNULL GROUP BY date, game""")
BEST_FIRST = Query(f"""{_CARDS} kind IN ('file', 'challenge') AND {_WHOLE} AND title = ?
    ORDER BY over_par, stars DESC""")
# One that was started afresh is left out, unless it is an official daily.
UNFINISHED = Query(f"""{_CARDS} NOT (finished OR discarded) AND (
    NOT EXISTS (SELECT 1 FROM card WHERE kind = this.kind AND subject = this.subject
        AND game = this.game AND tour = this.tour AND only_hole = this.only_hole
        AND stamp > this.stamp)
    OR id = (SELECT id FROM card WHERE date = this.date AND game = this.game
        AND {_AS_BEGUN} LIMIT 1))
    {_LATEST} LIMIT ?""")

TALLIES = Query(f"""
    SELECT {_TERMS}, ifnull(rounds, 0), holes, stars, cleared, over_par, run, unfinished FROM (
        SELECT game, tour, count(finished) AS holes, sum(stars) AS stars, sum(cleared) AS cleared,
            sum(over_par) AS over_par, max(longest_run) AS run, min(finished) AS first,
            sum(began NOTNULL AND finished ISNULL) AS unfinished
        FROM hole WHERE game NOTNULL GROUP BY 1, 2)
    LEFT JOIN (SELECT game, tour, count(*) AS rounds FROM card WHERE {_WHOLE} GROUP BY 1, 2)
    USING (game, tour) WHERE holes ORDER BY first""")
# The most stars on each hole of a shipped course, with the course's best round.
COURSE_STARS = Query(f"""
    SELECT course, {_TERMS}, number, max(stars), (
        SELECT min(over_par) FROM card WHERE kind = 'course' AND {_WHOLE}
            AND subject = hole.course || '' AND game = hole.game AND tour = hole.tour) AS low
    FROM hole WHERE course > 0 GROUP BY course, game, tour, number""")
SURE_HOLES = Query("""SELECT subject, count(*), max(cleared), max(flawless) FROM card
    WHERE kind = 'sure' AND began GROUP BY subject""")

GAMES = Query("SELECT body FROM game")
# The hole in play does not count yet, since its rating would tell the player how they are doing.
# Nor does a deal that had been finished on another machine.
RATED = Query(f"""SELECT round, place, share FROM hole AS this
    WHERE {_OF_GAME} AND share > 0 AND (settled OR round IS NOT ({_LAST("1")}))
        AND NOT (timed AND EXISTS (
            SELECT 1 FROM hole WHERE stock = this.stock AND spoils AND finished < this.began))
    ORDER BY began DESC LIMIT ?""")
MISTAKES = Query("SELECT round, place, moves FROM mistake ORDER BY cost DESC LIMIT ?")
