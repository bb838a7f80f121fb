"""The progress file on disk: making it, migrating it, and replacing it when it is damaged."""

import os
import shutil
import sqlite3
from contextlib import AbstractContextManager, closing, suppress
from itertools import count
from pathlib import Path

from garden_golf._game.store import format_1
from garden_golf._game.store.salvage import Salvage
from garden_golf._game.store.schema import FORMAT, TABLES, DamageError, create_tables, insert
from garden_golf._support.textfile import name_of

FILE_NAME = "progress.sqlite3"

_COMPANIONS = ("-wal", "-shm", "-journal")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_CHECKED_BYTES = 8 * 10**6  # A larger file's damage is found as it is used.
_OPENING_SECONDS = 0.5
_MIGRATION_SECONDS = 60
_ROUND_IDS = "SELECT id FROM round"


class NewerFormatError(Exception):
    pass


def data_folder() -> Path:
    if chosen := os.environ.get("GARDEN_GOLF_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("garden-golf", appauthor=False)


def is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.ProgrammingError | OSError):
        return False
    # An error with no code is ours, or Python's own for text that is not UTF-8.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE


def connect(target: str | Path, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(
        target, timeout=_OPENING_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )
    db.row_factory = sqlite3.Row
    return db


def in_memory() -> sqlite3.Connection:
    db = connect(":memory:")
    create_tables(db)
    return db


class ProgressFile:
    """Only one game at a time may open or replace it: hold `turn()` for that."""

    def __init__(self, folder: Path, notices: list[str]) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.was_kept = False  # a copy has been set aside, and the repair has not finished
        self._notices = notices
        self._opened: os.stat_result | None = None

    def turn(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self.path.with_suffix(".lock"), timeout=_MIGRATION_SECONDS)

    def has_moved(self) -> bool:
        """Has the file that was opened been deleted, or another put in its place?"""
        try:
            return not (self._opened and os.path.samestat(self._opened, self.path.stat()))
        except OSError:
            return True

    def is_emptied(self) -> bool:
        return not self.path.stat().st_size

    def open(self) -> sqlite3.Connection:
        """Raises an error that `is_damage` knows, if the file needs `repair`."""
        if not self.path.exists():
            self._replace(None)
        elif self.is_emptied():
            raise DamageError("it is empty")
        # A file that is not ours to change must not even be opened for writing.
        with closing(self._reader(self.path)) as reader:
            version = _version(reader)
            if version < FORMAT or self.path.stat().st_size < _CHECKED_BYTES:
                _check(reader)
        db = connect(self.path)
        try:
            # With a write-ahead log, a commit survives a kill and does not wait for the disk.
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            if version < FORMAT:
                self._migrate(db, version)
            else:
                format_1.catch_up(db)
        except BaseException:
            db.close()
            raise
        self._opened = self.path.stat()
        return db

    def repair(self, live: sqlite3.Connection | None, suspect: object) -> None:
        """Keep the damaged file, and put all that can be read in a new one. Closes `live`."""
        fault = "had been emptied" if self.is_emptied() else "was damaged"
        aside = self._keep_a_copy()
        self.was_kept = True
        source = live or self._reader(aside)
        salvage = Salvage(source, suspect)
        self._replace(source, salvage)
        self.was_kept = False
        self._notices.append(
            f"Your progress file {fault}. {salvage.losses_in_words()} "
            f"The old file is kept as {name_of(aside)}."
        )

    def restore(self, live: sqlite3.Connection) -> None:
        """A deleted file can still be read through a connection that is open. Closes `live`."""
        salvage = Salvage(live)
        self._replace(live, salvage)
        self._notices.append(
            f"Your progress file had gone, so it was written again. {salvage.losses_in_words()}"
        )

    def merge(self, live: sqlite3.Connection, new: sqlite3.Connection) -> None:
        """Another game may have found the file gone, and begun afresh where this one has it all."""
        with closing(in_memory()) as old, new:
            Salvage(live).carry_to(old, FORMAT)
            new.execute("BEGIN IMMEDIATE")
            ours, theirs = ({row[0] for row in db.execute(_ROUND_IDS)} for db in (old, new))
            if not ours or ours & theirs:  # It is a repair, and has all that was sound.
                return
            for table in TABLES:
                for row in old.execute(f"SELECT * FROM {table}"):
                    insert(new, table, dict(row), "NOTHING")
        self._notices.append("Your progress file had been replaced, so your record was put back.")

    def copy_in_memory(self) -> sqlite3.Connection:
        """For when the file cannot be written."""
        copy = in_memory()
        with suppress(OSError, sqlite3.Error), closing(self._reader(self.path)) as reader:
            Salvage(reader).carry_to(copy, _likely_version(reader))
        return copy

    def _migrate(self, db: sqlite3.Connection, version: int) -> None:
        """One transaction, so a kill leaves the old format whole.

        The old tables stay. A game of the old release that is still running would take their
        absence for damage, and set the file aside.
        """
        with db:
            db.execute("BEGIN IMMEDIATE")
            create_tables(db)
            salvage = Salvage(db)
            salvage.carry_to(db, version)
            if salvage.lost or salvage.gaps:
                raise DamageError("it cannot be migrated whole")

    def _replace(self, source: sqlite3.Connection | None, salvage: Salvage | None = None) -> None:
        """The new file is finished under another name first, so a kill leaves one or the other."""
        draft = self.path.resolve().with_suffix(".draft")
        try:
            _delete(draft, "", *_COMPANIONS)
            with closing(connect(draft)) as db:
                with db:
                    db.execute("BEGIN")
                    create_tables(db)
                    if source and salvage:
                        salvage.carry_to(db, _likely_version(source))
                db.execute("PRAGMA journal_mode = WAL")
        finally:
            if source:
                source.close()
        _delete(self.path, *_COMPANIONS)
        draft.replace(self.path.resolve())

    def _keep_a_copy(self) -> Path:
        names = (self.path.with_name(f"progress-damaged-{n}.sqlite3") for n in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            for ending in ("", "-wal", "-journal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{self.path.resolve()}{ending}", f"{aside}{ending}")
        except OSError:
            _delete(aside, "", *_COMPANIONS)
            raise
        return aside

    @staticmethod
    def _reader(path: Path) -> sqlite3.Connection:
        # Unless there is a log to read, the file is opened without making one.
        has_log = Path(f"{path.resolve()}-wal").exists() and path.stat().st_size > 0
        return connect(f"{path.as_uri()}?mode=ro&immutable={not has_log:d}", uri=True)


def _delete(path: Path, *endings: str) -> None:
    for ending in endings:
        Path(f"{path.resolve()}{ending}").unlink(missing_ok=True)


def _version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise NewerFormatError
    if version < 1:
        raise DamageError("it is some other database")
    return version


def _likely_version(db: sqlite3.Connection) -> int:
    """By its tables, since the number in a damaged file may be wrong."""
    with suppress(sqlite3.Error):
        db.execute("PRAGMA writable_schema = ON")  # SQLite then reads a file that was cut short.
        tables = {row[0] for row in db.execute("SELECT name FROM sqlite_master")}
        if "round" not in tables and tables & {"rounds", "results"}:
            return 1
    return FORMAT


def _check(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamageError("it fails SQLite's check")
