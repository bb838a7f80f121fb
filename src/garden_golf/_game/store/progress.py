"""Saving rounds and settings, and reading them back."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self

from garden_golf._boards.reading import parse_board
from garden_golf._courses import daily
from garden_golf._game.round import HolePlay, Kind, Result, Round, new_id
from garden_golf._game.settings import Settings
from garden_golf._game.store.database import DamageError, Database, data_folder
from garden_golf._model.rules import Rules
from garden_golf._support.checks import printable

_NEXT_TOUCH = "(SELECT coalesce(max(touched), 0) + 1 FROM rounds)"


@dataclass
class _Stored:
    """What this game last wrote or read of a round."""

    revision: int = 0
    generation: int = 0
    holes: dict[int, tuple[object, ...]] = field(default_factory=dict)
    results: dict[int, str] = field(default_factory=dict)


class Progress:
    def __init__(self, folder: Path | None = None) -> None:
        self.database = Database(folder or data_folder())
        self._stored: dict[str, _Stored] = {}
        self._unsaved: dict[int, Round] = {}
        self.settings = self.database.read(_read_settings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._flush()
        self.database.close()

    def take_notices(self) -> list[str]:
        """What the player should be told, once."""
        notices, self.database.notices = self.database.notices, []
        return notices

    def switch(self, setting: str) -> None:
        value = not getattr(self.settings, setting)
        self.settings = replace(self.settings, **{setting: value})
        row = (setting, str(int(value)))
        self.database.write(lambda db: db.execute("REPLACE INTO settings VALUES (?, ?)", row))

    def save(self, round_: Round) -> None:
        """A round that cannot be written now is tried again at every later save."""
        self._unsaved.pop(id(round_), None)
        self._unsaved[id(round_)] = round_
        self._flush()

    def mark_helped(self, result_id: str) -> None:
        """For a hole that has been reviewed, in case it is reopened."""
        query = "UPDATE holes SET helped = 1 WHERE result = ?"
        self.database.write(lambda db: db.execute(query, (result_id,)))

    def latest_round(self) -> Round | None:
        return self._find("1", ())

    def latest_finished_round(self) -> Round | None:
        return self._find("finished", ())

    def unfinished_round(self, kind: Kind, subject: str, game: str) -> Round | None:
        latest = self._find("kind = ? AND subject = ? AND game = ?", (kind, subject, game))
        return None if latest is None or latest.finished else latest

    def round_by_id(self, round_id: str) -> Round | None:
        return self._find("id = ?", (round_id,))

    def _find(self, condition: str, values: tuple[str, ...]) -> Round | None:
        def load(db: sqlite3.Connection) -> Round | None:
            query = f"SELECT * FROM rounds WHERE {condition} ORDER BY touched DESC LIMIT 1"
            with db, sound_rows():
                db.execute("BEGIN")  # Another game may be saving between the queries.
                row = db.execute(query, values).fetchone()
                if row is None:
                    return None
                round_ = _read_round(db, row)
            self._stored[round_.id] = self._snapshot(round_, row["revision"])
            return round_

        found = self.database.read(load)
        waiting = (each for each in self._unsaved.values() if found and each.id == found.id)
        return next(waiting, found)

    def _snapshot(self, round_: Round, revision: int) -> _Stored:
        return _Stored(
            revision,
            self.database.generation,
            {number: _hole_state(hole) for number, hole in enumerate(round_.holes)},
            {number: hole.result.id for number, hole in enumerate(round_.holes) if hole.result},
        )

    def _flush(self) -> None:
        for key, round_ in list(self._unsaved.items()):
            if not self._store(round_):
                return
            del self._unsaved[key]

    def _store(self, round_: Round) -> bool:
        outcome = (round_.id, 0)

        def write(db: sqlite3.Connection) -> None:
            nonlocal outcome
            stored = self._stored.get(round_.id, _Stored())
            if stored.generation != self.database.generation:
                stored = _Stored()
            outcome = _write_round(db, round_, stored)

        if not self.database.write(write):
            return False
        round_.id, revision = outcome
        self._stored[round_.id] = self._snapshot(round_, revision)
        return True


@contextmanager
def sound_rows() -> Iterator[None]:
    """Rows that make no sense are damage, like pages that make none."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise DamageError(str(error)) from None


def result_from(row: sqlite3.Row) -> Result:
    score, best, penalty = (int(row[name]) for name in ("score", "best", "penalty"))
    if not (abs(best) <= 52 and abs(score - penalty) <= 52 and 0 <= penalty < 10**8):
        raise DamageError("a result is out of range")
    return Result(tuple(row["moves"].split()), score, best, penalty, bool(row["helped"]), row["id"])


def _read_settings(db: sqlite3.Connection) -> Settings:
    known = {setting.name for setting in fields(Settings)}
    rows = db.execute("SELECT name, value FROM settings").fetchall()
    return Settings(**{name: value == "1" for name, value in rows if name in known})


def _read_round(db: sqlite3.Connection, row: sqlite3.Row) -> Round:
    switches = {name: bool(row[name]) for name in ("must_play", "stock_bonus")}
    rules = Rules.named(row["rules"], **switches)
    holes = []
    for hole in db.execute("SELECT * FROM holes WHERE round = ? ORDER BY number", (row["id"],)):
        result = db.execute("SELECT * FROM results WHERE id = ?", (hole["result"],)).fetchone()
        holes.append(
            HolePlay(
                printable(hole["name"]),
                parse_board(hole["board"], rules, layout=row["layout"]),
                int(hole["deal"]) if hole["deal"] else None,
                hole["moves"].split(),
                hole["undone"].split(),
                int(hole["penalty"]),
                bool(hole["helped"]),
                result_from(result) if result else None,
            )
        )
    round_ = Round(
        Kind(row["kind"]),
        row["subject"],
        printable(row["title"]),
        holes,
        bool(row["tour"]),
        bool(row["practice"]),
        row["hole"],
        bool(row["closed"]),
        row["id"],
    )
    if round_.position.is_over and not round_.hole.result:
        raise DamageError("a finished hole has no result")
    return round_


def _hole_state(hole: HolePlay) -> tuple[object, ...]:
    result = hole.result.id if hole.result else None
    return " ".join(hole.moves), " ".join(hole.undone), hole.penalty, hole.helped, result


def _write_round(db: sqlite3.Connection, round_: Round, stored: _Stored) -> tuple[str, int]:
    """Returns the id and revision that the round now has."""
    states = {number: _hole_state(hole) for number, hole in enumerate(round_.holes)}
    row = db.execute("SELECT * FROM rounds WHERE id = ?", (round_.id,)).fetchone()
    round_id, revision = round_.id, stored.revision + 1
    if (
        row
        and states == stored.holes
        and (row["hole"], row["closed"]) == (round_.index, round_.closed)
    ):
        query = f"UPDATE rounds SET touched = {_NEXT_TOUCH}, practice = ? WHERE id = ?"
        db.execute(query, (round_.practice, round_id))
        return round_id, stored.revision
    if row is None or row["revision"] != stored.revision:
        # If another game has moved this round on, this one goes its own way, so neither loses.
        round_id = new_id() if row else round_id
        stored = _Stored()
    _write_heading(db, round_, round_id, revision)
    for number, hole in enumerate(round_.holes):
        if states[number] == stored.holes.get(number):
            continue
        deal = str(hole.deal) if hole.deal else None
        values = (round_id, number, hole.name, deal, str(hole.start), *states[number])
        db.execute("REPLACE INTO holes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
        if hole.result and hole.result.id != stored.results.get(number):
            _write_result(db, round_id, number, hole.result, stored.results.get(number))
    return round_id, revision


def _write_heading(db: sqlite3.Connection, round_: Round, round_id: str, revision: int) -> None:
    start = round_.holes[0].start
    values: tuple[Any, ...] = (
        *(round_id, revision, round_.kind, round_.subject, round_.title, round_.game),
        *(start.layout.name, start.rules.name, start.rules.must_play, start.rules.stock_bonus),
        *(round_.tour, round_.practice, round_.index, round_.finished, round_.closed),
    )
    db.execute(f"REPLACE INTO rounds VALUES (?, ?, {_NEXT_TOUCH}{', ?' * 13})", values)


def _write_result(
    db: sqlite3.Connection, round_id: str, number: int, result: Result, replaces: str | None
) -> None:
    # A result that another round still shows is not this one's to take back.
    db.execute(
        "DELETE FROM results WHERE id = :id "
        "AND NOT EXISTS (SELECT 1 FROM holes WHERE result = :id)",
        {"id": replaces},
    )
    db.execute(
        "INSERT OR IGNORE INTO results VALUES "
        "(NULL, :id, :round, :number, :moves, :score, :best, :penalty, :helped, :now)",
        asdict(result)
        | {"round": round_id, "number": number, "moves": " ".join(result.moves)}
        | {"now": daily.now().isoformat(timespec="seconds")},
    )
