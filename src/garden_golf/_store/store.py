"""A record that goes on working, whatever happens to its folder."""

import json
import os
import sqlite3
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from garden_golf._store import tables
from garden_golf._store.entries import Entry
from garden_golf._store.file import File, NewerFormatError, in_memory, sorting_faults
from garden_golf._store.queries import HOLE_COUNT, ROUND_COUNT
from garden_golf._store.shapes import DamageError
from garden_golf._store.transfer import entries_in, export_lines, exported
from garden_golf._support.errors import ArgumentError, IllegalMoveError
from garden_golf._support.textfile import name_of
from garden_golf._support.writing import write_whole

T = TypeVar("T")

FILE_NAME = "progress.sqlite3"

_LONGEST_TURN = 120  # seconds: another game may be migrating a long record
_REST = 20  # times as long as a failed try at the file took, before the next
_RESTORED = "It is restored from its copy, so only play since that was last refreshed can be lost."
_NO_COPY = "There was no sound copy, so whatever could not be read is lost."


class Store:
    """Only a bug of ours raises. Every change is a merge, so none can be made twice or too late.

    While the file cannot be written, the record is held in memory, and the changes are also left
    in a waiting file, for the next game that can write.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._file = File(Path(folder or os.devnull, FILE_NAME), tables.SCHEMA)
        self._copy = File(Path(folder or os.devnull, "progress-copy.sqlite3"), tables.ENTRIES)
        self._memory = None if folder else in_memory()
        self.changed: dict[str, str] = {}  # the text of each entry that is not yet copied, by id
        self.keeps_changes = bool(folder)
        self._waiting: Path | None = None
        self._fault: OSError | None = None
        self._retry_at = 0.0
        self._is_unsaved = self._is_told = self._is_closed = False
        self.notices: list[str] = []
        if folder:
            self._attach()

    def close(self) -> None:
        if self._folder and not self._is_closed:
            self._follow_file(is_due=True)
            self._leave_waiting()
        self._is_closed = True
        if self._memory:
            self._memory.close()
        self._file.close()
        self._copy.close()

    def is_saved(self) -> bool:
        if not self._is_closed:
            self._follow_file()
            self._leave_waiting()
        return bool(self._folder) and not self._is_unsaved

    def read(self, query: Callable[..., T], *arguments: object) -> T:
        """From one snapshot, since another game may be saving."""
        return self._run(lambda db: query(db, *arguments), writes=False)

    def put(self, entry: Entry) -> str:
        """Returns the id that the entry has now: another, if its round has split."""
        *_, saved_as = self._merge(lambda: [entry])
        return saved_as

    def export(self) -> bytes:
        return self.read(lambda db: exported(tables.bodies(db)))

    def take_in(self, export: bytes | str) -> None:
        """All of it, or none."""
        lines = export_lines(export)
        self._merge(lambda: entries_in(lines))
        self.refresh_copy()

    def refresh_copy(self) -> None:
        """With what this game has changed. A fault is left for the full refresh at the end."""
        if self.changed and self._copy.db and not (self._fault or self._copy.has_gone()):
            with suppress(OSError, DamageError), sorting_faults():
                tables.merge_all(self._copy.db, map(json.loads, self.changed.values()))
                self.changed.clear()

    def _merge(self, entries: Callable[[], Iterable[Entry]]) -> dict[str, str]:
        def merge_each(db: sqlite3.Connection) -> dict[str, str]:
            return dict(pair for entry in entries() for pair in tables.merge(db, entry).items())

        saved = self._run(merge_each, writes=True)
        if self.keeps_changes:
            self.changed |= saved
            self._is_unsaved = self._fault is not None
            self._leave_waiting()
        return saved

    def _run(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        if self._is_closed:
            raise IllegalMoveError("this golfer has been closed")
        self._follow_file()
        is_mended = False
        while db := self._memory or self._file.db:
            try:
                with sorting_faults(), tables.transaction(db, writes):
                    return work(db)
            except DamageError as error:
                if is_mended or not self._folder:
                    raise
                # A cursor left in a frame keeps the file open, and Windows could not move it.
                traceback.clear_frames(error.__traceback__)
                is_mended, self._memory = True, None
                self._file.is_damaged = True
                self._attach()
            except OSError as error:
                if self._memory:
                    raise
                self._detach(error)
        raise AssertionError("the record is always in the file or in memory")

    def _follow_file(self, is_due: bool = False) -> None:
        if self._fault:
            is_due |= time.monotonic() >= self._retry_at
        elif self._folder and self._file.has_gone():  # It may still be read through its connection.
            is_due, self._memory = True, self._file.snapshot()
        if is_due:
            self._attach()

    def _attach(self) -> None:
        from filelock import FileLock

        began, folder = time.monotonic(), self._file.path.parent
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "progress.lock", timeout=_LONGEST_TURN):
                try:
                    self._gather()
                except DamageError as error:  # It may be in either file, or in what was read.
                    traceback.clear_frames(error.__traceback__)
                    self._memory = None
                    self._file.suspect()
                    self._copy.suspect()
                    self._gather()
        except OSError as error:
            self._retry_at = (now := time.monotonic()) + _REST * (now - began)
            self._detach(error)
        else:
            self._memory = self._fault = None
            self._is_unsaved = self._is_told = False

    @sorting_faults()
    def _gather(self) -> None:
        """Open the file, bring it all that is known elsewhere, and refresh its copy."""
        had_file, had_copy = self._file.path.exists(), self._copy.path.exists()
        db = self._file.open()
        with suppress(OSError), sorting_faults():
            self._copy.open()
        if self._memory:
            tables.carry(self._memory, db)
        for path in self._bring_in(db):
            path.unlink(missing_ok=True)
        if self._copy.db:
            with suppress(OSError), sorting_faults():
                tables.carry(db, self._copy.db)
                self.changed.clear()
        aside, bad_copy = self._file.set_aside, self._copy.set_aside
        self._file.set_aside = self._copy.set_aside = None
        if aside or (not had_file and (bad_copy or ROUND_COUNT.number(db))):
            fault = f"was damaged, and is kept as {name_of(aside)}" if aside else "had gone"
            loss = _RESTORED if (had_copy and not bad_copy) or self._memory else _NO_COPY
            self.notices.append(
                f"Your progress file {fault}. {loss} Holes kept: {HOLE_COUNT.number(db):,}."
            )

    def _detach(self, fault: OSError) -> None:
        """Carry on in memory, with all that can be read."""
        if isinstance(fault, NewerFormatError):
            self._memory = self._memory or in_memory()
        elif not (self._fault and self._memory):
            self._memory = self._memory or self._file.snapshot()
            with suppress(OSError, DamageError), sorting_faults():
                self._bring_in(self._memory)
        self._fault = fault
        if not isinstance(fault, TimeoutError):
            self._cannot_save(fault)

    def _bring_in(self, db: sqlite3.Connection) -> list[Path]:
        """This game's changes, the waiting files, which are returned, and the copy."""
        if self.changed:
            tables.merge_all(db, map(json.loads, self.changed.values()))
        paths = sorted(self._file.path.parent.glob("progress-waiting-*.jsonl"))
        for path in paths:
            try:
                with suppress(FileNotFoundError):  # Its game has written a later one.
                    tables.merge_all(db, map(json.loads, export_lines(path.read_bytes())))
            except ArgumentError:
                kept = name_of(path.rename(path.with_suffix(".damaged")))
                self.notices.append(f"Some moves that waited to be saved are lost, in {kept}.")
        tables.carry(self._copy.db or self._copy.snapshot(), db)
        return paths

    def _leave_waiting(self) -> None:
        """Each version has a new name, so a game that has merged one deletes no other."""
        if not self._is_unsaved or isinstance(self._fault, NewerFormatError):
            return
        path = self._file.path.with_name(f"progress-waiting-{os.urandom(8).hex()}.jsonl")
        try:
            write_whole(exported(self.changed.values()), path, overwrite=True)
            earlier, self._waiting, self._is_unsaved = self._waiting, path, False
            if earlier:
                earlier.unlink(missing_ok=True)
        except OSError as error:
            self._cannot_save(error)

    def _cannot_save(self, fault: OSError) -> None:
        if not self._is_told:
            cause = f"{fault.strerror or fault}: {name_of(self._file.path)}"
            self.notices.append(f"Cannot save to your progress file ({cause}). The game goes on.")
        self._is_told = True
