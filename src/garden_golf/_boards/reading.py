"""Reading a board."""

import os
import warnings
from dataclasses import replace
from typing import NamedTuple

from garden_golf._boards.assembling import assemble, stock_is_out
from garden_golf._boards.json_boards import is_json, scan_json
from garden_golf._boards.lookalikes import advice_on_form
from garden_golf._boards.scanning import Row, Scan, ScanError, scan_text, unpasted
from garden_golf._boards.shapes import ShapeError, find_shape
from garden_golf._boards.unlabelled import PackError, deal_pack, label_peaks, take_pack
from garden_golf._model.cards import Card, rest_of_pack
from garden_golf._model.layout import GOLF, TRIPEAKS, Layout, as_layout
from garden_golf._model.position import Position, all_cards, deal
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import quoted
from garden_golf._support.errors import ArgumentError, BoardError
from garden_golf._support.textfile import StrPath, decode, name_of, read_limited

LARGEST_BOARD = 64 * 1024


class Reading(NamedTuple):
    position: Position
    warning: str | None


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
    data: str | bytes,
    source: str,
    rules: Rules | str | None,
    layout: Layout | str | None,
    line: int | None = None,
) -> Reading:
    """With `line`, the data is that one line of `source`."""
    wanted = None if layout is None else as_layout(layout)
    chosen = None if rules is None else as_rules(rules, GOLF.rules)
    text = ""
    try:
        text = unpasted(decode(data, LARGEST_BOARD))
        position, notes = _read(
            scan_json(text) if is_json(text) else scan_text(text), chosen, wanted
        )
    except ScanError as error:
        cause = _explained(error, text, wanted)
        raise BoardError(_at(source, line or error.line, cause)) from None
    except ValueError as error:
        raise BoardError(_at(source, line, str(error))) from None
    return Reading(position, _at(source, line, "; ".join(notes)) if notes else None)


def absent_cards(position: Position) -> list[Card]:
    """The cards that a board of a game in progress does not show."""
    return rest_of_pack(all_cards(position))


def _read(scan: Scan, rules: Rules | None, wanted: Layout | None) -> tuple[Position, list[str]]:
    """With notes on whatever was taken for granted."""
    layout = wanted or scan.layout
    notes = [*scan.notes]
    if scan.deal:
        layout = layout or GOLF
        return deal(scan.deal, rules or _rules(scan, layout), layout=layout), notes
    if pack := take_pack(scan, layout):
        shape, warning = deal_pack(scan, pack, layout)
        notes += filter(None, [warning])
    else:
        if not scan.has_labels and layout in (None, TRIPEAKS):
            label_peaks(scan)
        shape = find_shape(scan, layout)
    if shape.blanks:
        lines = ", ".join(map(str, shape.blanks))
        notes.append(f"line {lines}: a blank line was read as an empty column")
    if stock_is_out(scan, shape.layout):
        scan.stock = Row(0, [])
        notes.append(
            f"there is no `Talon:` line, so this was read as {shape.layout.title} with the stock "
            "used up; if it is not, list the stock, or the whole pile after `Foundations:`"
        )
    return assemble(scan, shape, rules or _rules(scan, shape.layout)), notes


def _rules(scan: Scan, layout: Layout) -> Rules:
    rules = scan.rules or layout.rules
    changes = {name: on for name, on in scan.switches.items() if getattr(rules, name) != on}
    return replace(rules, **changes) if changes else rules


def _explained(error: ScanError, text: str, wanted: Layout | None) -> str:
    if (
        isinstance(error, PackError)
        or is_json(text)
        or not (advice := advice_on_form(text, wanted))
    ):
        return str(error)
    return advice if isinstance(error, ShapeError) else f"{error}; {advice}"


def _at(source: str, line: int | None, words: str) -> str:
    where = ", ".join(filter(None, [source, f"line {line}" if line else ""]))
    return f"{where}: {words}" if where else words
