"""Carrying over all that can be read from a file that is old or damaged."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from garden_golf._game.hole import Event
from garden_golf._game.store import format_1, rows
from garden_golf._game.store.coaching import read_puzzle
from garden_golf._game.store.schema import TABLES, DamageError, Row, insert
from garden_golf._game.terms import Terms
from garden_golf._model.position import deal

# Replaying every row of a long record would take minutes. Older ones are checked as they are used.
_REPLAYED = 100
_FARTHEST_SKIP = 1 << 40
_SHORT_SKIPS = 200

_LOSSES = {
    "result": ("finished hole", "finished holes"),
    "round": ("round's card", "rounds' cards"),
    "hole": ("hole's moves", "holes' moves"),
    "setting": ("setting", "settings"),
    "attempt": ("rated hole", "rated holes"),
    "puzzle": ("mistake to practise", "mistakes to practise"),
}
_FORMAT_1_TABLES = {"settings": "setting", "results": "result", "holes": "hole", "rounds": "round"}


class Salvage:
    """`lost` counts rows by table, and `gaps` has the tables that could be read only in part."""

    def __init__(self, source: sqlite3.Connection, suspect: object = None) -> None:
        self._source, self._suspect = source, suspect
        self.lost: Counter[str] = Counter()
        self.gaps: set[str] = set()

    def carry_to(self, target: sqlite3.Connection, version: int) -> None:
        self._source.text_factory = lambda data: data.decode(errors="replace")
        try:
            for table, row in self._rows(version):
                try:
                    if row is None:
                        raise DamageError("a row makes no sense")
                    insert(target, table, row)
                except (sqlite3.IntegrityError, DamageError):
                    self.lost[table] += 1
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
                        raise
                    self.gaps.add(table)  # Its columns are not ours.
        finally:
            self._source.text_factory = str
        for table in TABLES:
            self._check(target, table)

    def losses_in_words(self) -> str:
        parts = [
            f"{count:,} {_LOSSES[table][count > 1]}"
            for table, count in self.lost.items()
            if table not in self.gaps
        ]
        parts += [f"some {_LOSSES[table][1]}" for table in _LOSSES if table in self.gaps]
        if len(self.gaps) >= len(_FORMAT_1_TABLES):
            return "Little or nothing could be read from it."
        return f"Lost: {', '.join(parts)}. The rest is safe." if parts else "Nothing was lost."

    def _rows(self, version: int) -> format_1.Carried:
        if version == 1:
            return format_1.converted_rows(self._read_table)
        return ((table, row) for table in TABLES for row in self._read_table(table))

    def _read_table(self, table: str) -> Iterator[Row]:
        """Every row that can be reached, stepping over pages that cannot be read."""
        last, skip = -1, 0
        while skip < _FARTHEST_SKIP:
            # Python reads a row ahead, so after a fault they are asked for one at a time.
            limit = "LIMIT 1" if skip or self.gaps else ""
            query = f"SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid > ? {limit}"
            try:
                found = False
                for row in self._source.execute(query, (last + max(skip - 1, 0),)):
                    last, skip, found = row[0], 0, True
                    yield dict(zip(row.keys()[1:], row[1:], strict=True))
                if not found:
                    return
            except sqlite3.DatabaseError:
                self.gaps.add(_FORMAT_1_TABLES.get(table, table))
                skip = skip + 1 if skip < _SHORT_SKIPS else 2 * skip

    def _check(self, target: sqlite3.Connection, table: str) -> None:
        """Drop or mend the rows that SQLite accepts but the game cannot."""
        if table == "setting":
            return
        for (key,) in target.execute(f"SELECT DISTINCT terms FROM {table}").fetchall():
            try:
                if key:
                    rows.read_terms(key)
            except DamageError:
                gone = target.execute(f"DELETE FROM {table} WHERE terms = ?", (key,))
                self.lost[table] += gone.rowcount
        order = "touched" if table == "round" else "rowid"
        latest = f"SELECT id FROM {table} ORDER BY {order} DESC LIMIT {_REPLAYED}"
        query = f"SELECT * FROM {table} WHERE id = ? OR id IN ({latest})"
        for row in target.execute(query, (self._suspect,)).fetchall():
            try:
                self._check_row(target, table, row)
            except DamageError:
                target.execute(f"DELETE FROM {table} WHERE id = ?", (row["id"],))
                self.lost[table] += 1

    def _check_row(self, target: sqlite3.Connection, table: str, row: Row) -> None:
        if table == "puzzle":
            read_puzzle(row)
        elif table == "attempt" and row["share"]:
            rows.read_line(row)
        elif table == "result":
            record = rows.read_hole_record(row)
            board = _readable_board(row, record.terms)
            target.execute("UPDATE result SET board = ? WHERE id = ?", (board, row["id"]))
        elif table == "round":
            rows.read_occasion(row)
            try:
                if row["card"] is not None:
                    rows.read_round(row)
            except DamageError:
                card = self._mended_card(row)
                target.execute("UPDATE round SET card = ? WHERE id = ?", (card, row["id"]))

    def _mended_card(self, row: Row) -> str | None:
        """Without a card a round cannot be resumed, but it stays in the record."""
        try:
            card, terms = json.loads(row["card"]), rows.read_terms(row["terms"])
            holes = card["holes"] = [self._mended_hole(hole, terms) for hole in card["holes"]]
            waiting = [index for index, hole in enumerate(holes) if not hole["result"]]
            card["index"] = min(waiting, default=len(holes) - 1)
            card["closed"] = bool(card["closed"]) and not waiting
            rows.read_round(dict(row) | {"card": json.dumps(card)})
        except (*rows.NONSENSE, DamageError):
            self.lost["round"] += 1
            return None
        return json.dumps(card)

    def _mended_hole(self, hole: dict[str, Any], terms: Terms) -> dict[str, Any]:
        """The least change that makes it readable: dealt again, replayed, or back on the tee."""
        choices = [hole]
        with suppress(*rows.NONSENSE):
            dealt = deal(int(hole["deal"]), layout=terms.layout)
            choices.append(hole | {"board": str(dealt)})
        for choice in choices:
            with suppress(*rows.NONSENSE):
                rows.read_hole(choice, terms)
                return choice
        self.lost["hole"] += 1
        blank = choices[-1] | {"name": str(hole["name"]), "penalty": 0}
        with suppress(*rows.NONSENSE):
            replayed = blank | {"events": f"{Event.UNRECORDED} {hole['result']['moves']}"}
            rows.read_hole(replayed, terms)
            return replayed
        return blank | {"events": Event.UNRECORDED, "best": None, "result": None}


def _readable_board(result: Row, terms: Terms) -> str | None:
    """A result without a board keeps its score, and cannot be reviewed."""
    boards = [result["board"]]
    with suppress(*rows.NONSENSE):
        boards.append(str(deal(int(result["deal"]), layout=terms.layout)))
    for board in boards:
        with suppress(DamageError):
            rows.read_finished_line(dict(result) | {"board": board})
            return str(board)
    return None
