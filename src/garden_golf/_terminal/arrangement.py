"""Where each layout's cards go on the screen."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from garden_golf._model.covering import back_to_front, in_the_way
from garden_golf._model.layout import Layout
from garden_golf._model.placing import KINDS, PILE, Picture, pictures
from garden_golf._model.spreading import Size
from garden_golf._terminal.canvas import Box

ROOM_FOR_ANY = (80, 20)
NARROWEST, LOWEST = 38, 14  # for the stock, the pile and their labels
_USUAL_WIDTH = 54
_LARGE = (82, 22)
GARDEN_WIDTH = 26
_SPARE_ROWS, _SPARE_ROWS_IF_LARGE = 2, 7  # for longer messages, and the card
_TRAY_WIDTH = 11  # where it stands beside the cards

# A card's width and the step from one lane to the next; the first that fits is used.
# At (5, 4), each card's edge is tucked under its neighbour.
_SMALL_WIDTHS = ((6, 7), (5, 6), (5, 5), (5, 4), (4, 4))
_LARGE_WIDTHS = ((9, 11), (7, 9), (7, 8), (6, 6))
# For a drawing, which must keep its proportions: width, height, lane and rise, and on its side.
_SMALL_DRAWN = ((6, 4, 6, 4, (8, 3)), (5, 3, 6, 4, (7, 3)), (4, 3, 4, 3, (6, 2)))
_LARGE_DRAWN = ((7, 5, 8, 6, (11, 4)), (6, 4, 6, 4, (8, 3)))
_SQUAT = Size(4, 2, 4, 2, 1, 0, (3, 1), 1, sideways=(4, 2))
_TIGHT = [Size(width, 3, width, 3, 1, 0, (3, 1), 1) for width in (5, 4)]


class Arrangement(NamedTuple):
    """Boxes are relative to the table's corner."""

    width: int
    height: int
    boxes: dict[int, Box]  # by place, in the order in which they are drawn
    names: dict[int, tuple[int, int]]  # where a covered card is named, if not in its top edge
    keys_below: bool  # or else in the cards' bottom edges
    pile: Box
    stock: Box | None
    tray: str  # where those two are: "below", "beside", or "among" the cards
    banner_row: int | None  # one with nothing in it


@lru_cache(maxsize=64)
def arrange(layout: Layout, width: int, height: int) -> Arrangement | None:
    """The truest picture that fits, which leaves room for a garden if it can.

    None if there is only a poorer one than `ROOM_FOR_ANY` would have.
    """
    kind, plan = _first_fit(layout, width, height, len(KINDS))
    return plan if kind <= 1 or kind <= _first_fit(layout, *ROOM_FOR_ANY, kind)[0] else None


def _first_fit(
    layout: Layout, width: int, height: int, kinds: int
) -> tuple[int, Arrangement | None]:
    for kind in range(kinds):
        for room, size in _tries(layout, kind, width, height):
            for picture in pictures(layout, size, kind):
                if plan := _with_tray(layout, picture, room):
                    return kind, plan
    return kinds, None


_Room = tuple[int, int, bool]  # width, height, and whether it is for large cards


def _tries(layout: Layout, kind: int, width: int, height: int) -> Iterator[tuple[_Room, Size]]:
    is_drawn, by_garden = bool(layout.poses) and kind < 2, width - GARDEN_WIDTH
    if kind == 0 and by_garden >= _LARGE[0]:
        for across in (_LARGE[0], by_garden):
            room = (across, height - _SPARE_ROWS_IF_LARGE, True)
            yield from product([room], _sizes(layout, is_drawn, large=True))
    lower = min(max(height - _SPARE_ROWS, LOWEST), height)
    rooms = [(min(width, _USUAL_WIDTH), lower), (by_garden, lower), (by_garden, height)]
    sizes = _sizes(layout, is_drawn, large=False)
    yield from product([(*room, False) for room in (*rooms, (width, height))], sizes)
    yield from product([(width, height, False)], [_SQUAT] if is_drawn else _TIGHT)


def _sizes(layout: Layout, is_drawn: bool, large: bool) -> list[Size]:
    if is_drawn:
        shapes = _LARGE_DRAWN if large else _SMALL_DRAWN
        return [Size(*shape[:4], 1, 1, (3, 1), 1, sideways=shape[4]) for shape in shapes]
    widths = (_LARGE_WIDTHS if large else _SMALL_WIDTHS)[: 2 if layout.pile_site else None]
    if layout.columns:
        has_bands = any(site.band for site in layout.sites.values())
        height, drop = (5, 2) if large else (3 if has_bands else 4, 1)
    else:
        height, drop = (5, 3) if large else (3, 2)
    return [
        Size(width, height, lane, height, drop, 2, (3, 1), 1, leeway=(max(width - lane, 0), 0))
        for width, lane in widths
    ]


def _with_tray(layout: Layout, picture: Picture, room: _Room) -> Arrangement | None:
    """The stock and the pile go below the cards, unless that is too tall and there is width."""
    span, tall, is_large = int(picture.width), int(picture.height), room[2]
    if span > room[0] or tall > room[1]:
        return None
    spots = picture.spots
    boxes = {p: Box(int(spot.x), int(spot.y), spot.width, spot.height) for p, spot in spots.items()}
    hole = boxes.pop(PILE, None)
    keys_below = tall < room[1] and _has_room_for_keys(layout, boxes)
    tall += keys_below
    usual, least = _LARGE if is_large else (_USUAL_WIDTH, LOWEST)
    card, margin = (Box(0, 0, 9, 5), 1) if is_large else (Box(0, 0, 6, 4), 0)
    under = 0 if hole else card.height + margin
    is_beside = not hole and tall + under > least and span + _TRAY_WIDTH <= room[0]
    side, under = (_TRAY_WIDTH, 0) if is_beside else (0, under)
    width = max(min(usual, room[0]), span + side, NARROWEST)
    top = int(bool(layout.columns or is_large) and tall + under < room[1])
    height = max(least, top + tall + under)
    if width > room[0] or height > room[1]:
        return None
    left = (width - side - span + 1) // 2
    pile, stock = _tray(card, width, height - margin, is_beside, bool(layout.stock_size))
    if hole:
        pile = hole.moved(left, top)._replace(height=hole.height + 1)
    order = [p for column in layout.columns for p in column] or back_to_front(layout)
    return Arrangement(
        width,
        height,
        {place: boxes[place].moved(left, top) for place in order},
        {place: spot.index_at for place, spot in spots.items() if spot.index_at},
        keys_below,
        pile,
        stock,
        "among" if hole else "beside" if is_beside else "below",
        0 if top else height - under - 1 if tall + under < height else None,
    )


def _tray(
    card: Box, width: int, height: int, is_beside: bool, has_stock: bool
) -> tuple[Box, Box | None]:
    """The pile and the stock."""
    if is_beside:
        # At the foot, the pile would look like one more card of the front row.
        stock = card.moved(width - (_TRAY_WIDTH + card.width) // 2, height - card.height - 1)
        pile = stock.moved(0, -card.height - 3)
    else:
        shift = 1 if has_stock else -(card.width // 2)
        pile = card.moved(width // 2 + shift, height - card.height)
        stock = pile.moved(-card.width - 2, 0)
    return pile, stock if has_stock else None


def _has_room_for_keys(layout: Layout, boxes: dict[int, Box]) -> bool:
    """Once a card is free, is the row below its middle clear?"""
    blockers = in_the_way(layout)
    return not any(
        other.holds(box.x + (box.width - 1) // 2, box.bottom)
        for place, box in boxes.items()
        for other_place, other in boxes.items()
        if other_place not in blockers[place]
    )
