"""A connection to saved progress that goes on working, whatever happens to the file."""

import sqlite3
import time
import traceback
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from garden_golf._game.store.progress_file import (
    NewerFormatError,
    ProgressFile,
    in_memory,
    is_damage,
)
from garden_golf._game.store.schema import DamageError
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.textfile import name_of

T = TypeVar("T")

# Another game holds the write lock for about a millisecond. One that holds it longer is not waited
# for: what is unsaved is tried again later, and the player is told once it has lasted.
_BRIEF_WAIT = 0.03
_QUIET_SECONDS = 2.0
_REOPEN_SECONDS = 2.0
_MOST_REPAIRS = 2
_FAULTS = (sqlite3.Error, DamageError, OSError)


class Database:
    """Never raises for a bad file or disk: it carries on, in memory if it must, and says so."""

    def __init__(self, folder: Path | None) -> None:
        self._notices: list[str] = []
        self.on_disk = self.is_closed = False
        self._file = ProgressFile(folder, self._notices) if folder else None
        self._db = in_memory()
        self._told = False
        self._busy_since: float | None = None
        self._reopen_at = 0.0
        if self._file and not self._open(self._file):
            self._db.close()
            self._db = in_memory() if self._file is None else self._file.copy_in_memory()

    @property
    def may_reach_disk(self) -> bool:
        return self._file is not None

    def take_notices(self) -> tuple[str, ...]:
        notices, self._notices[:] = tuple(self._notices), []
        return notices

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def close(self) -> None:
        self.is_closed = True
        self._db.close()

    def follow_file(self, patient: bool = False) -> bool:
        """Take up the file that is there now. Returns whether that is another than before."""
        file = self._file
        self._check_open()
        if file is None:
            return False
        if not self.on_disk:
            # Trying a failed repair again would only keep one more copy of the damaged file.
            is_due = patient or time.monotonic() >= self._reopen_at
            return is_due and not file.was_kept and self._open(file)
        if file.has_moved():
            self._open(file)
        elif file.is_emptied():
            self._open(file, DamageError("it is empty"))
        else:
            return False
        return True

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """One snapshot, since another game may be saving between the queries."""
        self._check_open()
        try:
            return self._mending(query, "BEGIN")
        except _FAULTS as error:
            self._notices.append(f"Your progress cannot be read just now ({error}).")
            with closing(in_memory()) as empty:
                return query(empty)

    def write(self, change: Callable[[sqlite3.Connection], object], wait: float = 0.0) -> bool:
        """Make a change in one transaction, and say whether it was made."""
        patience = wait or (0.0 if self._busy_since else _BRIEF_WAIT)
        try:
            self._db.execute(f"PRAGMA busy_timeout = {1000 * patience:.0f}")
            self._mending(change, "BEGIN IMMEDIATE")
        except _FAULTS as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                self._busy_since = self._busy_since or time.monotonic()
                if wait or time.monotonic() - self._busy_since > _QUIET_SECONDS:
                    self._cannot_save("another program has it locked")
            else:
                self._cannot_save(str(error))
            return False
        finally:
            self._db.execute("PRAGMA busy_timeout = 500")
        self._busy_since = None
        self._told &= not self.on_disk
        return True

    def _check_open(self) -> None:
        if self.is_closed:
            raise IllegalMoveError("this golfer has been closed")

    def _mending(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        """Each repair mends at least the row that was stumbled on, so a few are tried."""
        repairs = 0
        while True:
            try:
                with self._db:
                    self._db.execute(begin)
                    return work(self._db)
            except _FAULTS as error:
                if not (
                    repairs < _MOST_REPAIRS and self._file and self.on_disk and is_damage(error)
                ):
                    raise
                repairs += 1
                # A cursor left in a frame keeps the file open, and Windows could not replace it.
                traceback.clear_frames(error.__traceback__)
                self._open(self._file, error)

    def _open(self, file: ProgressFile, damage: Exception | None = None) -> bool:
        was_on_disk = self.on_disk
        try:
            with file.turn():
                is_replaced = was_on_disk and file.path.exists() and file.has_moved()
                db = self._connect(file, damage)
                if is_replaced:
                    file.merge(self._db, db)
        except NewerFormatError:
            self._cannot_save("it is from a newer Garden Golf, and has been left untouched")
            self._file = None
        except _FAULTS as error:
            self._cannot_save(getattr(error, "strerror", None) or str(error))
            self._reopen_at = time.monotonic() + _REOPEN_SECONDS
        else:
            self._db.close()
            self._db, self.on_disk, self._told = db, True, False
            return True
        if was_on_disk:
            self._db.close()
            self._db = in_memory() if self._file is None else file.copy_in_memory()
        self.on_disk = False
        return False

    def _connect(self, file: ProgressFile, damage: Exception | None) -> sqlite3.Connection:
        if self.on_disk and not file.path.exists():
            file.restore(self._db)
        elif damage and not file.has_moved():  # If it has, another game has repaired it.
            file.repair(self._db, getattr(damage, "suspect", None))
        try:
            return file.open()
        except _FAULTS as error:
            if not is_damage(error):
                raise
        file.repair(None, None)
        return file.open()

    def _cannot_save(self, cause: str) -> None:
        if self._file and not self._told:
            self._notices.append(
                f"Cannot save your progress ({cause}: {name_of(self._file.path)}). "
                "The game goes on."
            )
        self._told = True
