"""Reading a board: from its lines of cards to a position."""

import warnings
from collections import defaultdict
from dataclasses import dataclass, replace

from garden_golf._boards.scanning import GONE, UNKNOWN, Row, Scan, ScanError, scan_board
from garden_golf._model.cards import RANK_NAMES, Card, rest_of_pack
from garden_golf._model.layout import (
    LAYOUTS,
    Layout,
    as_layout,
    text_rows,
)
from garden_golf._model.position import Position, all_cards
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import quoted
from garden_golf._support.errors import ArgumentError, BoardError
from garden_golf._support.textfile import StrPath, decode, name_of, read_limited

LARGEST_BOARD = 64 * 1024

_NUMBERS = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen"
)


@dataclass(frozen=True)
class Reading:
    position: Position
    warning: str | None


@dataclass(frozen=True)
class _Shape:
    layout: Layout
    rows: list[Row]
    warning: str | None = None


def parse_board(
    text: str | bytes, rules: Rules | str | None = None, *, layout: Layout | str | None = None
) -> Position:
    """Read board text, or Solvitaire's JSON. Raises BoardError, which names the line and cause.

    The board's shape tells its layout unless one is given, and the layout gives the default rules.
    """
    if not isinstance(text, str | bytes):
        raise ArgumentError(f"board text must be a string or bytes, not {quoted(text)}")
    return _warned(read_board(text, "", rules, layout))


def load_board(
    path: StrPath, rules: Rules | str | None = None, *, layout: Layout | str | None = None
) -> Position:
    """`parse_board` for a file."""
    return _warned(read_board_file(path, rules, layout))


def _warned(reading: Reading) -> Position:
    if reading.warning:
        warnings.warn(reading.warning, stacklevel=3)
    return reading.position


def read_board_file(
    path: StrPath, rules: Rules | str | None, layout: Layout | str | None
) -> Reading:
    return read_board(read_limited(path, LARGEST_BOARD, BoardError), name_of(path), rules, layout)


def read_board(
    data: str | bytes, source: str, rules: Rules | str | None, layout: Layout | str | None
) -> Reading:
    """Messages begin with `source`."""
    wanted = list(LAYOUTS.values()) if layout is None else [as_layout(layout)]
    try:
        scan = scan_board(decode(data, LARGEST_BOARD))
        shape = _find_shape(scan, wanted)
        position = _assemble(scan, shape)
    except (ScanError, ValueError) as error:
        line = f"line {error.line}" if isinstance(error, ScanError) and error.line else ""
        where = ", ".join(filter(None, [source, line]))
        raise BoardError(f"{where}: {error}" if where else str(error)) from None
    warning = shape.warning and ": ".join(filter(None, [source, shape.warning]))
    return Reading(replace(position, rules=as_rules(rules, position.rules)), warning)


def absent_cards(position: Position) -> list[Card]:
    """The cards that a board of a game in progress does not show."""
    return rest_of_pack(all_cards(position))


def _find_shape(scan: Scan, layouts: list[Layout]) -> _Shape:
    if not scan.rows:
        raise ScanError("there are no columns of cards here")
    if len(layouts) > 1 and scan.stock and scan.stock.cards:
        layouts = [layout for layout in layouts if layout.stock_size]
    shapes = [shape for layout in layouts if (shape := _as_shape_of(layout, scan))]
    fitting = [shape for shape in shapes if not _overfull(shape)]
    if len(fitting) > 1:
        raise ScanError(
            f"this could be {' or '.join(shape.layout.title for shape in fitting)}, as its "
            "blank lines are empty columns or not; write `:` for an empty column, or name the "
            "layout",
            scan.rows[0].line,
        )
    if fitting:
        return fitting[0]
    raise next(filter(None, map(_overfull, shapes)), None) or _wrong_shape(scan, layouts)


def _as_shape_of(layout: Layout, scan: Scan) -> _Shape | None:
    rows, sizes = scan.rows, [len(row.cards) for row in scan.rows]
    if not layout.columns:
        wanted = list(map(len, text_rows(layout)))
        if len(wanted) == 1:  # One long line may have been folded anywhere.
            sizes = [sum(sizes) or len(rows)]
        return _Shape(layout, rows) if sizes == wanted else None
    count = len(layout.columns)
    if len(rows) == count:
        return _Shape(layout, rows)
    if set(sizes) == {count} and {len(column) for column in layout.columns} == {len(rows)}:
        as_they_lie = [Row(rows[0].line, [row.cards[i] for row in rows]) for i in range(count)]
        return _Shape(layout, as_they_lie)
    blanks = [line for line in scan.blank_lines if rows[0].line < line < rows[-1].line]
    if len(rows) + len(blanks) != count:
        return None
    filled = sorted([*rows, *(Row(line, []) for line in blanks)], key=lambda row: row.line)
    lines = ", ".join(map(str, blanks))
    return _Shape(layout, filled, f"line {lines}: a blank line was read as an empty column")


def _overfull(shape: _Shape) -> ScanError | None:
    for row, places in zip(shape.rows, shape.layout.columns, strict=False):
        if len(row.cards) > len(places):
            return ScanError(
                f"this {shape.layout.unit} has {len(row.cards)} cards where "
                f"{shape.layout.title} has at most {len(places)}",
                row.line,
            )
    return None


def _wrong_shape(scan: Scan, layouts: list[Layout]) -> ScanError:
    rows = scan.rows
    lengths = ", ".join(str(len(row.cards)) for row in rows[:20])
    widening = len(rows) <= 5 and len(rows[-1].cards) > 7
    for layout in layouts:
        if len(text_rows(layout)) > 1 and (widening or len(layouts) == 1):
            wanted = ", ".join(str(len(row)) for row in text_rows(layout))
            return ScanError(
                f"the rows have {lengths} places where {layout.title} has {wanted}; "
                "write `--` for a card that has gone",
                rows[0].line,
            )
    in_columns = [layout for layout in layouts if layout.columns]
    if not in_columns:
        return ScanError(f"the layout has {layouts[0].places} places, not {lengths}", rows[0].line)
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
        skipped = [line for line in scan.title_lines if line > rows[0].line]
        cause += f" (line {skipped[0]} was read as a title)" if skipped else ""
    # Among too many, the likeliest intruder is a row that is not a full column.
    odd = [row for row in rows if len(row.cards) != depth]
    return ScanError(cause, (odd[0] if odd and len(rows) > count else rows[-1]).line)


def _spelled(number: int) -> str:
    words = _NUMBERS.split()
    return words[number] if number < len(words) else str(number)


def _assemble(scan: Scan, shape: _Shape) -> Position:
    layout = shape.layout
    table: list[Card | str] = [GONE] * layout.places
    if layout.columns:
        for row, places in zip(shape.rows, layout.columns, strict=True):
            if not layout.face_down or GONE in row.cards:
                _refuse_marks(row, "a column, whose cards are all in view")
            for place, card in zip(places, row.cards, strict=False):
                table[place - 1] = card
    else:
        table = [card for row in shape.rows for card in row.cards or [GONE]]
    if scan.pile is None and layout.starts_pile:
        raise ScanError("there is no `Foundations:` line to give the pile's top card")
    pile = _refuse_marks(scan.pile or Row(0, []), "the pile")
    seen = _check_repeats([*scan.rows, *filter(None, [scan.stock, scan.pile])])

    stock_unknown = set(scan.stock.cards) == {UNKNOWN} if scan.stock else bool(layout.stock_size)
    stock = [] if stock_unknown or not scan.stock else _refuse_marks(scan.stock, "this stock")
    unseen = rest_of_pack(seen) if stock_unknown or UNKNOWN in table else []
    if stock_unknown or UNKNOWN in table:
        stock += _unknown_stock(scan, layout, unseen, table.count(UNKNOWN), stock_unknown)
    fill = iter(unseen)
    cards = [
        card if isinstance(card, Card) else next(fill) if card == UNKNOWN else None
        for card in table
    ]
    position = Position(layout, layout.rules, tuple(cards), tuple(stock), tuple(pile), not unseen)
    for place, card in enumerate(table, 1):
        if card == UNKNOWN and place not in position.view.face_down:
            raise ScanError(f"place {place} is face up, so it cannot be `??`")
    return position


def _refuse_marks(row: Row, where: str) -> list[Card]:
    for card in row.cards:
        if not isinstance(card, Card):
            raise ScanError(f"`{card}` cannot stand in {where}", row.line)
    return [card for card in row.cards if isinstance(card, Card)]


def _unknown_stock(
    scan: Scan, layout: Layout, unseen: list[Card], face_down: int, stock_unknown: bool
) -> list[Card]:
    """The unseen cards beyond the first `face_down`, once it is sure that they are the stock."""
    line = scan.stock.line if scan.stock else None
    marks = len(scan.stock.cards) if scan.stock and stock_unknown else 0
    most = layout.stock_size if stock_unknown else 0
    count = len(unseen) - face_down
    if count < 0 or (marks > 1 and marks != count):
        raise ScanError(
            f"{len(unseen)} cards are not on the board, but there are {face_down + marks} `??`",
            line,
        )
    if count > most:
        missing = "" if scan.stock else "there is no `Talon:` line, and "
        raise ScanError(
            f"{missing}the unseen cards cannot be worked out: {count} are left over where the "
            f"stock holds at most {most}; list the stock, or the whole pile after `Foundations:`",
            line,
        )
    return unseen[face_down:]


def _check_repeats(rows: list[Row]) -> list[Card]:
    found = [
        (card, row.line)
        for row in sorted(rows, key=lambda row: row.line)
        for card in row.cards
        if isinstance(card, Card)
    ]
    cards = [card for card, _ in found]
    first_line: dict[Card, int] = {}
    of_rank: dict[int, int] = defaultdict(int)
    for card, line in found:
        of_rank[card.rank] += 1
        if card.suit and card in first_line:
            cause = f"{card} is there twice (also on line {first_line[card]})"
        elif of_rank[card.rank] > 4:
            cause = f"{card} is a fifth {RANK_NAMES[card.rank - 1]}"
        else:
            first_line[card] = line
            continue
        missing = rest_of_pack(cards)
        if 0 < len(missing) <= 4:
            verb = "is" if len(missing) == 1 else "are"
            cause += f", and {' '.join(map(str, missing))} {verb} missing"
        raise ScanError(cause, line)
    return cards
