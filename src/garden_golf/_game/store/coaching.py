"""What the coach keeps: each hole's review in short, its rating, and mistakes to practise."""

import sqlite3
from collections.abc import Collection
from typing import NamedTuple

from garden_golf._game.handicap import CHOICES_A_HOLE, WINDOW, Rating, window_size
from garden_golf._game.store import rows
from garden_golf._game.store.schema import Row, insert
from garden_golf._model.position import Position
from garden_golf._model.rules import Rules
from garden_golf._support.checks import printable

_TREND = 64  # holes before the window that are read for the chart
# The hole in play does not count yet: its rating would tell the player how they are doing.
_COUNTS = """share > 0
    AND (settled OR round IS NOT (SELECT id FROM round ORDER BY touched DESC LIMIT 1))"""


class Line(NamedTuple):
    """Moves that wait for the caddie. `id` is their result's, or their attempt's."""

    id: str
    start: Position
    moves: tuple[str, ...]


class Mistake(NamedTuple):
    id: str
    result: str
    source: str
    position: Position


def result_line(db: sqlite3.Connection, number: int) -> Line | None:
    query = "SELECT * FROM result ORDER BY rowid LIMIT 1 OFFSET ?"
    row = db.execute(query, (number - 1,)).fetchone()
    return Line(row["id"], *rows.read_finished_line(row)) if row and row["board"] else None


def unreviewed(db: sqlite3.Connection, latest: int) -> list[Line]:
    """Among the `latest` results, newest first."""
    query = """
        SELECT * FROM (SELECT * FROM result ORDER BY rowid DESC LIMIT ?)
        WHERE lost IS NULL AND board NOTNULL"""
    return [Line(row["id"], *rows.read_finished_line(row)) for row in db.execute(query, (latest,))]


def save_review(
    db: sqlite3.Connection,
    line: Line,
    expected: float,
    lost: float,
    mistakes: list[tuple[int, Position, float]],
) -> None:
    """`mistakes` have a move's number, the position before it, and its cost."""
    result = db.execute("SELECT * FROM result WHERE id = ?", (line.id,)).fetchone()
    if result is None:
        return  # The hole has been finished again since.
    db.execute("UPDATE result SET expected = ?, lost = ? WHERE id = ?", (expected, lost, line.id))
    query = "UPDATE attempt SET lost = ? WHERE stock = ? AND spoils AND terms = ? AND moves = ?"
    terms = rows.untoured_key(rows.read_terms(result["terms"]))
    db.execute(query, (lost, rows.stock_key(result["board"]), terms, result["moves"]))
    for number, position, cost in mistakes:
        puzzle = {
            "id": f"{result['round']}/{result['number']}/{' '.join(line.moves[: number - 1])}",
            "result": line.id,
            "terms": result["terms"],
            "title": f"{result['title']}, {result['name']}, move {number}",
            "board": str(position),
            "cost": cost,
            "solved": False,
        }
        insert(db, "puzzle", puzzle, "NOTHING")


def saved_review(db: sqlite3.Connection, result_id: str) -> tuple[float, float] | None:
    """Expected and lost."""
    query = "SELECT expected, lost FROM result WHERE id = ? AND lost NOTNULL AND expected NOTNULL"
    return next(((row[0], row[1]) for row in db.execute(query, (result_id,))), None)


def rated_attempts(db: sqlite3.Connection) -> dict[Rules, list[Row]]:
    """By rule set and oldest first: the id, share and loss of those that the handicap needs."""
    found = {}
    for (key,) in db.execute("SELECT DISTINCT terms FROM attempt WHERE share > 0").fetchall():
        query = f"SELECT id, share, lost FROM attempt WHERE terms = ? AND {_COUNTS}"
        most = WINDOW * CHOICES_A_HOLE + _TREND
        latest = db.execute(f"{query} ORDER BY rowid DESC LIMIT {most}", (key,)).fetchall()[::-1]
        if latest:
            size = window_size([row["share"] for row in latest])
            found[rows.read_terms(key).rules] = latest[-size - _TREND :]
    return found


def in_window(attempts: list[Row]) -> list[Row]:
    return attempts[-window_size([row["share"] for row in attempts]) :]


def ratings(attempts: list[Row]) -> list[Rating]:
    return [Rating(row["share"], row["lost"]) for row in attempts if row["lost"] is not None]


def attempt_line(db: sqlite3.Connection, attempt_id: str) -> Line | None:
    """None if it has been rated meanwhile."""
    query = "SELECT * FROM attempt WHERE id = ? AND lost IS NULL"
    row = db.execute(query, (attempt_id,)).fetchone()
    return Line(attempt_id, *rows.read_line(row)) if row else None


def save_rating(db: sqlite3.Connection, line: Line, lost: float) -> None:
    query = "UPDATE attempt SET lost = ? WHERE id = ? AND moves = ?"
    db.execute(query, (lost, line.id, " ".join(line.moves)))


def costliest_mistake(db: sqlite3.Connection, resting: Collection[str]) -> Mistake | None:
    query = f"SELECT * FROM puzzle WHERE NOT solved ORDER BY cost DESC LIMIT {len(resting) + 1}"
    return next((read_puzzle(row) for row in db.execute(query) if row["id"] not in resting), None)


def mark_solved(db: sqlite3.Connection, puzzle_id: str) -> None:
    db.execute("UPDATE puzzle SET solved = 1 WHERE id = ?", (puzzle_id,))


@rows.reads_a_row
def read_puzzle(row: Row) -> Mistake:
    position = rows.read_board(row["board"], rows.read_terms(row["terms"]))
    if position.is_over:
        raise ValueError("a puzzle has no move")
    return Mistake(row["id"], row["result"], printable(row["title"]), position)
