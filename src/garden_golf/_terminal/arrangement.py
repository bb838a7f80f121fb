"""Where each layout's cards go on the screen, and which key plays each."""

from dataclasses import dataclass
from functools import cache

from garden_golf._model.layout import BLACK_HOLE, PEAK_ROWS, TRIPEAKS, Layout
from garden_golf._terminal.canvas import Box

TABLE_WIDTH, TABLE_HEIGHT = 54, 14
LARGE_WIDTH, LARGE_HEIGHT = 82, 22

# Digits, then the letters that are not commands.
KEYS = "123456789abcefgij"


@dataclass(frozen=True)
class Arrangement:
    """Boxes are relative to the table's corner. A key's label goes just below its card."""

    width: int
    height: int
    places: tuple[Box, ...]
    keys: tuple[str, ...]  # by place
    pile: Box
    stock: Box | None


@cache
def arrange(layout: Layout, large: bool) -> Arrangement:
    size = (LARGE_WIDTH, LARGE_HEIGHT) if large else (TABLE_WIDTH, TABLE_HEIGHT)
    if layout == TRIPEAKS:
        return _peaks(size, large)
    if layout == BLACK_HOLE:
        return _ring(layout, size, large)
    return _columns(layout, size, large)


def _with_piles(
    layout: Layout, size: tuple[int, int], places: list[Box], keys: list[str], large: bool
) -> Arrangement:
    width, height = (9, 5) if large else (6, 4)
    x, y = size[0] // 2, size[1] - height - large
    stock = Box(x - width - 1, y, width, height) if layout.stock_size else None
    pile = Box(x + 1 if stock else x - width // 2, y, width, height)
    return Arrangement(*size, tuple(places), tuple(keys), pile, stock)


def _columns(layout: Layout, size: tuple[int, int], large: bool) -> Arrangement:
    columns = layout._columns or _rows_as_columns(layout.places)
    narrow = len(columns) > 7
    # Thirteen columns fit only if each card's edge is tucked under its neighbour.
    width, step = ((6, 6) if narrow else (9, 11)) if large else ((5, 4) if narrow else (6, 7))
    height, drop = (5, 2) if large else (4, 1 if layout._columns else 4)
    span = step * (len(columns) - 1) + width
    size = (max(size[0], span), max(size[1], drop * (max(map(len, columns)) - 1) + 2 * height + 2))
    boxes, keys = {}, {}
    for number, column in enumerate(columns):
        for depth, place in enumerate(column):
            x = (size[0] - span) // 2 + step * number
            boxes[place] = Box(x, 1 + drop * depth, width, height)
            keys[place] = KEYS[number] if number < len(KEYS) and layout._columns else ""
    order = range(layout.places)
    return _with_piles(layout, size, [boxes[p] for p in order], [keys[p] for p in order], large)


def _rows_as_columns(places: int) -> tuple[tuple[int, ...], ...]:
    """A library user's own shape is shown in dealing order."""
    return tuple(tuple(range(first, places, 13)) for first in range(min(places, 13)))


def _peaks(size: tuple[int, int], large: bool) -> Arrangement:
    width, step, height, drop = (7, 8, 5, 3) if large else (5, 5, 3, 2)
    left = (size[0] - 9 * step - width) // 2
    # A card's lane is that of the leftmost card of the bottom row that lies on it.
    lanes = {place: lane for lane, place in enumerate(PEAK_ROWS[-1])}
    boxes = {}
    for row, places in reversed(list(enumerate(PEAK_ROWS))):
        for place in places:
            lane = lanes.setdefault(place, lanes.get(min(TRIPEAKS._covers[place], default=0), 0))
            x = left + step * lane + step * (3 - row) // 2
            boxes[place] = Box(x, drop * row + large, width, height)
    order = range(TRIPEAKS.places)
    keys = [str((lanes[place] + 1) % 10) for place in order]
    return _with_piles(TRIPEAKS, size, [boxes[place] for place in order], keys, large)


def _ring(layout: Layout, size: tuple[int, int], large: bool) -> Arrangement:
    """Nine fans above and eight below, with the hole in their midst."""
    width, step, height, drop = (7, 9, 5, 2) if large else (5, 6, 3, 1)
    left = (size[0] - 8 * step - width + 1) // 2
    lower = size[1] // 2 + 1
    boxes, keys = {}, {}
    for number, fan in enumerate(layout._columns):
        slot = number + (number >= 13)
        for depth, place in enumerate(fan):
            y = (1 if slot < 9 else lower) + drop * depth
            boxes[place] = Box(left + step * (slot % 9), y, width, height)
            keys[place] = KEYS[number]
    order = range(layout.places)
    pile = Box(left + 4 * step, lower, width, height + 1)
    return Arrangement(
        *size, (*map(boxes.__getitem__, order),), (*map(keys.__getitem__, order),), pile, None
    )
