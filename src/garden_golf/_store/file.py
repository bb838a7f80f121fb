"""One progress file: opening it, checking it, and building it afresh if it is old or damaged."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from enum import IntEnum
from itertools import count
from pathlib import Path, PurePath

from garden_golf._store import tables
from garden_golf._store.entries import FORMAT
from garden_golf._store.reading import BAD_READ, Reading
from garden_golf._store.shapes import DamageError
from garden_golf._support.textfile import name_of

GONE = "had gone"

# Another game holds the write lock for about a millisecond. A longer hold is not waited for.
_WAIT_SECONDS = 0.03
# A larger file's damage is found as it is used. The copy is hardly used, so some entries are tried.
_CHECKED_BYTES, _TRIED_ENTRIES = 8 * 10**6, 250
_WILD_FORMAT = 2**16  # No release will reach it.
_FAULTS = {
    DamageError: "CORRUPT NOTADB",
    TimeoutError: "BUSY PROTOCOL",
    PermissionError: "READONLY",
    OSError: "CANTOPEN FULL IOERR NOLFS PERM",
}


class Doubt(IntEnum):
    NONE = 0
    SOME = 1  # Damage was met, so a file is checked whole, however large it is.
    PROVED = 2  # It was met again, so the file is damaged, though it passes that check.


class NewerFormatError(OSError):
    pass


class _Memory(sqlite3.Connection):
    def __del__(self) -> None:
        self.close()  # It holds no file, so Python's warning that it was left open is only noise.


@contextmanager
def sorting_faults() -> Iterator[None]:
    """SQLite's errors as DamageError, TimeoutError for a lock, or OSError. The rest are bugs."""
    try:
        yield
    except sqlite3.Error as error:
        if str(error).startswith("Could not decode"):  # This one is Python's, and has no code.
            raise DamageError("it holds bytes that are not text") from None
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        for kind, codes in _FAULTS.items():
            if code in (getattr(sqlite3, f"SQLITE_{name}") for name in codes.split()):
                raise kind(str(error)) from None
        raise


def connect(target: str | Path, uri: bool = False) -> sqlite3.Connection:
    kind = _Memory if target == ":memory:" else sqlite3.Connection
    db = sqlite3.connect(
        target, factory=kind, uri=uri,
        timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False,
    )  # fmt: skip
    db.row_factory = sqlite3.Row
    return db


def in_memory() -> sqlite3.Connection:
    tables.create_tables(db := connect(":memory:"), tables.SCHEMA)
    return db


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI that names a host, so a Windows share goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class File:
    """Only one game at a time may open it."""

    def __init__(self, path: Path, schema: tuple[str, ...]) -> None:
        self.path, self._schema = Path(os.path.realpath(path)), schema
        self.db: sqlite3.Connection | None = None
        self.loss = ""  # what has befallen it, until the player is told
        self._opened: os.stat_result | None = None

    def close(self) -> None:
        if self.db:
            self.db.close()
        self.db = None

    def has_gone(self) -> bool:
        """Has the open file been deleted or emptied, or another put in its place?"""
        with suppress(OSError):
            now = self.path.stat()
            return not (self._opened and os.path.samestat(self._opened, now) and now.st_size)
        return True

    def open(self, doubt: Doubt) -> sqlite3.Connection:
        if self.db and not self.has_gone():
            return self.db
        self.close()
        if (state := self.state(doubt)) == "newer":
            raise NewerFormatError("it is from a newer Garden Golf, and is left untouched")
        if state != "sound":
            self._rebuild(state, doubt)
        db = connect(self.path)
        try:
            # With a write-ahead log, a commit survives a kill and does not wait for the disk.
            db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        except sqlite3.Error:
            db.close()  # While it is open, no other way of reading the log works.
            raise
        self.db, self._opened = db, self.path.stat()
        return db

    def snapshot(self, doubt: Doubt) -> sqlite3.Connection:
        """All that can be read, in memory. Nothing is written to the disk."""
        with suppress(OSError), sorting_faults():
            if self.db or self.state(doubt) == "sound":
                source = nullcontext(self.db) if self.db else closing(self._reader())
                with source as db, tables.transaction(db, writes=False):
                    return _copied_to_memory(db)
        memory = in_memory()
        with suppress(OSError), sorting_faults():
            self._salvage(memory)
        return memory

    def state(self, doubt: Doubt) -> str:
        """Is it gone, sound, old, newer or damaged? It is only read, since it may not be ours."""
        if not self.path.exists():
            return "gone"
        size = self.path.stat().st_size
        with suppress(DamageError), sorting_faults(), closing(self._reader()) as db:
            db.execute("BEGIN")
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if FORMAT < version < _WILD_FORMAT:
                return "newer"
            is_cut = size % db.execute("PRAGMA page_size").fetchone()[0]
            if not 1 <= version <= FORMAT or is_cut or doubt is Doubt.PROVED:
                return "damaged"
            is_old = not _schema(db).issuperset(self._schema) or version < FORMAT
            if is_checked := doubt or is_old or size < _CHECKED_BYTES:
                if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                    return "damaged"
                _copied_to_memory(db).close()
            if is_old:
                return "old"
            for _ in tables.bodies(db) if is_checked else tables.some_bodies(db, _TRIED_ENTRIES):
                pass
            return "sound"
        return "damaged"

    def _reader(self) -> sqlite3.Connection:
        """A full disk has no room for the log's index, and a lock may shut readers out."""
        has_log = self.path.stat().st_size and Path(f"{self.path}-wal").exists()
        for way in ("mode=ro", "mode=ro&readonly_shm=1") if has_log else ():
            db = connect(f"{uri_of(self.path)}?{way}", uri=True)
            try:
                with suppress(DamageError), sorting_faults():
                    db.execute("PRAGMA user_version")
                return db
            except OSError:
                db.close()
        return connect(f"{uri_of(self.path)}?mode=ro&immutable=1", uri=True)

    def _salvage(self, target: sqlite3.Connection) -> bool:
        """Returns whether all of it could be read."""
        with closing(self._reader()) as db:
            reading = Reading(db, self.path)
            tables.merge_all(target, reading.entries())
        return reading.is_whole

    def _rebuild(self, state: str, doubt: Doubt) -> None:
        """The new file is finished under another name, so a kill leaves one or the other whole."""
        path, draft = self.path, self.path.with_suffix(".draft")
        if state == "gone":
            self.loss = self.loss or GONE
        else:
            unwritable = (DamageError, PermissionError, *BAD_READ)
            with closing(connect(path)) as db, suppress(*unwritable), sorting_faults():
                db.execute("BEGIN IMMEDIATE")  # A file that is being written is not set aside.
        if state != "gone" or doubt:  # Or else a draft that a kill has left may be the record.
            _delete(draft, "", "-journal")
        with closing(connect(draft)) as new:
            if not _schema(new):
                tables.create_tables(new, self._schema)
            if state != "gone":
                is_whole = self._salvage(new)
                self._set_aside(state if is_whole else "damaged")
        _delete(path, "-wal", "-shm", "-journal")
        draft.replace(path)

    def _set_aside(self, state: str) -> None:
        names = (self.path.with_stem(f"{self.path.stem}-{state}-{n}") for n in count(1))
        aside = self.path.rename(next(name for name in names if not os.path.lexists(name)))
        if state == "damaged":
            self.loss = f"was damaged, and is kept as {name_of(aside)}"
        with suppress(FileNotFoundError):
            Path(f"{self.path}-wal").rename(f"{aside}-wal")


def _copied_to_memory(db: sqlite3.Connection) -> sqlite3.Connection:
    """This also checks the header, since nothing else can make memory read-only."""
    _schema(db)  # This takes a lock for which `backup` would wait without end.
    db.backup(memory := connect(":memory:"))
    try:
        with sorting_faults(), tables.transaction(memory, writes=True):
            return memory
    except PermissionError:
        raise DamageError("its header forbids writing") from None


def _schema(db: sqlite3.Connection) -> set[object]:
    try:
        with sorting_faults():
            return {row[0] for row in db.execute("SELECT sql FROM sqlite_master")}
    except BAD_READ as error:
        raise DamageError(str(error)) from None


def _delete(path: Path, *endings: str) -> None:
    for ending in endings:
        Path(f"{path}{ending}").unlink(missing_ok=True)
