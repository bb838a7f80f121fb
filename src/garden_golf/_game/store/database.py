"""The progress file: its format, and opening it whatever state it is in."""

import fcntl
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from garden_golf._support.textfile import name_of

FORMAT = 1
FILE_NAME = "progress.sqlite3"

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE rounds (
    id TEXT PRIMARY KEY, revision INTEGER NOT NULL, touched INTEGER NOT NULL,
    kind TEXT NOT NULL, subject TEXT NOT NULL, title TEXT NOT NULL, game TEXT NOT NULL,
    layout TEXT NOT NULL, rules TEXT NOT NULL, must_play INTEGER NOT NULL,
    stock_bonus INTEGER NOT NULL, tour INTEGER NOT NULL, practice INTEGER NOT NULL,
    hole INTEGER NOT NULL, finished INTEGER NOT NULL, closed INTEGER NOT NULL
);
CREATE INDEX rounds_by_touch ON rounds (touched);
CREATE TABLE holes (
    round TEXT NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL, deal TEXT,
    board TEXT NOT NULL, moves TEXT NOT NULL, undone TEXT NOT NULL, penalty INTEGER NOT NULL,
    helped INTEGER NOT NULL, result TEXT,
    PRIMARY KEY (round, number)
);
CREATE INDEX holes_by_result ON holes (result);
CREATE TABLE results (
    sequence INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, round TEXT NOT NULL,
    number INTEGER NOT NULL, moves TEXT NOT NULL, score INTEGER NOT NULL, best INTEGER NOT NULL,
    penalty INTEGER NOT NULL, helped INTEGER NOT NULL, finished_at TEXT NOT NULL
);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

T = TypeVar("T")


class DamageError(Exception):
    """The file holds something that this format cannot."""


class _NewerFormatError(Exception):
    pass


def data_folder() -> Path:
    if chosen := os.environ.get("GARDEN_GOLF_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("garden-golf", appauthor=False)


class Database:
    """Never raises for a bad file or disk: it carries on, in memory if it must, and says so."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.notices: list[str] = []
        self.saving = True
        self.generation = 0  # goes up when the file is set aside
        self._in_memory = False
        self._inode: int | None = None
        self._connection = self._open(damaged=False)

    def close(self) -> None:
        self._connection.close()

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return query(self._connection)
        except (sqlite3.Error, DamageError) as error:
            if _is_damage(error):
                self._start_again()
                return query(self._connection)
            self.notices.append(f"Your progress cannot be read just now ({error}).")
            with closing(_empty_database()) as empty:
                return query(empty)

    def write(self, change: Callable[[sqlite3.Connection], object]) -> bool:
        """Make a change in one transaction, and say whether it was kept."""
        for _ in range(2):
            try:
                with self._connection:
                    self._connection.execute("BEGIN IMMEDIATE")
                    change(self._connection)
            except sqlite3.Error as error:
                if not _is_damage(error):
                    self._cannot_save(str(error))
                    break
                self._start_again()
            else:
                self.saving = not self._in_memory
                return True
        return False

    def _cannot_save(self, cause: str) -> None:
        if self.saving:
            self.notices.append(
                f"Cannot save your progress ({cause}: {name_of(self.path)}). The game goes on."
            )
        self.saving = False

    def _start_again(self) -> None:
        self.generation += 1
        old = self._connection
        # Closing first would fold the log into the file that is to be kept as it is.
        self._connection = _empty_database() if self._in_memory else self._open(damaged=True)
        old.close()

    def _open(self, damaged: bool) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.with_suffix(".lock").open("a") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)  # Two games may start at the same moment.
                if damaged and self.path.exists() and self.path.stat().st_ino == self._inode:
                    self._set_aside()
                try:
                    return self._connect()
                except (sqlite3.Error, DamageError) as error:
                    if not _is_damage(error):
                        raise
                    self._set_aside()
                    return self._connect()
        except _NewerFormatError:
            self._cannot_save("it is from a newer Garden Golf, and has been left untouched")
            self._in_memory = True
            return _empty_database()
        except (OSError, sqlite3.Error) as error:
            self._cannot_save(getattr(error, "strerror", None) or str(error))
            self._in_memory = True
            return self._copy_in_memory()

    def _connect(self) -> sqlite3.Connection:
        if self.path.is_file():
            # A file that is not ours to change must not even be opened for writing.
            has_log = Path(f"{self.path}-wal").exists() or Path(f"{self.path}-journal").exists()
            with suppress(sqlite3.OperationalError), closing(self._reader(not has_log)) as reader:
                _check(reader)
        connection = sqlite3.connect(self.path, timeout=5, isolation_level=None)
        try:
            is_new = not _version(connection)
            # With a write-ahead log, a commit survives a kill and does not wait for the disk.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            if is_new:
                connection.executescript(_SCHEMA)
        except BaseException:
            connection.close()
            raise
        self._inode = self.path.stat().st_ino
        connection.row_factory = sqlite3.Row
        return connection

    def _reader(self, immutable: bool) -> sqlite3.Connection:
        return sqlite3.connect(f"{self.path.as_uri()}?mode=ro&immutable={immutable:d}", uri=True)

    def _copy_in_memory(self) -> sqlite3.Connection:
        copy = _empty_database()
        for immutable in (False, True):
            with suppress(sqlite3.Error, DamageError, _NewerFormatError):
                with closing(self._reader(immutable)) as reader:
                    if _check(reader):
                        reader.backup(copy)
                break
        return copy

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"progress-damaged-{n}.sqlite3") for n in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        self.path.rename(aside)
        for companion in ("-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{companion}").rename(f"{aside}{companion}")
        self.notices.append(
            f"Your progress file was damaged, so a new one has been started. "
            f"The old one is kept as {name_of(aside)}."
        )


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise _NewerFormatError
    if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamageError("it is some other database")
    return version


def _check(connection: sqlite3.Connection) -> int:
    version = _version(connection)
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamageError("it fails SQLite's check")
    return version


def _is_damage(error: Exception) -> bool:
    # An error with no code is Python's own, for text that is not UTF-8.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return code & 0xFF in _DAMAGE and not isinstance(error, sqlite3.ProgrammingError)


def _empty_database() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.executescript(_SCHEMA)
    return connection
