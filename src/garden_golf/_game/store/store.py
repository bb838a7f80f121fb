"""Saving rounds and settings, and finding them again."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from weakref import WeakKeyDictionary

from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._game.hole import new_id
from garden_golf._game.round import Occasion, Round
from garden_golf._game.settings import Settings
from garden_golf._game.store import record, rows
from garden_golf._game.store.database import Database
from garden_golf._game.store.schema import Row, insert, overwriting

Change = Callable[[sqlite3.Connection], object]

_LAST_WAIT = 3.0  # seconds for another program's lock, when there will be no later chance
_OF_OCCASION = "kind = :kind AND subject = :subject AND terms = :terms AND only_hole = :only_hole"


@dataclass(frozen=True)
class _Written:
    """How far a round had come when this game last read it from the file, or wrote it there."""

    revision: int
    index: int


class Store:
    """What cannot be written now waits, in order, and is tried again at every later save."""

    def __init__(self, folder: Path | None) -> None:
        self.database = Database(folder)
        self._written: WeakKeyDictionary[Round, _Written] = WeakKeyDictionary()
        self._waiting: dict[object, Round | Change] = {}
        self._in_memory: set[object] = set()  # waiting, but written to the stand-in for the file
        self._latest: Round | None = None
        self._studied: list[str] = []  # in case the file could not be told

    def is_saved(self) -> bool:
        if not self.database.is_closed:
            self.flush()
        return self.database.on_disk and not self._waiting

    def close(self) -> None:
        if not self.database.is_closed:
            self.flush(_LAST_WAIT)
            self.database.close()

    def save(self, round_: Round) -> None:
        self._latest = round_
        self._queue(round_, round_)

    def change(self, change: Change) -> None:
        self._queue(change, change)

    def flush(self, wait: float = 0.0) -> None:
        self._follow_file(patient=bool(wait))
        database = self.database
        for key, item in list(self._waiting.items()):
            if key in self._in_memory and not database.on_disk:
                continue
            if not (
                self._store(item, wait) if isinstance(item, Round) else database.write(item, wait)
            ):
                return
            if database.on_disk or not database.may_reach_disk:
                del self._waiting[key]
                self._in_memory.discard(key)
            else:
                self._in_memory.add(key)

    def settings(self) -> Settings:
        saved = self.database.read(lambda db: dict(db.execute("SELECT id, value FROM setting")))
        return Settings(
            **{s.name: bool(saved[s.name]) for s in fields(Settings) if s.name in saved}
        )

    def number(self, name: str) -> int:
        query = "SELECT total(value) FROM setting WHERE id = ?"
        return int(self.database.read(lambda db: db.execute(query, (name,)).fetchone()[0]))

    def set(self, name: str, value: int) -> None:
        self.change(lambda db: db.execute("REPLACE INTO setting VALUES (?, ?)", (name, value)))

    def courses_open(self) -> int:
        unsaved = (
            int(item.occasion.subject) + 1
            for item in self._waiting.values()
            if isinstance(item, Round) and item.opens_a_course
        )
        return min(max([self.database.read(record.courses_open), *unsaved]), SHIPPED_COURSES)

    def latest_round(self) -> Round | None:
        return self._unsaved(lambda _: True) or self._find("1")

    def latest_finished_round(self) -> Round | None:
        return self._unsaved(lambda round_: round_.finished) or self._find("finished")

    def round_by_id(self, round_id: str) -> Round | None:
        return self._unsaved(lambda each: each.id == round_id) or self._find(
            "id = :id", id=round_id
        )

    def unfinished_round(self, occasion: Occasion) -> Round | None:
        latest = self._unsaved(lambda round_: round_.occasion == occasion)
        latest = latest or self._find(_OF_OCCASION, **rows.occasion_row(occasion))
        return None if latest is None or latest.finished else latest

    def official_round(self, daily: Occasion) -> Round | None:
        """The one of the same date and rule set, with Tour rules or without."""
        if daily.kind != "daily":
            return None
        query = "SELECT id, terms FROM round WHERE kind = 'daily' AND subject = ? AND official"

        def find(db: sqlite3.Connection) -> str | None:
            for row in db.execute(query, (daily.subject,)):
                if rows.read_terms(row["terms"]).rules == daily.terms.rules:
                    return str(row["id"])
            return None

        def matches(round_: Round) -> bool:
            same_day = round_.official and round_.occasion.subject == daily.subject
            return same_day and round_.occasion.terms.rules == daily.terms.rules

        return self._unsaved(matches) or self.round_by_id(self.database.read(find) or "")

    def is_latest(self, round_: Round) -> bool:
        """Has no other game played or opened a round since?"""
        query = "SELECT id, revision FROM round ORDER BY touched DESC LIMIT 1"
        row = self.database.read(lambda db: db.execute(query).fetchone())
        return bool(self._waiting) or row is None or tuple(row) == (round_.id, round_.revision)

    def is_known_elsewhere(self, round_: Round) -> bool:
        """Has another hole shown a card of the deal in play, or had help with it?"""
        stock, own = rows.stock_key(round_.hole.board), rows.attempt_id(round_.id, round_.index)
        query = "SELECT 1 FROM attempt WHERE stock = ? AND spoils AND id != ?"
        unsaved = (
            hole
            for item in self._waiting.values()
            if isinstance(item, Round)
            for hole in item.holes[: item.index + 1]
            if hole is not round_.hole and hole.spoils_its_deal
        )
        return any(rows.deal_key(hole) == stock for hole in unsaved) or self._any(query, stock, own)

    def was_studied(self, result_id: str) -> bool:
        query = "SELECT 1 FROM result WHERE id = ? AND studied"
        return result_id in self._studied or self._any(query, result_id)

    def mark_studied(self, result_id: str) -> None:
        """Another game may have that hole open still."""
        self._studied.append(result_id)
        query = "UPDATE result SET studied = 1 WHERE id = ?"
        self.change(lambda db: db.execute(query, (result_id,)))

    def _any(self, query: str, *values: str) -> bool:
        return self.database.read(lambda db: db.execute(query, values).fetchone()) is not None

    def _queue(self, key: object, item: Round | Change) -> None:
        self._waiting.pop(key, None)
        self._waiting[key] = item
        self._in_memory.discard(key)
        self.flush()

    def _follow_file(self, patient: bool = False) -> None:
        if self.database.follow_file(patient) and self._latest:
            self._waiting.setdefault(self._latest, self._latest)

    def _unsaved(self, matches: Callable[[Round], bool]) -> Round | None:
        waiting = reversed(self._waiting.values())
        return next((item for item in waiting if isinstance(item, Round) and matches(item)), None)

    def _find(self, condition: str, **values: object) -> Round | None:
        query = (
            f"SELECT * FROM round WHERE {condition} AND card NOTNULL ORDER BY touched DESC LIMIT 1"
        )

        def load(db: sqlite3.Connection) -> Round | None:
            row = db.execute(query, values).fetchone()
            return rows.read_round(row) if row else None

        if round_ := self.database.read(load):
            self._written[round_] = _Written(round_.revision, round_.index)
        return round_

    def _store(self, round_: Round, wait: float) -> bool:
        database, first_id = self.database, round_.id

        def write(db: sqlite3.Connection) -> None:
            is_final = database.on_disk or not database.may_reach_disk
            _write_round(db, round_, self._written.get(round_) if is_final else None)

        if not database.write(write, wait):
            return False
        if round_.id != first_id:
            database.tell("Another game has moved this round on, so this one goes on as a replay.")
        if database.on_disk or not database.may_reach_disk:
            self._written[round_] = _Written(round_.revision, round_.index)
        return True


def _write_round(db: sqlite3.Connection, round_: Round, written: _Written | None) -> None:
    touched = db.execute("SELECT coalesce(max(touched), 0) + 1 FROM round").fetchone()[0]
    query = "SELECT revision FROM round WHERE id = ? AND card NOTNULL"
    there = db.execute(query, (round_.id,)).fetchone()
    first = 0  # the first hole that may have changed
    if there and written and there["revision"] >= written.revision:
        if round_.revision == written.revision:
            query = "UPDATE round SET touched = ?, practice = ?, official = ? WHERE id = ?"
            db.execute(query, (touched, round_.practice, round_.official, round_.id))
            return
        first = written.index
        if there["revision"] > written.revision:
            # Another game has moved this round on. This one goes its own way, so neither loses.
            round_.id, round_.official = new_id(), False
            round_.holes[first].disown()
    row = rows.round_row(round_) | {"touched": touched}
    insert(db, "round", row, overwriting(row))
    for index in range(first, round_.index + 1):
        _write_hole(db, round_, index, row)


def _write_hole(db: sqlite3.Connection, round_: Round, index: int, saved: Row) -> None:
    hole, number = round_.holes[index], round_.number_of(index)
    if hole.events or hole.spoils_its_deal:
        keep_rating = "lost = CASE WHEN moves = excluded.moves THEN lost END"
        changes = overwriting(("moves", "settled", "share"))
        otherwise = f"{changes}, {keep_rating}, spoils = spoils OR excluded.spoils"
        insert(db, "attempt", rows.attempt_row(round_, index), otherwise)
    if hole.result:
        query = "DELETE FROM result WHERE round = ? AND number = ? AND id != ?"
        db.execute(query, (round_.id, number, hole.result.id))
        deal = hole.deal and str(hole.deal)
        facts = {"name": hole.name, "deal": deal, "board": hole.board, "best": hole.best}
        insert(db, "result", rows.result_row(saved, number, facts, hole.result), "NOTHING")
