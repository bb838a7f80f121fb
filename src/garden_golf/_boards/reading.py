"""Reading a board."""

import os
import re
import warnings
from typing import NamedTuple

from garden_golf._boards import slips
from garden_golf._boards.assembling import assemble, stock_is_out
from garden_golf._boards.json_boards import is_json, scan_json
from garden_golf._boards.lookalikes import advice_on_form
from garden_golf._boards.scanning import Row, Scan, ScanError, scan_text, unpasted
from garden_golf._boards.shapes import Shape, ShapeError, find_shape
from garden_golf._boards.unlabelled import PackError, deal_pack, label_peaks, take_pack
from garden_golf._model.board_text import cards_not_in, likely_slip
from garden_golf._model.cards import JOKER, Card
from garden_golf._model.layout import GOLF, TRIPEAKS, Layout, as_layout
from garden_golf._model.position import Position, all_cards, deal, is_whole
from garden_golf._model.rules import QUEENS, RuleChoice, Rules
from garden_golf._support.checks import quoted
from garden_golf._support.errors import ArgumentError, BoardError
from garden_golf._support.textfile import StrPath, decode, name_of, read_limited

LARGEST_BOARD = 64 * 1024


class Reading(NamedTuple):
    position: Position
    warning: str | None
    # What the text itself names, before any overruling.
    rules: RuleChoice
    layout: Layout | None


def parse_board(
    text: str | bytes, rules: Rules | str | None = None, *, layout: Layout | str | None = None
) -> Position:
    """Read board text, JSON or a whole pack. Raises BoardError, which names the line and cause.

    `rules` and `layout` overrule any that the text names. Failing both, the board's shape tells
    its layout, and the layout gives the rules.
    """
    if isinstance(text, os.PathLike):
        raise ArgumentError("board text must be a string or bytes; `load_board` reads a file")
    if not isinstance(text, str | bytes):
        raise ArgumentError(f"board text must be a string or bytes, not {quoted(text)}")
    return _warned(read_board(text, "", RuleChoice.of(rules), layout))


def load_board(
    path: StrPath, rules: Rules | str | None = None, *, layout: Layout | str | None = None
) -> Position:
    """`parse_board` for a file."""
    return _warned(read_board_file(path, RuleChoice.of(rules), layout))


def _warned(reading: Reading) -> Position:
    if reading.warning:
        warnings.warn(reading.warning, stacklevel=3)
    return reading.position


def read_board_file(path: StrPath, rules: RuleChoice, layout: Layout | str | None) -> Reading:
    return read_board(read_limited(path, LARGEST_BOARD, BoardError), name_of(path), rules, layout)


def read_board(
    data: str | bytes,
    source: str,
    rules: RuleChoice,
    layout: Layout | str | None,
    line: int | None = None,
    *,
    typed: bool = True,
) -> Reading:
    """With `line`, the data is that one line of `source`.

    A board that the package wrote is not `typed`, so a card that it lacks is no slip.
    """
    wanted = None if layout is None else as_layout(layout)
    text = ""
    try:
        text = unpasted(decode(data, LARGEST_BOARD))
        scan = scan_json(text) if is_json(text) else scan_text(text)
        position = _read(scan, rules, wanted or scan.layout, typed)
    except ScanError as error:
        cause = _explained(error, text, wanted)
        raise BoardError(_at(source, line or error.line, cause)) from None
    except ValueError as error:
        raise BoardError(_at(source, line, str(error))) from None
    warning = _at(source, line, "; ".join(scan.notes)) if scan.notes else None
    return Reading(position, warning, scan.rules, scan.layout)


def absent_cards(position: Position) -> list[Card]:
    """The cards that a board of a game in progress does not show."""
    return cards_not_in(position.layout, all_cards(position))


def is_from_deal(position: Position, number: int) -> bool:
    """Could play from that deal have left these cards where they are?"""
    start = deal(number, layout=position.layout)
    pairs = list(zip(position.table, start.table, strict=True))
    pairs += zip(reversed(position.stock), reversed(start.stock), strict=False)
    if is_whole(position):
        pairs.append((position.top, start.top))
    return all(
        not card or (dealt and card.rank == dealt.rank and card.suit in ("", dealt.suit))
        for card, dealt in pairs
    )


def _read(scan: Scan, given: RuleChoice, layout: Layout | None, typed: bool) -> Position:
    if scan.deal and not scan.rows and not scan.has_labels:
        layout = layout or GOLF
        return deal(scan.deal, given.over(scan.rules.over(layout.rules)), layout=layout)
    shape = _shape_of(scan, layout)
    # Solvitaire's Golf lets a Queen go on a King.
    usual = QUEENS if scan.is_solvitaire and shape.layout == GOLF else shape.layout.rules
    position = assemble(scan, shape, given.over(scan.rules.over(usual)))
    if scan.deal and position.order_known and not is_from_deal(position, scan.deal):
        raise ScanError(f'the board is not deal {scan.deal}: leave out "deal", or the board')
    slips.check_titles(scan, position, given, layout is not None)
    slips.check_blank_lines(scan, shape)
    slips.check_pile(scan, position)
    cards = all_cards(position)
    is_in_doubt = typed and len(cards) < shape.layout.pack_size and not scan.absent
    if is_in_doubt and (slip := likely_slip(position.view, position.pile, cards)):
        absent = " ".join(map(str, absent_cards(position)))
        raise ScanError(f"{slip}; if the board is right, add the line `Absent: {absent}`")
    return position


def _shape_of(scan: Scan, layout: Layout | None) -> Shape:
    """Whatever is taken for granted goes into the scan's notes."""
    if not (layout and layout.jokers):  # A line of stars alone is then an ornament.
        scan.rows = [row for row in scan.rows if set(row.cards) != {JOKER}]
    if pack := take_pack(scan, layout):
        return deal_pack(scan, pack, layout)
    if not scan.has_labels and layout in (None, TRIPEAKS):
        label_peaks(scan)
    shape = find_shape(scan, layout)
    slips.check_numbering(shape.rows if shape.blanks else scan.rows)
    if shape.blanks:
        lines = ", ".join(map(str, shape.blanks))
        scan.notes.append(f"line {lines}: a blank line was read as an empty column")
    if stock_is_out(scan, shape.layout):
        scan.stock = Row(0, [])
        scan.notes.append(
            f"there is no `Talon:` line, so this was read as {shape.layout.title} with the stock "
            "used up; if it is not, list the stock, or the whole pile after `Foundations:`"
        )
    return shape


def _explained(error: ScanError, text: str, wanted: Layout | None) -> str:
    if re.search(r"(?m)^(\[\[places]]|(places|columns) *= *\[)", text) and "[[holes]]" not in text:
        return "this is a layout, not a board: give it to --layout, or open it as a layout file"
    if isinstance(error, PackError) or is_json(text):
        return str(error)
    if not (advice := advice_on_form(text, wanted)):
        return str(error)
    return advice if isinstance(error, ShapeError) else f"{error}; {advice}"


def _at(source: str, line: int | None, words: str) -> str:
    where = ", ".join(filter(None, [source, f"line {line}" if line else ""]))
    return f"{where}: {words}" if where else words
