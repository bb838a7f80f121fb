"""The survey's CSV file, which is also how an interrupted survey carries on.

Rows are appended in order, so the file is always a prefix of the result plus at most part of
one row. Each row states its settings; no cell holds any text that a user wrote.
"""

import re
import zlib
from collections.abc import Iterator
from typing import BinaryIO

from garden_golf._lab.batches import Batch, Task
from garden_golf._model.layout import ACE_PLACES, named_like
from garden_golf._model.rules import RULE_SETS
from garden_golf._support.errors import ArgumentError

_FORMAT = "v1"
_LONGEST_ROW = 200
_ROW = re.compile(r"([0-9]+),(-?[0-9]{1,2}|),(true|false),([0-9]+),(.*)")


def settings_of(task: Task) -> str:
    layout, rules = task.layout, task.rules
    named = named_like(layout)
    tables = [name for name, known in RULE_SETS.items() if known.table == rules.table]
    covers = tuple(tuple(place - 1 for place in above) for above in layout.covers.values())
    shape = (covers, layout.starts_pile, layout.face_down, ACE_PLACES.index(layout.ace_of_spades))
    words = [
        _FORMAT,
        named.name if named else f"layout-{zlib.crc32(str(shape).encode()):08x}",
        tables[0]
        if tables
        else f"rules-{zlib.crc32(str([*map(sorted, rules.table)]).encode()):08x}",
    ]
    if rules.must_play:
        words.append("must-play")
    if not rules.stock_bonus:
        words.append("no-stock-bonus")
    return " ".join([*words, task.method])


class SurveyFile:
    """Wraps a file that is open for reading and appending, and locks it until it is closed."""

    def __init__(self, file: BinaryIO, name: str, task: Task) -> None:
        from filelock import lock_descriptor

        self._file, self._name, self._task = file, name, task
        self._settings = settings_of(task)
        score = "best" if task.method in ("best", "verdict") else "score"
        self._header = f"deal,{score},cleared,work,settings\n".encode()
        if not lock_descriptor(file.fileno(), blocking=False):
            raise self._refusal("another survey is writing to it")

    def finished_rows(self, deals: range) -> Iterator[tuple[int, int]]:
        """The score and work of each row so far. Once all are read, the file can be added to."""
        self._file.seek(0)
        header = self._file.readline(_LONGEST_ROW)
        if header != self._header and self._header.startswith(header):
            self._file.truncate(0)
            self._write(self._header)
            return
        if header.replace(b"\r\n", b"\n") != self._header:
            raise self._refusal("it is not the output of a survey with these settings")
        expected, end = deals.start, len(header)
        while (line := self._file.readline(_LONGEST_ROW)).endswith(b"\n"):
            yield self._read_row(line, expected, deals)
            expected += 1
            end += len(line)
        start = f"{expected},".encode()
        if len(line) == _LONGEST_ROW or not start.startswith(line[: len(start)]):
            raise self._refusal(f"line {expected - deals.start + 2} is not a row of this survey")
        self._file.truncate(end)

    def append(self, batch: Batch) -> None:
        verdicts = self._task.method == "verdict"
        rows = [
            f"{number},{'' if verdicts else score},{'false' if score > 0 else 'true'},"
            f"{work},{self._settings}\n"
            for number, score, work in zip(batch.deals, batch.scores, batch.work, strict=True)
        ]
        self._write("".join(rows).encode())

    def _read_row(self, line: bytes, expected: int, deals: range) -> tuple[int, int]:
        where = f"line {expected - deals.start + 2}"
        row = _ROW.fullmatch(line.decode("ascii", "replace").rstrip("\r\n"))
        if row is None:
            raise self._refusal(f"{where} is not a row of a survey")
        if row[5] != self._settings:
            theirs = re.sub(r"[^\w -]", "?", row[5])
            raise self._refusal(f"it has other settings: `{theirs}`, not `{self._settings}`")
        if int(row[1]) != expected or expected >= deals.stop:
            raise self._refusal(
                f"it is from another range of deals: {where} has deal {row[1]}, "
                f"and this survey runs from {deals.start} to {deals.stop - 1}"
            )
        return int(row[2] or row[3] == "false"), int(row[4])

    def _write(self, data: bytes) -> None:
        self._file.write(data)
        self._file.flush()

    def _refusal(self, cause: str) -> ArgumentError:
        return ArgumentError(f"{self._name}: {cause}; the file was left as it is")
