"""Progress format 2.

Each row stands alone, so that a damaged one costs nothing but itself. The checks let SQLite find
values that make no sense, and the indexes answer the record's questions without reading the rows.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any

FORMAT = 2
TABLES = ("setting", "round", "result", "attempt", "puzzle")

Row = Mapping[str, Any]


class DamageError(Exception):
    """The file holds something that its format cannot. `suspect` is that row's id, if known."""

    def __init__(self, cause: str, suspect: object = None) -> None:
        super().__init__(cause)
        self.suspect = suspect


def _text(*names: str) -> str:
    return ", ".join(f"{name} TEXT NOT NULL" for name in names)


def _whole(*names: str) -> str:
    return ", ".join(f"{name} INT NOT NULL" for name in names)


def _within(low: str, high: str, *names: str) -> str:
    """SQLite sorts text after every number, so this refuses text too."""
    listed = ", ".join(names)
    return f"CHECK (min({listed}) >= {low} AND max({listed}) <= {high})"


_ROUND_FIGURES = ("only_hole", "revision", "touched", "holes", "holes_done", "over_par", "stars")
_RESULT_FIGURES = ("course", "number", "best", "score", "penalty", "stars", "longest_run")

# SQLite keeps these words in the file. They fit in its first page, so no other page is vital.
_STATEMENTS = (
    "CREATE TABLE setting (id TEXT PRIMARY KEY, value INT NOT NULL CHECK (value < 1e9))",
    # A round in short, and its holes and their events as JSON in `card`.
    f"""CREATE TABLE round (
        {_text("id", "kind", "subject", "terms", "title")},
        {_whole(*_ROUND_FIGURES, "practice", "official", "finished")}, card TEXT,
        UNIQUE (id), {_within("-1e9", "1e15", *_ROUND_FIGURES)})""",
    "CREATE INDEX round_by_touch ON round (touched)",
    "CREATE INDEX round_by_occasion ON round (kind, subject, terms, only_hole, touched)",
    "CREATE INDEX round_unfinished ON round (touched) WHERE NOT finished",
    """CREATE INDEX round_complete ON round (kind, subject, terms, over_par, practice)
        WHERE holes_done = holes AND holes > 1""",
    # A finished hole. `expected` and `lost` are its review's, once it has one.
    f"""CREATE TABLE result (
        {_text("id", "round", "terms", "title", "name", "moves", "finished_at")},
        {_whole(*_RESULT_FIGURES, "helped", "studied")}, expected REAL, lost REAL, deal TEXT,
        board TEXT, UNIQUE (id), {_within("-52", "1e8", *_RESULT_FIGURES)},
        {_within("-999", "999", "expected", "lost")})""",
    "CREATE INDEX result_by_round ON result (round, number)",
    "CREATE INDEX result_by_terms ON result (terms, score, best, penalty, stars, longest_run)",
    "CREATE INDEX result_by_course ON result (course, terms, number, stars) WHERE course > 0",
    # A hole that has been begun: what it showed of its stock, and its rated moves.
    f"""CREATE TABLE attempt (
        {_text("id", "round", "stock", "terms", "board", "moves")}, {_whole("spoils", "settled")},
        share REAL NOT NULL CHECK (share <= 1), lost REAL CHECK (lost < 999), UNIQUE (id))""",
    "CREATE INDEX attempt_by_stock ON attempt (stock) WHERE spoils",
    "CREATE INDEX attempt_by_terms ON attempt (terms) WHERE share > 0",
    # A mistake to practise.
    f"""CREATE TABLE puzzle (
        {_text("id", "result", "terms", "title", "board")}, cost REAL, {_whole("solved")},
        UNIQUE (id))""",
    f"PRAGMA user_version = {FORMAT}",
)


def create_tables(db: sqlite3.Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(" ".join(statement.split()))


def overwriting(columns: Iterable[str]) -> str:
    """An `otherwise` for `insert`."""
    return f"UPDATE SET {', '.join(f'{column} = excluded.{column}' for column in columns)}"


def insert(db: sqlite3.Connection, table: str, row: Row, otherwise: str = "") -> None:
    """`otherwise` is what to do if the id is there already, in SQL."""
    clash = f"ON CONFLICT (id) DO {otherwise}" if otherwise else ""
    marks = ", ".join("?" * len(row))
    db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks}) {clash}", [*row.values()])
