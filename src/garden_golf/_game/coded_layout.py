"""Any layout as bits, for version 2 of a challenge code. Codes that have been sent depend on this.

A ready layout is its index. Any other has its cards, switches and name, and then its columns'
depths or, for each place, its covers; and if it is drawn, every x, every y and every turn.
None, which has an index too, stands for the Topiary's nine.
"""

import math
from collections.abc import Iterator
from typing import Any

from garden_golf._boards.layout_file import layout_name, short_name
from garden_golf._model.layout import ACE_PLACES, LAYOUTS, Layout
from garden_golf._model.rules import Rules

Field = tuple[int, int]  # a value, and its width in bits

_READY = (
    "golf", "tripeaks", "black-hole", "all-in-a-row",
    "elevator", "escalator", "double-golf", "double-putt", "thieves",
)  # fmt: skip
_TOPIARY, _OWN, _READY_BITS = 30, 31, 5
_PARTS = {"packs": 3, "jokers": 5, "stock_size": 6, "starts_pile": 1, "face_down": 1}
_ACE_BITS, _LENGTH_BITS, _PLACE_BITS, _WIDTH_BITS = 2, 10, 6, 5
_PER_UNIT = (1000, 1000, 10)  # steps in an x, a y and a turn


class Bits:
    """Reads a string of noughts and ones. Raises EOFError at its end."""

    def __init__(self, bits: str) -> None:
        self._bits, self._at = bits, 0

    def has_more(self) -> bool:
        """The last character of a code is filled up with noughts."""
        return self._at < len(self._bits) and bool(self.take(1))

    def take(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise EOFError
        return int(self._bits[start : self._at] or "0", 2)

    def until_nought(self, width: int) -> list[int]:
        return list(iter(lambda: self.take(width), 0))

    def text(self) -> str:
        return bytes(self.take(8) for _ in range(self.take(_LENGTH_BITS))).decode()


def text_fields(text: str) -> list[Field]:
    return [(len(data := text.encode()), _LENGTH_BITS), *((byte, 8) for byte in data)]


def layout_fields(layout: Layout | None) -> Iterator[Field]:
    if layout is None:
        yield _TOPIARY, _READY_BITS
        return
    index = next((n for n, name in enumerate(_READY) if LAYOUTS[name] == layout), _OWN)
    yield index, _READY_BITS
    if index != _OWN:
        return
    yield from ((getattr(layout, part), width) for part, width in _PARTS.items())
    yield ACE_PLACES.index(layout.ace_of_spades), _ACE_BITS
    yield from text_fields(short_name(layout))
    yield from ((depth, _PLACE_BITS) for depth in (*map(len, layout.columns), 0))
    if layout.columns:
        return
    yield layout.places, _PLACE_BITS
    for above in layout.covers.values():
        for other in above:
            yield from ((1, 1), (other, layout.places.bit_length()))
        yield 0, 1
    yield bool(layout.poses), 1
    for values, steps in zip(zip(*layout.poses, strict=True), _PER_UNIT, strict=False):
        yield from _grid_fields([round(value * steps) for value in values])


def take_layout(bits: Bits, rules: Rules) -> Layout | None:
    """Raises ValueError or IndexError if it makes no sense."""
    if (index := bits.take(_READY_BITS)) != _OWN:
        return None if index == _TOPIARY else LAYOUTS[_READY[index]]
    packs, jokers, stock, starts_pile, face_down = map(bits.take, _PARTS.values())
    options: dict[str, Any] = {"packs": packs, "jokers": jokers, "stock": stock, "rules": rules}
    options |= {"starts_pile": bool(starts_pile), "face_down": bool(face_down)}
    options |= {"ace_of_spades": ACE_PLACES[bits.take(_ACE_BITS)], "name": layout_name(bits.text())}
    if depths := bits.until_nought(_PLACE_BITS):
        return Layout.from_columns(depths, **options)
    count = bits.take(_PLACE_BITS)
    covers: dict[int, list[int]] = {place: [] for place in range(1, count + 1)}
    for above in covers.values():
        while bits.take(1):
            above.append(bits.take(count.bit_length()))
    drawn = _PER_UNIT if bits.take(1) else ()
    axes = [[value / steps for value in _take_grid(bits, count)] for steps in drawn]
    return Layout.from_covers(count, covers, poses=zip(*axes, strict=True), **options)


def _grid_fields(values: list[int]) -> Iterator[Field]:
    """Designers lay cards on a grid, so each value is a few steps from the lowest."""
    lowest = min(values)
    step = math.gcd(*(value - lowest for value in values)) or 1
    width = ((max(values) - lowest) // step).bit_length()
    yield from ((lowest < 0, 1), *_sized(abs(lowest)), *_sized(step), (width, _WIDTH_BITS))
    yield from (((value - lowest) // step, width) for value in values)


def _take_grid(bits: Bits, count: int) -> list[int]:
    sign = -1 if bits.take(1) else 1
    lowest, step = (bits.take(bits.take(_WIDTH_BITS)) for _ in range(2))
    width = bits.take(_WIDTH_BITS)
    return [sign * lowest + step * bits.take(width) for _ in range(count)]


def _sized(number: int) -> list[Field]:
    return [(number.bit_length(), _WIDTH_BITS), (number, number.bit_length())]
