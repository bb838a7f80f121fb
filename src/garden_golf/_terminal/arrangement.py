"""Where each layout's cards go on the screen, and which key plays each."""

from functools import lru_cache
from typing import NamedTuple

from garden_golf._model.geometry import Site
from garden_golf._model.layout import Layout
from garden_golf._terminal.canvas import Box
from garden_golf._words.keys import keys_of

TABLE_WIDTH, TABLE_HEIGHT = 54, 14
LARGE_WIDTH, LARGE_HEIGHT = 82, 22
_NARROWEST = 38  # for the stock, the pile and their labels

# A card's width and the step from one lane to the next; the first that fits is used.
# At (5, 4), each card's edge is tucked under its neighbour.
_Widths = tuple[tuple[int, int], ...]
_SMALL_WIDTHS: _Widths = ((6, 7), (5, 6), (5, 5), (5, 4), (4, 4))
_LARGE_WIDTHS: _Widths = ((9, 11), (7, 9), (7, 8), (6, 6))


class Arrangement(NamedTuple):
    """Boxes are relative to the table's corner. A key's label goes just below its card."""

    width: int
    height: int
    boxes: dict[int, Box]  # by place, in the order in which they are drawn
    keys: dict[int, str]
    pile: Box
    stock: Box | None


@lru_cache(maxsize=64)
def arrange(layout: Layout, room: int = TABLE_WIDTH, large: bool = False) -> Arrangement:
    """As wide as `room` allows, or as narrow as the cards can be."""
    sites = layout.sites
    lanes, rows, bands = (max(axis) for axis in zip(*sites.values(), strict=True))
    widest, least_height = (LARGE_WIDTH, LARGE_HEIGHT) if large else (TABLE_WIDTH, TABLE_HEIGHT)
    room = min(max(room, _NARROWEST), widest)
    choices = _LARGE_WIDTHS if large else _SMALL_WIDTHS
    if layout.pile_site:  # The pile needs a gap on each side.
        choices = choices[:2]
    width, step = next((c for c in choices if c[1] * lanes + c[0] <= room), choices[-1])
    if layout.columns:
        height, drop = (5, 2) if large else (3 if bands else 4, 1)
    else:
        height, drop = (5, 3) if large else (3, 2)
    span = int(step * lanes) + width
    left, top = max((room - span + 1) // 2, 0), 1 if layout.columns or large else 0
    band_height = drop * rows + height + 2  # with the keys, and a gap

    def box_at(site: Site) -> Box:
        y = top + band_height * site.band + drop * site.row
        return Box(left + int(step * site.lane), y, width, height)

    order = sorted(sites, key=lambda place: sites[place] if layout.columns else sites[place].row)
    boxes = {place: box_at(sites[place]) for place in order}
    bottom = max(box.bottom for box in boxes.values()) + 1
    if layout.pile_site:
        hole = box_at(layout.pile_site)
        pile, stock = Box(hole.x, hole.y, width, height + 1), None
        whole_height = max(least_height, bottom)
    else:
        pile_width, pile_height, margin = (9, 5, 1) if large else (6, 4, 0)
        whole_height = max(least_height, bottom + pile_height + margin)
        x, y = max(room, span) // 2, whole_height - pile_height - margin
        stock = Box(x - pile_width - 1, y, pile_width, pile_height) if layout.stock_size else None
        pile = Box(x + 1 if stock else x - pile_width // 2, y, pile_width, pile_height)
    return Arrangement(max(room, span), whole_height, boxes, keys_of(layout), pile, stock)
