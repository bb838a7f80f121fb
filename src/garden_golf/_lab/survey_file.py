"""The survey's CSV file, which is also how an interrupted survey carries on.

A file has a series of rows for each task. Rows are only appended, and each series is in the order
of the deals, so the file is always part of the result plus at most part of one row. The cell
`settings` says which series a row is of; the names before it are only for the reader.

A file keeps the form that it has: its version, and the separator and line ends of a spreadsheet
that has saved it again. Version 1 has no names, and one series.
"""

import codecs
import csv
import io
import os
import pkgutil
import re
import stat
import warnings
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from garden_golf._lab.task import Batch, Task
from garden_golf._model.layout import ACE_PLACES, Layout, named_like
from garden_golf._model.rules import RULE_SETS
from garden_golf._support.checks import printable, quoted
from garden_golf._support.errors import ArgumentError
from garden_golf._support.textfile import StrPath, as_path, name_of

_NAMES = ["layout", "rules", "player"]
_RIVAL = "v2 against "
_LONGEST_NAME = 100
_LONGEST_ROW = 2000
_MOST_BLANK_LINES = 10_000  # beyond one for each row
# Beside perfect play's chances they are numbers, so that pandas finds one type in the column.
_VERDICTS = {"true": True, "1": True, "1.0": True, "false": False, "0": False, "0.0": False}
_WHOLE = re.compile(r"(-?[0-9]+)(?:[.,]0{1,2})?")  # pandas writes 6.0 in a column that had a gap.
_DECIMAL = re.compile(r"-?[0-9]+(?:[.,][0-9]+)?(?:[eE]-[0-9]+)?")


@contextmanager
def opened(path: StrPath, tasks: Sequence[Task], deals: Sequence[int]) -> Iterator["SurveyFile"]:
    from filelock import FileLock, Timeout

    with as_path(path).open("a+b") as file:
        if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            raise _refusal(path, "a survey needs an ordinary file, which it can read back")
        real = Path(path).resolve()
        lock = real.with_name(f".{real.name}.survey-lock")
        try:
            held = FileLock(lock).acquire(blocking=False)
        except Timeout:
            raise _refusal(path, "another survey is writing to it") from None
        with held:
            try:
                yield SurveyFile(file, path, tasks, deals)
            finally:
                with suppress(OSError):  # On Windows, filelock removes it.
                    lock.unlink()


class _Series:
    """What marks the rows of one task."""

    def __init__(self, task: Task, version: int) -> None:
        rules, named = task.rules, named_like(task.layout)
        tables = (name for name, known in RULE_SETS.items() if known.table == rules.table)
        words = [next(tables, f"rules-{_checksum([*map(sorted, rules.table)])}")]
        words += ["must-play"] * rules.must_play + ["no-stock-bonus"] * (not rules.stock_bonus)
        words.append("player" if task.method == "own" else task.method)
        if task.is_rival and task.method == "own":  # A file may have any number of those.
            words.append(_checksum(task.name))
        head, tail = _RIVAL if task.is_rival else f"v{version} ", " ".join(words)
        # A later release may have a name for the layout.
        layouts = [*([named.name] if named else []), f"layout-{_checksum(_shape_of(task.layout))}"]
        self._forms = [f"{head}{layout} {tail}" for layout in layouts]
        self._may_have_mark = task.method in ("own", "caddie")
        self.settings = self._forms[0]
        if task.method == "caddie":
            self.settings += f"-{pkgutil.resolve_name('garden_golf:__version__')}"
        self.may_be_anothers = task.method in ("own", "club")  # An exact answer has no author.

    def has(self, settings: str) -> bool:
        """They may end in a mark: the caddie's release, or a checksum that release 1.1.0 wrote."""
        unmarked = re.sub(r"-[\w.+]*$", "", settings) if self._may_have_mark else settings
        return settings in self._forms or unmarked in self._forms

    def begins(self, text: str) -> bool:
        return any(form.startswith(text) for form in self._forms) or self.has(text)


class SurveyFile:
    """Wraps a file that is open for reading and appending. A task is known by its index."""

    def __init__(
        self, file: BinaryIO, path: StrPath, tasks: Sequence[Task], deals: Sequence[int]
    ) -> None:
        self._file, self._path, self._deals = file, path, deals
        self._separator, self._line_end, self._line = ",", "\n", 1
        self._columns = _columns_for(tasks)
        self._is_trimmed = False
        file.seek(0)
        header, usual = file.readline(_LONGEST_ROW), self._row_of(self._columns).encode()
        if usual.startswith(header) and header != usual:
            self._end, self._lacks = 0, usual
        else:
            self._read_header(header, tasks)
            self._end = len(header)
            self._lacks = b"" if header.endswith(b"\n") else self._line_end.encode()
        self._start = len(header)
        version = 2 if _NAMES[0] in self._columns else 1
        self._tasks = dict(enumerate(tasks))
        for index, task in enumerate(tasks):
            if index and (version == 1 or (self._columns[1] == "best" and task.name != "solver")):
                if not task.is_rival:
                    raise self._refusal("it is of an older kind, which holds one rule set")
                del self._tasks[index]
        if len(self._tasks) < len(tasks):
            notice = f"{name_of(path)} was begun for one player; a new file would keep both"
            warnings.warn(notice, stacklevel=1)
        self._has_chances = any(task.method == "perfect-clear" for task in self._tasks.values())
        self._series = {index: _Series(task, version) for index, task in self._tasks.items()}

    def rows(self) -> Iterator[tuple[int, float, int]]:
        """The task, score and work of each row so far. Reading changes nothing."""
        self._file.seek(self._start)
        self._line, blank = 1, 0
        deals = {index: iter(self._deals) for index in self._series}
        due = {index: next(each, None) for index, each in deals.items()}
        known: dict[str, int | None] = {s.settings: index for index, s in self._series.items()}
        while line := self._file.readline(_LONGEST_ROW):
            self._line += 1
            cells = self._cells(line)
            if not any(cells):
                blank += 1
                if blank > _MOST_BLANK_LINES + self._line - blank:
                    raise self._refusal(f"it has over {_MOST_BLANK_LINES:,} empty lines")
                continue
            if not line.endswith(b"\n"):
                self._check_cut_row(cells, due, None in known.values())
                break
            if len(cells) != len(self._columns) or cells[-1] not in known:
                known[cells[-1]] = self._series_of(cells)
            self._end = max(self._end, self._file.tell())
            if (index := known[cells[-1]]) is not None:
                score, work = self._read_row(self._tasks[index], cells, due[index])
                due[index] = next(deals[index], None)
                yield index, score, work

    def may_be_anothers(self, index: int) -> bool:
        """Whether the rows that were read need playing again."""
        return index in self._series and self._series[index].may_be_anothers

    def carried_on(self, index: int, batches: Iterator[Batch], again: int) -> Iterator[Batch]:
        """Passes the batches on. Their first `again` scores must be those of the rows so far, and
        only then is the file changed: the rest are added to it."""
        scores = (score for of, score, _ in self.rows() if of == index)
        for batch in batches:
            old = min(again, len(batch.deals))
            for number, score, written in zip(
                batch.deals[:old], batch.scores, scores, strict=False
            ):
                if score != written:
                    raise self._refusal(
                        f"it has other settings, or another player's rows: deal {number} has the "
                        f"score {written} there, and this player scores {score}"
                    )
            again -= old
            if old < len(batch.deals) and index in self._series:
                self._append(index, batch, old)
            yield batch

    def _append(self, index: int, batch: Batch, first: int) -> None:
        task, gap = self._tasks[index], self._separator
        if not self._is_trimmed:  # of whatever follows the last whole row
            self._file.truncate(self._end)
            self._file.write(self._lacks)
            self._is_trimmed = True
        names = [task.layout.name, str(task.rules), task.name] * (_NAMES[0] in self._columns)
        ending = self._row_of([*map(_as_text, names), self._series[index].settings])
        cells = {score: gap.join(self._figures(task, score)) for score in set(batch.scores)}
        rows = [
            f"{number}{gap}{cells[score]}{gap}{work}{gap}{ending}"
            for number, score, work in zip(batch.deals, batch.scores, batch.work, strict=True)
        ]
        self._file.write("".join(rows[first:]).encode())
        self._file.flush()

    def _figures(self, task: Task, score: float) -> tuple[str, str]:
        """The cells for the score and for clearing."""
        if task.is_perfect:
            figure = f"{score:.5f}".replace(".", "," if self._separator == ";" else ".")
            return (figure, "") if task.method == "perfect" else ("", figure)
        cleared = str(int(score <= 0) if self._has_chances else score <= 0).lower()
        return "" if task.method == "verdict" else str(score), cleared

    def _row_of(self, cells: list[str]) -> str:
        text = io.StringIO()
        csv.writer(text, delimiter=self._separator, lineterminator=self._line_end).writerow(cells)
        return text.getvalue()

    def _read_header(self, header: bytes, tasks: Sequence[Task]) -> None:
        if header.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"d\0e\0" in header:
            raise self._refusal("it is saved as UTF-16; save it as CSV in UTF-8")
        if b"\r" in header.rstrip(b"\r\n"):
            raise self._refusal("its lines end as on an old Macintosh; save it as CSV in UTF-8")
        self._separator = max(",;\t", key=lambda mark: header.count(mark.encode()))
        self._line_end = "\r\n" if header.endswith(b"\r\n") else "\n"
        columns = [cell.lower() for cell in self._cells(header.removeprefix(codecs.BOM_UTF8))]
        alone = _columns_for(tasks[:1])
        forms = [self._columns, alone, [column for column in alone if column not in _NAMES]]
        if alone[1] == "best":  # It may have had a rival.
            forms.append([alone[0], "score", *alone[2:]])
        if columns in forms:
            self._columns = columns
            return
        if not {"deal", "settings", "cleared"} & {*columns}:
            raise self._refusal("its first line is not the header of a survey")
        if columns[1:] in forms and columns[0] in ("", "unnamed: 0"):
            raise self._refusal("pandas has added its index as a column; save with index=False")
        if any(columns[:1] + columns[2:] == form[:1] + form[2:] for form in forms):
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

    def _check_cut_row(self, cells: list[str], due: dict[int, int | None], others: bool) -> None:
        """The last line has no end, and is dropped if it could be the next row of a series."""
        if len(cells) < len(self._columns):
            begun = any(str(number).startswith(cells[0]) for number in due.values() if number)
            if not (begun or (others and cells[0].isdigit())):
                raise self._refusal(f"line {self._line} is not a row of this survey")
            return
        fitting = [index for index, each in self._series.items() if each.begins(cells[-1])]
        if len(cells) == len(self._columns) and others and _RIVAL.startswith(cells[-1]):
            return
        if len(cells) > len(self._columns) or not fitting:
            self._series_of(cells)
        elif not any(str(due[index]) == cells[0] for index in fitting):
            self._check_deal(cells[0], due[fitting[0]])

    def _series_of(self, cells: list[str]) -> int | None:
        """None is for an earlier command's rival, whose rows stay as they are."""
        if len(cells) > len(self._columns):
            raise self._refusal(f"line {self._line} has more cells than the header")
        if len(cells) < len(self._columns):
            raise self._bad_cell("", "settings", "the survey's")
        for index, series in self._series.items():
            if series.has(cells[-1]):
                if self._tasks[index].method == "caddie" and cells[-1] != series.settings:
                    series.may_be_anothers = True
                return index
        if cells[-1].startswith(_RIVAL):
            return None
        theirs = re.sub(r"[^\w -]", "?", cells[-1][:_LONGEST_NAME])
        ours = " or ".join(f"`{series.settings}`" for series in self._series.values())
        raise self._refusal(f"it has other settings: line {self._line} has `{theirs}`, not {ours}")

    def _read_row(self, task: Task, cells: list[str], due: int | None) -> tuple[float, int]:
        number, figure, cleared, work = cells[:4]
        if number != str(due):
            self._check_deal(number, due)
        return self._read_score(task, figure, cleared), self._whole(work, "work", 0, 2**64)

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

    def _read_score(self, task: Task, figure: str, cleared: str) -> float:
        layout, method, column = task.layout, task.method, self._columns[1]
        if method == "perfect":
            return self._decimal(figure, column, -layout.stock_size, layout.places)
        if method == "perfect-clear":
            return self._decimal(cleared, "cleared", 0, 1)
        verdict = _VERDICTS.get(cleared.lower().replace(",", "."))
        if verdict is None:
            raise self._bad_cell(cleared, "cleared", "true or false")
        if method == "verdict":
            return int(not verdict)
        score = self._whole(figure, column, -layout.stock_size, layout.places)
        if (score <= 0) != verdict:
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

    def _refusal(self, cause: str) -> ArgumentError:
        return _refusal(self._path, cause, self._is_trimmed)


def _refusal(path: StrPath, cause: str, is_changed: bool = False) -> ArgumentError:
    state = "none of its rows was changed" if is_changed else "the file was left as it is"
    return ArgumentError(f"{name_of(path)}: {cause}; {state}")


def _columns_for(tasks: Sequence[Task]) -> list[str]:
    score = "best" if all(task.name == "solver" for task in tasks) else "score"
    return ["deal", score, "cleared", "work", *_NAMES, "settings"]


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that begins as a formula does, wherever it splits the row."""
    return re.sub(r'(^|[,;])(?=[\s"]*[-+=@])', r"\1'", printable(name)[:_LONGEST_NAME])


def _shape_of(layout: Layout) -> tuple[object, ...]:
    covers = tuple(tuple(place - 1 for place in above) for above in layout.covers.values())
    shape = covers, layout.starts_pile, layout.face_down, ACE_PLACES.index(layout.ace_of_spades)
    cards = layout.packs, layout.jokers, layout.stock
    return shape if cards == (1, 0, None) else (*shape, *cards)


def _checksum(value: object) -> str:
    return f"{zlib.crc32(str(value).encode()):08x}"
