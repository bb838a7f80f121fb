"""Moving cards as little as will do, so that each can be read, and a free one lies clear."""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

from garden_golf._model.covering import back_to_front, in_the_way
from garden_golf._model.layout import Layout
from garden_golf._model.poses import Patch, overlap

_REACH = 1.5  # how many cards a card may be moved by
_SAME_TURN = 8  # degrees


class Size(NamedTuple):
    """A card in a picture's own units, which may be a terminal's cells."""

    width: int
    height: int
    lane: int  # from a card to the one beside it
    rise: int  # and to the one below it
    drop: int  # from one row of a heap to the next
    gap: int  # between shelves
    index_size: tuple[int, int]  # as much as must show for it to be read
    inset: int = 0  # of the index, where there is a choice
    step: tuple[int, int] = (1, 1)  # the least that it is moved by
    leeway: tuple[int, int] = (0, 0)  # how far it may overlap a card that it does not cover
    sideways: tuple[int, int] | None = None  # its size on its side, if it cannot be turned


class Spot(NamedTuple):
    """A card before it is turned. `index_at` is where its index shows, if not in the usual place.

    With height to spare, each `row` can be moved down from the one before.
    """

    x: float
    y: float
    width: int
    height: int
    turn: float = 0
    row: int = 0
    index_at: tuple[int, int] | None = None

    def moved(self, across: float, down: float) -> "Spot":
        return self._replace(x=self.x + across, y=self.y + down)

    def part(self, left: float, top: float, width: float, height: float) -> Patch:
        angle = math.radians(self.turn)
        cos, sin = math.cos(angle), math.sin(angle)
        across, down = left + (width - self.width) / 2, top + (height - self.height) / 2
        x = self.x + self.width / 2 + across * cos - down * sin
        y = self.y + self.height / 2 + across * sin + down * cos
        return Patch(x, y, width, height, angle)

    @property
    def whole(self) -> Patch:
        return self.part(0, 0, self.width, self.height)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        whole = self.whole
        across, down = (round(whole.span(side), 3) / 2 for side in (0, math.pi / 2))
        return whole.x - across, whole.y - down, whole.x + across, whole.y + down


class _Laid(NamedTuple):
    spot: Spot
    heart: Patch  # what only its covers may overlap
    indexes: dict[tuple[int, int], Patch]  # those that still show, the best first


def spread(layout: Layout, wanted: dict[int, Spot], size: Size) -> dict[int, Spot]:
    """Empty if it cannot be done."""
    laid: dict[int, _Laid] = {}
    blockers, covers = in_the_way(layout), layout.covers
    for place in filter(wanted.__contains__, back_to_front(layout)):
        # It goes along with the last card that it lies on, so a tight stack opens as a fan.
        start = wanted[place]
        if under := [other for other in laid if place in covers[other] and not layout.face_down]:
            moved, home = laid[under[-1]].spot, wanted[under[-1]]
            start = start.moved(moved.x - home.x, moved.y - home.y)
        near = [(laid[p], place in blockers[p]) for p in laid if _is_near(laid[p].spot, start)]
        tries = (start.moved(*nudge) for nudge in _nudges(size))
        spot = next((each for each in tries if _harms_none(each, near, size)), None)
        if spot is None:
            return {}
        whole = spot.whole
        for (_, _, indexes), _ in near:
            for corner in [corner for corner in indexes if overlap(whole, indexes[corner])]:
                del indexes[corner]
        laid[place] = _lay(spot, size, layout.face_down)
    is_even = all(each.spot == wanted[place] for place, each in laid.items())
    return {
        place: spot._replace(row=spot.row * is_even, index_at=_odd_corner(indexes, size))
        for place, (spot, _, indexes) in laid.items()
    }


def _lay(spot: Spot, size: Size, face_down: bool) -> _Laid:
    across, down = size.leeway
    heart = spot.part(across, down, spot.width - 2 * across, spot.height - 2 * down)
    width, height = size.index_size
    corners = product((0, spot.height - height), (size.inset, 0, spot.width - width))
    indexes = {(x, y): spot.part(x, y, width, height) for y, x in corners if not face_down}
    return _Laid(spot, heart, indexes)


def _odd_corner(indexes: dict[tuple[int, int], Patch], size: Size) -> tuple[int, int] | None:
    best = next(iter(indexes), None)
    return None if best == (size.inset, 0) else best


def _is_near(spot: Spot, other: Spot) -> bool:
    width, height = (max(spot.width, other.width), max(spot.height, other.height))
    if spot.turn or other.turn:
        width = height = math.ceil(math.hypot(width, height))
    reach = _REACH + 1.5
    return abs(spot.x - other.x) < reach * width and abs(spot.y - other.y) < reach * height


def _harms_none(spot: Spot, others: list[tuple[_Laid, bool]], size: Size) -> bool:
    """`others` come with whether this card is in their way."""
    whole = spot.whole
    for (other, heart, indexes), is_covered in reversed(others):
        if not is_covered and overlap(whole, heart):
            return False
        if indexes and all(overlap(whole, index) for index in indexes.values()):
            return False
        is_level = abs(spot.x - other.x) < size.step[0] and abs(spot.y - other.y) < size.step[1]
        if is_level and spot.width == other.width and abs(spot.turn - other.turn) < _SAME_TURN:
            return False  # The two would look like one.
    return True


@cache
def _nudges(size: Size) -> list[tuple[int, int]]:
    """The shortest first. Down is the way that a card usually lies on another."""

    def cost(nudge: tuple[int, int]) -> float:
        across, down = nudge[0] / size.width, nudge[1] / size.height
        return math.hypot(across * (1.3 if across > 0 else 1.4), down * (1 if down > 0 else 1.6))

    ranges = (
        range(-step * int(_REACH * side / step), int(_REACH * side) + 1, step)
        for side, step in zip((size.width, size.height), size.step, strict=True)
    )
    return sorted(((across, down) for across, down in product(*ranges)), key=cost)
