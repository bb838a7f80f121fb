"""Where each layout's cards go on the screen, and which key plays each."""

from dataclasses import dataclass
from functools import cache

from garden_golf._model.geometry import Site
from garden_golf._model.layout import Layout, rows_of
from garden_golf._terminal.canvas import Box

TABLE_WIDTH, TABLE_HEIGHT = 54, 14
LARGE_WIDTH, LARGE_HEIGHT = 82, 22

# Digits, then the letters that are not commands.
KEYS = "123456789abcefgij"

# A card's width and the step from one lane to the next; the first that fits is used.
# In the last, each card's edge is tucked under its neighbour.
_SMALL_WIDTHS = ((6, 7), (5, 6), (5, 5), (5, 4))
_LARGE_WIDTHS = ((9, 11), (7, 9), (7, 8), (6, 6))


@dataclass(frozen=True)
class Arrangement:
    """Boxes are relative to the table's corner. A key's label goes just below its card."""

    width: int
    height: int
    boxes: dict[int, Box]  # by place, in the order in which they are drawn
    keys: dict[int, str]
    pile: Box
    stock: Box | None


@cache
def arrange(layout: Layout, large: bool) -> Arrangement:
    sites = layout.sites
    lanes, rows, bands = (max(axis) for axis in zip(*sites.values(), strict=True))
    room, least_height = (LARGE_WIDTH, LARGE_HEIGHT) if large else (TABLE_WIDTH, TABLE_HEIGHT)
    choices = _LARGE_WIDTHS if large else _SMALL_WIDTHS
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
    return Arrangement(max(room, span), whole_height, boxes, _keys(layout), pile, stock)


def _keys(layout: Layout) -> dict[int, str]:
    """A key for each column; or for each front card, shared with the cards behind it."""
    if layout.columns:
        keys = [*KEYS, *[""] * len(layout.columns)]
        return {place: keys[n] for n, column in enumerate(layout.columns) for place in column}
    covers, sites, found = layout.covers, layout.sites, dict[int, str]()
    digits = iter("1234567890")
    for row in reversed(rows_of(layout)):
        for place in row:
            leftmost = min(covers[place], key=sites.__getitem__, default=None)
            found[place] = found[leftmost] if leftmost else next(digits, "")
    return found
