"""A record that goes on working, whatever happens to its folder."""

import json
import math
import os
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from garden_golf._store import tables
from garden_golf._store.entries import Entry
from garden_golf._store.file import GONE, Doubt, File, NewerFormatError, in_memory, sorting_faults
from garden_golf._store.queries import HOLE_COUNT, ROUND_COUNT
from garden_golf._store.shapes import DamageError
from garden_golf._store.transfer import entries_in, export_lines, exported
from garden_golf._support.errors import ArgumentError, IllegalMoveError
from garden_golf._support.textfile import name_of
from garden_golf._support.writing import write_whole

T = TypeVar("T")

FILE_NAME = "progress.sqlite3"

# Seconds to wait for a game that is opening the record: at first, and once play is in memory.
_FIRST_WAIT, _LATER_WAIT = 3, 0.1
_REST = 20  # times as long as a failed try at the file took, before the next
_RESTORED = "It is restored from its copy, so only play since that was last refreshed can be lost."
_NO_COPY = "There was no sound copy, so whatever could not be read is lost."


class Store:
    """Only a bug of ours raises. Every change is a merge, so none can be made twice or too late.

    While the file cannot be written, the record is held in memory, and the changes are also left
    in a waiting file, for the next game that can write.
    """

    def __init__(self, folder: Path | None) -> None:
        self.notices: list[str] = []
        self.changed: dict[str, str] = {}  # the text of each entry that is not yet copied, by id
        self.keeps_changes = bool(folder)
        self._folder = folder
        self._file = File(Path(folder or os.devnull, FILE_NAME), tables.SCHEMA)
        self._copy = File(Path(folder or os.devnull, "progress-copy.sqlite3"), tables.ENTRIES)
        self._memory = None if folder else in_memory()
        self._fault: OSError | None = None
        self._attach_at = math.inf  # when to try the file again
        self._waiting: Path | None = None
        self._is_unsaved = self._is_told = self._is_closed = False
        self._save()

    def close(self) -> None:
        self._attach_at = 0  # for a last try, and a full refresh of the copy
        self._save()
        self._let_go()
        self._is_closed = True

    def is_saved(self) -> bool:
        self._save()
        return bool(self._folder) and not self._is_unsaved

    def read(self, query: Callable[..., T], *arguments: object) -> T:
        """From one snapshot, since another game may be saving."""
        return self._run(lambda db: query(db, *arguments), writes=False)

    def put(self, entry: Entry) -> str:
        """Returns the id that the entry has now: another, if its round has split."""
        *_, saved_as = self._merge(lambda: [entry])
        return saved_as

    def export(self) -> bytes:
        export = self.read(lambda db: exported(tables.bodies(db)))
        if isinstance(self._fault, NewerFormatError):
            raise IllegalMoveError(f"your progress file cannot be exported: {self._fault}")
        return export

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

    def _save(self) -> None:
        """Try the file if that is due, and leave what it cannot take in a waiting file."""
        if self._folder and not self._is_closed:
            self._run(lambda _: None, writes=False)
            self._leave_waiting()

    def _run(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        """Damage may be in either file, so the work is begun again with more doubt of both."""
        if self._is_closed:
            raise IllegalMoveError("this golfer has been closed")
        for doubt in (Doubt.NONE, Doubt.SOME) if self._folder else ():
            with suppress(DamageError):
                return self._try(work, writes, doubt)
            self._let_go()  # by now no cursor holds a file open, so Windows can move it
        return self._try(work, writes, Doubt.PROVED)

    def _try(self, work: Callable[[sqlite3.Connection], T], writes: bool, doubt: Doubt) -> T:
        """In the file, or else in memory."""
        began = time.monotonic()
        try:
            with sorting_faults(), tables.transaction(db := self._connection(doubt), writes):
                return work(db)
        except OSError as fault:
            self._attach_at = (now := time.monotonic()) + _REST * (now - began)
            with sorting_faults(), tables.transaction(db := self._detach(fault, doubt), writes):
                return work(db)

    def _connection(self, doubt: Doubt) -> sqlite3.Connection:
        if self._file.db and not self._memory and self._file.has_gone():
            self._memory = self._file.snapshot(doubt)  # Its connection may still read it.
        elif (db := self._memory or self._file.db) and time.monotonic() < self._attach_at:
            return db
        return self._attach(doubt)

    def _attach(self, doubt: Doubt) -> sqlite3.Connection:
        """Open the file, bring it all that is known elsewhere, and refresh its copy."""
        from filelock import FileLock

        folder = self._file.path.parent
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(
            folder / "progress.lock", timeout=_LATER_WAIT if self._fault else _FIRST_WAIT
        ):
            db = self._file.open(doubt)
            if self._memory:
                tables.carry(self._memory, db)
            with suppress(OSError), sorting_faults():
                self._copy.open(min(doubt, Doubt.SOME))  # Only its own check condemns the copy.
            for path in self._bring_in(db, doubt):
                path.unlink(missing_ok=True)
            if self._copy.db:
                with suppress(OSError), sorting_faults():
                    tables.carry(db, self._copy.db)
                    self.changed.clear()
        self._tell_loss(db)
        self._memory, self._fault, self._attach_at = None, None, math.inf
        self._is_unsaved = self._is_told = False
        return db

    def _detach(self, fault: OSError, doubt: Doubt) -> sqlite3.Connection:
        """Carry on in memory, with all that can be read."""
        if isinstance(fault, NewerFormatError):
            self._memory = self._memory or in_memory()
            # Damage may only have made it look newer, and then the copy still shows the record.
            with suppress(OSError, DamageError), sorting_faults():
                if not self._fault and self._copy.state(doubt) == "sound":
                    tables.carry(self._copy.snapshot(doubt), self._memory)
        elif not (self._fault and self._memory):
            self._memory = self._memory or self._file.snapshot(doubt)
            with suppress(OSError, DamageError), sorting_faults():
                self._bring_in(self._memory, doubt)
        self._fault = fault
        if not isinstance(fault, TimeoutError):
            self._cannot_save(fault)
        return self._memory

    def _let_go(self) -> None:
        if self._memory:
            self._memory.close()  # The traceback of a fault may still refer to it.
        self._memory = None
        self._file.close()
        self._copy.close()

    def _bring_in(self, db: sqlite3.Connection, doubt: Doubt) -> list[Path]:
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
        tables.carry(self._copy.db or self._copy.snapshot(doubt), db)
        return paths

    def _tell_loss(self, db: sqlite3.Connection) -> None:
        loss, copy_loss = self._file.loss, self._copy.loss
        had_neither = loss == copy_loss == GONE
        is_new = had_neither and (self._fault or not ROUND_COUNT.number(db))
        if loss and not is_new:
            outcome = _RESTORED if not copy_loss or (had_neither and self._memory) else _NO_COPY
            count = HOLE_COUNT.number(db)
            self.notices.append(f"Your progress file {loss}. {outcome} Holes kept: {count:,}.")
        self._file.loss = self._copy.loss = ""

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
