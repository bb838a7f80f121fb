"""Which layout a board's rows make."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from garden_golf._boards.blank_lines import (
    blanks_around,
    could_have_been_played,
    with_empty_columns,
)
from garden_golf._boards.scanning import Row, Scan, ScanError
from garden_golf._model.layout import TOLD_BY_SHAPE, Layout, text_rows

_NUMBERS = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen"
)


class ShapeError(ScanError):
    """The rows make no layout."""


class Shape(NamedTuple):
    layout: Layout
    rows: list[Row]
    blanks: tuple[int, ...] = ()  # the lines that were read as empty columns


def find_shape(scan: Scan, wanted: Layout | None) -> Shape:
    layouts = [wanted] if wanted else list(TOLD_BY_SHAPE)
    if not wanted and scan.stock and scan.stock.cards:
        layouts = [layout for layout in layouts if layout.stock_size]
    shapes = [shape for layout in layouts if (shape := _as_shape_of(layout, scan))]
    fitting = [shape for shape in shapes if not _overfull(shape)]
    if scan.blank_lines:
        fitting = _with_outer_blanks(scan, layouts, fitting)
    if len(fitting) > 1:
        raise _ambiguity(fitting)
    if fitting:
        return fitting[0]
    if not scan.rows:
        raise ShapeError("there are no columns of cards here")
    raise next(filter(None, map(_overfull, shapes)), None) or _wrong_shape(scan, layouts)


@lru_cache(maxsize=16)
def row_sizes(layout: Layout) -> tuple[int, ...]:
    """How many cards each line of a full table has."""
    return tuple(map(len, layout.columns or text_rows(layout)))


def _as_shape_of(layout: Layout, scan: Scan) -> Shape | None:
    rows, sizes = scan.rows, tuple([len(row.cards) for row in scan.rows])
    if not layout.columns:
        if len(row_sizes(layout)) == 1:  # One long line may have been folded anywhere.
            sizes = (sum(sizes) or len(rows),)
        return Shape(layout, rows) if sizes == row_sizes(layout) else None
    count = len(layout.columns)
    if len(rows) == count:
        return Shape(layout, rows)
    is_across = set(sizes) == {count} and rows[0].label in ("", "row")
    if is_across and set(row_sizes(layout)) == {len(rows)}:
        as_they_lie = [Row(rows[0].line, [row.cards[i] for row in rows]) for i in range(count)]
        return Shape(layout, as_they_lie)
    among = blanks_around(scan)[1] if scan.blank_lines else []
    return _filled(layout, scan, among) if len(rows) + len(among) == count else None


def _filled(layout: Layout, scan: Scan, blanks: list[int]) -> Shape:
    return Shape(layout, with_empty_columns(scan, blanks), tuple(blanks))


def _with_outer_blanks(scan: Scan, layouts: list[Layout], plain: list[Shape]) -> list[Shape]:
    """Adds the readings in which the first or last columns are blank lines."""
    above, among, below = blanks_around(scan)
    lines = len(above) + len(scan.rows) + len(among) + len(below)
    layouts = [layout for layout in layouts if layout.stock_size or not scan.stock]
    more = [shape for layout in layouts for shape in _outer_readings(layout, scan)]
    exact = [shape for shape in plain + more if len(shape.rows) == lines and shape.layout.columns]
    is_double_spaced = len(among) > 1 and all(b.line - a.line == 2 for a, b in pairwise(scan.rows))
    # PySolFC writes a line for each column, and no other.
    if scan.like_pysol and exact and not (plain and is_double_spaced):
        return exact
    if scan.like_pysol and among and not scan.marks_columns and plain and not plain[0].blanks:
        # The blank lines may be columns after all, with the last ones trimmed away.
        longer = [layout for layout in layouts if len(layout.columns) > lines]
        rivals = [_filled(layout, scan, above + among + below) for layout in longer]
        more += [shape for shape in rivals if _is_possible(shape, scan)]
    return plain + more


def _outer_readings(layout: Layout, scan: Scan) -> Iterator[Shape]:
    above, among, below = blanks_around(scan)
    lacking = len(layout.columns) - len(scan.rows) - len(among)
    if lacking <= 0:
        return
    for first in range(max(lacking - len(below), 0), min(lacking, len(above)) + 1):
        blanks = above[len(above) - first :] + among + below[: lacking - first]
        if _is_possible(shape := _filled(layout, scan, blanks), scan):
            yield shape


def _is_possible(shape: Shape, scan: Scan) -> bool:
    return not _overfull(shape) and could_have_been_played(scan, shape.layout)


def _ambiguity(shapes: list[Shape]) -> ScanError:
    titles = list(dict.fromkeys(shape.layout.title for shape in shapes))
    line = min(shape.rows[0].line for shape in shapes)
    if len(titles) > 1:
        return ScanError(
            f"this could be {' or '.join(titles)}, as its blank lines are empty columns or not; "
            "write `:` for an empty column, or name the layout with --layout",
            line,
        )
    return ScanError(
        f"there are more blank lines than empty columns, so the columns of this {titles[0]} "
        "board could be numbered in more than one way; write `:` for an empty column",
        line,
    )


def _overfull(shape: Shape) -> ScanError | None:
    for row, places in zip(shape.rows, shape.layout.columns, strict=False):
        if len(row.cards) > len(places):
            return ScanError(
                f"this {shape.layout.unit} has {len(row.cards)} cards where "
                f"{shape.layout.title} has at most {len(places)}",
                row.line,
            )
    return None


def _wrong_shape(scan: Scan, layouts: list[Layout]) -> ShapeError:
    rows = scan.rows
    lengths = ", ".join(str(len(row.cards)) for row in rows[:20])
    widening = len(rows) <= 5 and len(rows[-1].cards) > 7
    for layout in layouts:
        if len(text_rows(layout)) > 1 and (widening or len(layouts) == 1):
            wanted = ", ".join(str(len(row)) for row in text_rows(layout))
            return ShapeError(
                f"the rows have {lengths} places where {layout.title} has {wanted}; "
                "write `--` for a card that has gone",
                rows[0].line,
            )
    in_columns = [layout for layout in layouts if layout.columns]
    if not in_columns:
        return ShapeError(f"the layout has {layouts[0].places} places, not {lengths}", rows[0].line)
    layout = min(in_columns, key=lambda layout: abs(len(layout.columns) - len(rows)))
    count = len(layout.columns)
    cause = (
        f"{_spelled(len(rows))} column{'s' if len(rows) > 1 else ''} where {layout.title} has "
        f"{_spelled(count)} ({len(rows)} of {count})"
    )
    depth = len(layout.columns[0])
    if len(rows[0].cards) == count > depth:
        as_it_lies = f"{_spelled(depth)} rows of {_spelled(count)}"
        cause += f"; only a full table can be typed as {as_it_lies}"
    elif len(rows) < count:
        cause += "; write `:` for an empty column"
        skipped = [line for line in scan.titles if line > rows[0].line]
        cause += f" (line {skipped[0]} was read as a title)" if skipped else ""
    # Among too many, the likeliest intruder is a row that is not a full column.
    odd = [row for row in rows if len(row.cards) != depth]
    return ShapeError(cause, (odd[0] if odd and len(rows) > count else rows[-1]).line)


def _spelled(number: int) -> str:
    words = _NUMBERS.split()
    return words[number] if number < len(words) else str(number)
