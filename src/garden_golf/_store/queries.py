"""The record's questions. Each is answered from an index, however long the record is."""

import sqlite3
from collections.abc import Iterable
from functools import cache, partial

from garden_golf._model.layout import Layout
from garden_golf._model.rules import Rules
from garden_golf._store.entries import COURSES_OPEN, TIME, Entry, check_sure_hole
from garden_golf._store.games import read_game
from garden_golf._store.shapes import check
from garden_golf._store.tables import find, get

_WHOLE = "holes_done = holes AND holes > 1"
_OCCASION = ("kind", "subject", "game", "tour", "only_hole")
# A branch's id begins with that of the round that it split off, so it comes second.
_AS_BEGUN = "ORDER BY date, daily_begun, began, id"
_CARD = {"id": str, "kind": str, "title": str, "date": (str, None), "daily_begun": (int, None)}
_CARD |= dict.fromkeys(("game", "tour", "played", "finished", "discarded"), int)
_CARD |= dict.fromkeys(("holes", "holes_done", "over_par", "stars"), int)

Rows = list[sqlite3.Row]
SavedHole = tuple[Entry, int]  # a round, and the index of one of its holes


def counts(db: sqlite3.Connection) -> tuple[int, int]:
    """Rounds, and finished holes."""
    query = "SELECT (SELECT count(*) FROM card), count(*) FROM hole WHERE finished NOTNULL"
    rounds, holes = db.execute(query).fetchone()
    return rounds, holes


def last_stamp(db: sqlite3.Connection) -> int:
    return int(check(db.execute("SELECT max(stamp) FROM card").fetchone()[0] or 0, TIME))


def setting(db: sqlite3.Connection, name: str) -> int | None:
    entry = find(db, name)
    return entry.get("value") if entry else None


def courses_open(db: sqlite3.Connection) -> int:
    query = f"SELECT max(subject + 1) FROM card WHERE kind = 'course' AND {_WHOLE} AND NOT practice"
    return max(int(db.execute(query).fetchone()[0] or 1), setting(db, COURSES_OPEN) or 1)


def latest(db: sqlite3.Connection, condition: str, *values: object) -> Entry | None:
    query = f"SELECT id FROM card WHERE {condition} ORDER BY stamp DESC LIMIT 1"
    return next((get(db, key) for (key,) in db.execute(query, values).fetchall()), None)


def latest_of(db: sqlite3.Connection, *occasion: object) -> Entry | None:
    """Its game is given as text."""
    game = "(SELECT id FROM game WHERE body = ?)"
    tests = (f"{part} = {game if part == 'game' else '?'}" for part in _OCCASION)
    return latest(db, " AND ".join(tests), *occasion)


def official(db: sqlite3.Connection, date: str, game: str) -> str | None:
    query = f"""SELECT id FROM card WHERE date = ? AND daily_begun NOTNULL
        AND game = (SELECT id FROM game WHERE body = ?) {_AS_BEGUN} LIMIT 1"""
    return next((key for (key,) in db.execute(query, (date, game)).fetchall()), None)


def is_seen(db: sqlite3.Connection, stock: str, round_id: str, place: int) -> bool:
    """Has any other hole shown some of that stock, or had help with it?"""
    query = "SELECT 1 FROM hole WHERE stock = ? AND spoils AND (round != ? OR place != ?) LIMIT 1"
    return bool(db.execute(query, (stock, round_id, place)).fetchall())


def rounds(db: sqlite3.Connection, count: int, skip: int) -> Rows:
    return _cards(db, "NOT discarded ORDER BY stamp DESC LIMIT ? OFFSET ?", count, skip)


def dailies(db: sqlite3.Connection) -> Rows:
    """Those with a move on their own date, in the order of those moves."""
    return _cards(db, f"daily_begun NOTNULL {_AS_BEGUN}")


def unfinished(db: sqlite3.Connection, count: int) -> Rows:
    """One that was started afresh is left out, unless it is an official daily."""
    same = " AND ".join(f"{part} = this.{part}" for part in _OCCASION)
    condition = f"""NOT (finished OR discarded) AND (
        NOT EXISTS (SELECT 1 FROM card WHERE {same} AND stamp > this.stamp)
        OR id = (SELECT id FROM card WHERE date = this.date AND daily_begun NOTNULL
            AND game = this.game {_AS_BEGUN} LIMIT 1))"""
    return _cards(db, f"{condition} ORDER BY stamp DESC LIMIT ?", count)


def best_first(db: sqlite3.Connection, title: str) -> Rows:
    """The whole rounds of a course that has no number."""
    condition = f"kind IN ('file', 'challenge') AND {_WHOLE} AND title = ?"
    return _cards(db, f"{condition} ORDER BY over_par, stars DESC", title)


def tallies(db: sqlite3.Connection) -> list[Entry]:
    """For each game and Tour switch that has a finished hole, in the order of their first."""
    query = f"SELECT game, tour, count(*) FROM card WHERE {_WHOLE} GROUP BY 1, 2"
    whole = {(game, tour): count for game, tour, count in db.execute(query)}
    query = """
        SELECT game, tour, count(finished) AS holes, sum(stars) AS stars,
            sum(cleared) AS cleared, sum(over_par) AS over_par, max(longest_run) AS longest_run,
            sum(began NOTNULL AND finished ISNULL) AS unfinished
        FROM hole WHERE game NOTNULL GROUP BY 1, 2 HAVING count(finished) ORDER BY min(finished)"""
    shape = dict.fromkeys(("stars", "cleared", "over_par", "longest_run"), int)
    return [
        dict(row) | {"rounds": whole.get((row["game"], row["tour"]), 0)}
        for row in _rows(db, query, shape)
    ]


def course_stars(db: sqlite3.Connection) -> list[Entry]:
    """The most stars on each hole of a shipped course, with the course's best round."""
    query = f"""SELECT subject + 0, game, tour, min(over_par) FROM card
        WHERE kind = 'course' AND {_WHOLE} GROUP BY subject, game, tour"""
    best = {tuple(key): check(low, int) for *key, low in db.execute(query)}
    query = """SELECT course, game, tour, number, max(stars) AS stars
        FROM hole WHERE course > 0 GROUP BY 1, 2, 3, 4"""
    return [
        dict(row) | {"over_par": best.get((row["course"], row["game"], row["tour"]))}
        for row in _rows(db, query, dict.fromkeys(("course", "number", "stars"), int))
    ]


def sure_holes(db: sqlite3.Connection) -> list[Entry]:
    """Each that has had a go."""
    query = """SELECT subject, count(*) AS goes, max(cleared) AS cleared, max(flawless) AS flawless
        FROM card WHERE kind = 'sure' AND began GROUP BY subject"""
    rows: list[Entry] = list(map(dict, db.execute(query)))
    for row in rows:
        check_sure_hole(row["subject"])
    return rows


def earlier_goes(db: sqlite3.Connection, subject: str, before: int) -> int:
    query = "SELECT count(*) FROM card WHERE kind = 'sure' AND subject = ? AND began AND began < ?"
    return int(db.execute(query, (subject, before)).fetchone()[0])


def finished_holes(db: sqlite3.Connection, count: int, skip: int) -> list[SavedHole]:
    """Oldest first."""
    query = """SELECT round, place FROM hole WHERE finished NOTNULL
        ORDER BY finished, round, place LIMIT ? OFFSET ?"""
    places = places_of(db, db.execute(query, (count, skip)))
    for round_, index in places:
        check(round_["holes"][index]["result"], dict)
    return places


def number_of(db: sqlite3.Connection, place: SavedHole) -> int:
    """Of a finished hole, from 1."""
    round_, index = place
    order = "finished NOTNULL AND (finished, round, place) <= (?, ?, ?)"
    values = round_["holes"][index]["result"]["stamp"], round_["id"], index
    return int(db.execute(f"SELECT count(*) FROM hole WHERE {order}", values).fetchone()[0])


def rated(db: sqlite3.Connection, count: int) -> list[list[Entry]]:
    """For each game, its latest holes with rated moves, oldest first.

    The hole in play does not count yet, since its rating would tell the player how they are doing.
    Nor does a deal that had been finished on another machine.
    """
    query = f"""
        SELECT round, place, share FROM hole AS this
        WHERE game = ? AND share > 0
            AND (settled OR round IS NOT (SELECT id FROM card ORDER BY stamp DESC LIMIT 1))
            AND NOT (timed AND EXISTS (
                SELECT 1 FROM hole WHERE stock = this.stock AND spoils AND finished < this.began))
        ORDER BY began DESC LIMIT {count}"""
    found = []
    for (game,) in db.execute("SELECT id FROM game"):
        if holes := _rows(db, query, {"share": float}, game):
            _, rules = game_of(db, game)
            found.append([dict(hole, rules=rules) for hole in reversed(holes)])
    return found


def mistakes(db: sqlite3.Connection, count: int) -> list[tuple[SavedHole, str]]:
    """The costliest that are not solved, each with the moves that lead to it."""
    rows = list(map(dict, db.execute("SELECT * FROM mistake ORDER BY cost DESC LIMIT ?", (count,))))
    return list(zip(places_of(db, rows), (str(row["moves"]) for row in rows), strict=True))


def places_of(db: sqlite3.Connection, holes: Iterable[Entry]) -> list[SavedHole]:
    round_of = cache(partial(get, db))
    places = [(round_of(hole["round"]), hole["place"]) for hole in holes]
    return [(round_, check(index, range(len(round_["holes"])))) for round_, index in places]


def game_of(db: sqlite3.Connection, key: int) -> tuple[Layout | None, Rules]:
    (text,) = db.execute("SELECT max(body) FROM game WHERE id = ?", (key,)).fetchone()
    return read_game(check(text, str))


def _cards(db: sqlite3.Connection, condition: str, *values: object) -> Rows:
    query = f"SELECT {', '.join(_CARD)} FROM card AS this WHERE {condition}"
    return _rows(db, query, _CARD, *values)


def _rows(db: sqlite3.Connection, query: str, shape: object, *values: object) -> Rows:
    """One row of each mix of types is checked."""
    rows = db.execute(query, values).fetchall()
    for row in {tuple(map(type, row)): row for row in rows}.values():
        check(dict(row), shape)
    return rows
