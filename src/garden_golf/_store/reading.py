"""A plain read of a progress file of any format, in a time that its size bounds."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from garden_golf._store import tables
from garden_golf._store.entries import Entry
from garden_golf._store.shapes import DamageError, from_json

# SQLite's message may quote damaged text, and a damaged length may be huge.
BAD_READ = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_BYTES_A_ROW = 64  # fewer than any file has, with its indexes
_LONGEST_GAP = 20_000  # rows; more than lie under one inner page


class Reading:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        size = sum(each.stat().st_size for each in (path, Path(f"{path}-wal")) if each.exists())
        self._db, self._most_rows = db, size // _BYTES_A_ROW
        db.text_factory = lambda data: data.decode(errors="replace")
        self.is_whole = True

    def entries(self) -> Iterator[Entry]:
        """The format is told by the tables, since the number in a damaged file may be wrong."""
        self._db.execute("PRAGMA writable_schema = ON")  # SQLite then reads a file that is cut.
        names = {str(row.get("name")) for row in self.rows("sqlite_master")}
        if "entry" not in names:
            from garden_golf._store.old_formats import old_entries

            yield from old_entries(names, self.rows, self.sparing)
            return
        for row in self.rows("entry"):
            with self.sparing():
                yield from_json(tables.verified(row.get("checksum"), row.get("body")))

    @contextmanager
    def sparing(self) -> Iterator[None]:
        """What is damaged is left out, and the rest is read."""
        try:
            yield
        except DamageError:
            self.is_whole = False

    def rows(self, table: str) -> list[Entry]:
        """In the order of their rowids. Past a bad page, they are asked for one by one."""
        query, found = f"SELECT rowid AS place_in_file, * FROM {table} NOT INDEXED", {}
        with suppress(*BAD_READ):
            for row in islice(self._db.execute(query), self._most_rows):
                found[row[0]] = dict(row)
            return list(found.values())
        self.is_whole, last = False, 0
        for rowid in range(1, self._most_rows):
            if rowid not in found:
                with suppress(*BAD_READ):
                    if row := self._db.execute(f"{query} WHERE rowid = ?", (rowid,)).fetchone():
                        found[rowid] = dict(row)
            if rowid in found:
                last = rowid
            elif rowid - last > _LONGEST_GAP:
                break
        return [found[rowid] for rowid in sorted(found)]
