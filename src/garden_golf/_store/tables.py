"""Entries in SQLite, each with a checksum."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from garden_golf._store.entries import FORMAT, Entry
from garden_golf._store.index import INDEX, index_round
from garden_golf._store.merging import merged
from garden_golf._store.shapes import DamageError, to_json

# The copy has no more than this, since it is asked no questions.
ENTRIES = (
    "CREATE TABLE entry (id TEXT PRIMARY KEY, checksum, body)",
    "CREATE INDEX entry_checksum ON entry (checksum, id)",
)
SCHEMA = ENTRIES + INDEX


def create_tables(db: sqlite3.Connection, schema: Iterable[str]) -> None:
    db.executescript(f"BEGIN; {';'.join(schema)}; PRAGMA user_version = {FORMAT}; COMMIT")


@contextmanager
def transaction(db: sqlite3.Connection, writes: bool) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield


def totals(db: sqlite3.Connection) -> tuple[object, ...]:
    """These are the same if the entries are."""
    return tuple(db.execute("SELECT count(*), total(checksum) FROM entry").fetchone())


def verified(checksum: object, body: object) -> str:
    if not isinstance(body, str) or zlib.crc32(body.encode()) != checksum:
        raise DamageError("an entry does not match its checksum")
    return body


def bodies(db: sqlite3.Connection) -> Iterator[str]:
    return (verified(*row) for row in db.execute("SELECT checksum, body FROM entry ORDER BY id"))


def some_bodies(db: sqlite3.Connection, count: int) -> Iterator[str]:
    """Up to `count` in a row, from a random place."""
    query = """SELECT checksum, body FROM entry
        WHERE rowid > (SELECT abs(random() % (max(rowid) + :n)) - :n FROM entry) LIMIT :n"""
    return (verified(*row) for row in db.execute(query, {"n": count}))


def find(db: sqlite3.Connection, entry_id: str) -> Entry | None:
    row = db.execute("SELECT checksum, body FROM entry WHERE id = ?", (entry_id,)).fetchone()
    return json.loads(verified(*row)) if row else None


def get(db: sqlite3.Connection, entry_id: str) -> Entry:
    """One that another table names."""
    if (entry := find(db, entry_id)) is None or entry["id"] != entry_id:
        raise DamageError("an entry is missing")
    return entry


def merge(db: sqlite3.Connection, entry: Entry) -> dict[str, str]:
    """Returns the text of each entry that comes of it, by id. What `entry` has become is last."""
    old = find(db, entry["id"])
    new, branch, is_branch = merged(old, entry) if old else (entry, None, False)
    body = to_json(new)
    if new != old:
        _write(db, new, body, old)
    kept, split_off = {new["id"]: body}, merge(db, branch) if branch else {}
    return kept | split_off if is_branch else split_off | kept


def merge_all(db: sqlite3.Connection, entries: Iterable[Entry]) -> None:
    with transaction(db, writes=True):
        for entry in entries:
            merge(db, entry)


def carry(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Merge into `target` all that `source` has otherwise. It is quick if they are alike."""
    if totals(source) != totals(target):
        listing = "SELECT id, checksum FROM entry"
        known = dict(target.execute(listing))
        if news := [key for key, checksum in source.execute(listing) if known.get(key) != checksum]:
            merge_all(target, (get(source, key) for key in sorted(news, key=str)))


def _write(db: sqlite3.Connection, entry: Entry, body: str, old: Entry | None) -> None:
    values = (zlib.crc32(body.encode()), body, entry["id"])
    if old:  # It keeps its rowid, by which it can be found in a damaged file.
        db.execute("UPDATE entry SET checksum = ?, body = ? WHERE id = ?", values)
    else:
        db.execute("REPLACE INTO entry (checksum, body, id) VALUES (?, ?, ?)", values)
    is_indexed = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'card'").fetchall()
    if is_indexed and "holes" in entry:
        index_round(db, entry, old)
