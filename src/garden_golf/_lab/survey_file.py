"""The survey's CSV file, which is also how an interrupted survey carries on.

Rows are appended in order, so the file is always a prefix of the result plus at most part of
one row. Each row states its settings; no cell holds any text that a user wrote. A file that a
spreadsheet has saved again is carried on with that program's separator and line ends.

The settings may end in a mark after a hyphen: the caddie's release, or for a user's player a
checksum that release 1.1.0 wrote. Neither makes it another survey.
"""

import codecs
import csv
import os
import pkgutil
import re
import stat
import zlib
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from garden_golf._lab.task import Batch, Task
from garden_golf._model.layout import ACE_PLACES, named_like
from garden_golf._model.rules import RULE_SETS
from garden_golf._support.checks import quoted
from garden_golf._support.errors import ArgumentError

_FORMAT = "v1"
_LONGEST_ROW = 200
_MOST_BLANK_LINES = 10_000  # beyond one for each row
_WHOLE = re.compile(r"(-?[0-9]+)(?:[.,]0{1,2})?")  # pandas writes 6.0 in a column that had a gap.
_DECIMAL = re.compile(r"-?[0-9]+(?:[.,][0-9]+)?(?:[eE]-[0-9]+)?")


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
    return " ".join([*words, "player" if task.method == "own" else task.method])


class SurveyFile:
    """Wraps a file that is open for reading and appending, and locks it until it is closed."""

    def __init__(self, file: BinaryIO, name: str, task: Task) -> None:
        from filelock import lock_descriptor

        self._file, self._name, self._task = file, name, task
        self._settings = settings_of(task)
        mark = r"(-[\w.+]*)?" if task.method in ("own", "caddie") else ""
        self._same_survey = re.compile(re.escape(self._settings) + mark).fullmatch
        if task.method == "caddie":
            self._settings += f"-{pkgutil.resolve_name('garden_golf:__version__')}"
        self._has_marks_of_others = False
        self._end, self._lacks = 0, b""
        score = "best" if task.method in ("best", "verdict") else "score"
        self._columns = ["deal", score, "cleared", "work", "settings"]
        self._separator, self._line_end, self._line = ",", "\n", 1
        if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            raise self._refusal("a survey needs an ordinary file, which it can read back")
        if not lock_descriptor(file.fileno(), blocking=False):
            raise self._refusal("another survey is writing to it")

    def finished_rows(self, deals: Sequence[int]) -> Iterator[tuple[float, int]]:
        """The score and work of each row so far. Reading changes nothing."""
        self._file.seek(0)
        self._line, blank = 1, 0
        header, usual = self._file.readline(_LONGEST_ROW), self._row_of(self._columns).encode()
        if usual.startswith(header) and header != usual:
            self._lacks = usual
            return
        self._read_header(header)
        due, self._end = iter(deals), len(header)
        self._lacks = b"" if header.endswith(b"\n") else self._line_end.encode()
        while line := self._file.readline(_LONGEST_ROW):
            self._line += 1
            cells = self._cells(line)
            if not any(cells):
                blank += 1
                if blank > _MOST_BLANK_LINES + self._line - blank:
                    raise self._refusal(f"it has over {_MOST_BLANK_LINES:,} empty lines")
                continue
            if not line.endswith(b"\n"):
                self._check_cut_row(cells, next(due, None))
                break
            row = self._read_row(cells, next(due, None))
            self._has_marks_of_others |= cells[-1] != self._settings
            self._end = self._file.tell()
            yield row

    @property
    def may_be_anothers(self) -> bool:
        """Whether the rows that were read need playing again. An exact answer has no author."""
        return self._task.method in ("own", "club") or self._has_marks_of_others

    def carried_on(
        self, batches: Iterator[Batch], deals: Sequence[int], again: int
    ) -> Iterator[Batch]:
        """Passes the batches on. Their first `again` scores must be those of the rows so far, and
        only then is the file changed: the rest are added to it."""
        rows = self.finished_rows(deals)
        if not again:
            self._trim()
        for batch in batches:
            old = min(again, len(batch.deals))
            for number, score, (written, _) in zip(
                batch.deals[:old], batch.scores, rows, strict=False
            ):
                if score != written:
                    raise self._refusal(
                        f"it has other settings, or another player's rows: deal {number} has the "
                        f"score {written} there, and this player scores {score}"
                    )
            again -= old
            if old and not again:
                self._trim()
            self._append(batch, old)
            yield batch

    def _trim(self) -> None:
        """Cuts off what follows the last whole row."""
        self._file.truncate(self._end)
        self._write(self._lacks)

    def _append(self, batch: Batch, first: int) -> None:
        cells = {score: self._separator.join(self._figures(score)) for score in set(batch.scores)}
        gap, ending = self._separator, self._settings + self._line_end
        rows = [
            f"{number}{gap}{cells[score]}{gap}{work}{gap}{ending}"
            for number, score, work in zip(batch.deals, batch.scores, batch.work, strict=True)
        ]
        self._write("".join(rows[first:]).encode())

    def _figures(self, score: float) -> tuple[str, str]:
        """The cells for the score and for clearing."""
        if self._task.is_perfect:
            figure = f"{score:.5f}".replace(".", "," if self._separator == ";" else ".")
            return (figure, "") if self._task.method == "perfect" else ("", figure)
        return "" if self._task.method == "verdict" else str(score), str(score <= 0).lower()

    def _row_of(self, cells: list[str]) -> str:
        return self._separator.join(cells) + self._line_end

    def _read_header(self, header: bytes) -> None:
        if header.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"d\0e\0" in header:
            raise self._refusal("it is saved as UTF-16; save it as CSV in UTF-8")
        if b"\r" in header.rstrip(b"\r\n"):
            raise self._refusal("its lines end as on an old Macintosh; save it as CSV in UTF-8")
        self._separator = max(",;\t", key=lambda mark: header.count(mark.encode()))
        self._line_end = "\r\n" if header.endswith(b"\r\n") else "\n"
        columns = [cell.lower() for cell in self._cells(header.removeprefix(codecs.BOM_UTF8))]
        if columns == self._columns:
            return
        if not {"deal", "settings", "cleared"} & {*columns}:
            raise self._refusal("its first line is not the header of a survey")
        if columns[1:] == self._columns and columns[0] in ("", "unnamed: 0"):
            raise self._refusal("pandas has added its index as a column; save with index=False")
        if columns[:1] + columns[2:] == self._columns[:1] + self._columns[2:]:
            raise self._refusal(
                f"it has other settings: a column {quoted(columns[1])}, not `{self._columns[1]}`"
            )
        raise self._refusal(
            f"its columns are {quoted(','.join(columns))}, and must be `{','.join(self._columns)}`"
        )

    def _cells(self, line: bytes) -> list[str]:
        """Without the empty ones that a spreadsheet may add at the end."""
        text = line.decode("utf-8", "replace").rstrip("\r\n\x1a")
        if len(line) >= _LONGEST_ROW or "\r" in text:
            raise self._refusal(f"line {self._line} is not a row of a survey")
        row = next(csv.reader([text], delimiter=self._separator, skipinitialspace=True))
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        return cells

    def _check_cut_row(self, cells: list[str], due: int | None) -> None:
        """The last line has no end, and is written again if it could be the next row."""
        if len(cells) == len(self._columns) and self._settings.startswith(cells[-1]):
            self._read_row([*cells[:-1], self._settings], due)
        elif len(cells) >= len(self._columns):
            self._read_row(cells, due)
        elif due is None or not str(due).startswith(cells[0]):
            raise self._refusal(f"line {self._line} is not a row of this survey")

    def _read_row(self, cells: list[str], due: int | None) -> tuple[float, int]:
        if len(cells) > len(self._columns):
            raise self._refusal(f"line {self._line} has more cells than the header")
        if len(cells) < len(self._columns):
            raise self._bad_cell("", "settings", "the survey's")
        number, figure, cleared, work, settings = cells
        if settings != self._settings and not self._same_survey(settings):
            theirs = re.sub(r"[^\w -]", "?", settings)
            raise self._refusal(
                f"it has other settings: line {self._line} has `{theirs}`, not `{self._settings}`"
            )
        if number != str(due):
            self._check_deal(number, due)
        return self._read_score(figure, cleared), self._whole(work, "work", 0, 2**64)

    def _check_deal(self, cell: str, due: int | None) -> None:
        if re.fullmatch(r"[0-9.,]+[eE]\+?[0-9]+", cell):
            raise self._refusal(
                f"line {self._line}: the deal is written {cell}, which loses digits"
            )
        if self._whole(cell, "deal", 1, 10**21) != due:
            wanted = "has ended" if due is None else f"has deal {due}"
            raise self._refusal(
                f"line {self._line} has deal {cell} where this survey {wanted}: it is from another "
                "range of deals, or rows have been sorted, added or removed"
            )

    def _read_score(self, figure: str, cleared: str) -> float:
        layout, method, column = self._task.layout, self._task.method, self._columns[1]
        if method == "perfect":
            return self._decimal(figure, column, -layout.stock_size, layout.places)
        if method == "perfect-clear":
            return self._decimal(cleared, "cleared", 0, 1)
        verdict = cleared.lower()
        if verdict not in ("true", "false"):
            raise self._bad_cell(cleared, "cleared", "true or false")
        if method == "verdict":
            return int(verdict == "false")
        score = self._whole(figure, column, -layout.stock_size, layout.places)
        if (score <= 0) != (verdict == "true"):
            raise self._refusal(f"line {self._line}: `{column}` and `cleared` disagree")
        return score

    def _whole(self, cell: str, column: str, low: int, high: int) -> int:
        found = _WHOLE.fullmatch(cell)
        if not found or not low <= int(found[1]) <= high:
            raise self._bad_cell(cell, column, "a whole number that a survey could write there")
        return int(found[1])

    def _decimal(self, cell: str, column: str, low: int, high: int) -> float:
        if not _DECIMAL.fullmatch(cell) or not low <= float(cell.replace(",", ".")) <= high:
            raise self._bad_cell(cell, column, f"a number from {low} to {high}")
        return float(cell.replace(",", "."))

    def _bad_cell(self, cell: str, column: str, wanted: str) -> ArgumentError:
        fault = f"is {quoted(cell)}, not {wanted}" if cell else "is empty"
        return self._refusal(f"line {self._line}: the cell `{column}` {fault}")

    def _write(self, data: bytes) -> None:
        self._file.write(data)
        self._file.flush()

    def _refusal(self, cause: str) -> ArgumentError:
        return ArgumentError(f"{self._name}: {cause}; the file was left as it is")
