"""Which entries have changed, for a record in memory that something else keeps."""

import sqlite3


def watch(db: sqlite3.Connection) -> None:
    db.execute("CREATE TEMP TABLE changed (id)")
    for change in ("INSERT", "UPDATE"):
        db.execute(
            f"CREATE TEMP TRIGGER on_{change} AFTER {change} ON entry BEGIN"
            " INSERT INTO changed VALUES (new.id); END"
        )


def take(db: sqlite3.Connection) -> dict[str, str]:
    """The text of each entry that has changed since this was last asked, by id."""
    found = dict(db.execute("SELECT id, body FROM entry WHERE id IN (SELECT id FROM changed)"))
    db.execute("DELETE FROM changed")
    return found


def mark_all(db: sqlite3.Connection) -> None:
    db.execute("INSERT INTO changed SELECT id FROM entry")
