"""Pictures of a table, from the truest to the most compact. Every card in them can be read."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from garden_golf._model.covering import chains_of, heaps_of
from garden_golf._model.geometry import Site, graph_sites
from garden_golf._model.layout import Layout
from garden_golf._model.spreading import Size, Spot, spread

PILE = 0  # its key, where it lies among the cards

# What each kind of picture is worth. The table as it lies; its heaps side by side on shelves; the
# same, but drawn from the covers; and then mere columns, cut ever shorter so that anything fits.
KINDS = (1.0, 0.62, 0.52, 0.42, 0.4, 0.38, 0.36, 0.34)
_COLUMN_DEPTHS = (16, 7, 4, 2, 1)
_SHELF_COST = 0.85  # Another shelf must make the cards this much larger to be worth it.
_MOST_SHELVES = 7
_WIDEST_STEP, _TALLEST_STEP = 1.75, 1.5  # in cards; a larger gap right across is closed to this
_TOO_SMALL = 0.26  # Below this scale, a card soon cannot be read or tapped. The page agrees.
_SIDEWAYS = 55  # degrees

_Spots = dict[int, Spot]


class Picture(NamedTuple):
    """The cards' spots by place, within `width` and `height`."""

    spots: _Spots
    width: float
    height: float
    worth: float = 1.0

    def scale_in(self, width: float, height: float) -> float:
        return min(width / self.width, height / self.height)


@lru_cache(maxsize=256)
def pictures(layout: Layout, size: Size, kind: int) -> list[Picture]:
    """Those of one of the `KINDS`, on fewest shelves first. The last kind always has some."""
    if kind == 0:
        whole = _as_it_lies(layout, size)
        return [_framed(whole)] if whole else []
    heaps = _heaps(layout, size, kind)
    if not all(heaps):
        return []
    framed = [_framed(heap) for heap in heaps]
    worth = 1.0 if kind == 1 and not layout.poses else KINDS[kind]
    return [
        _shelved(framed, size, count)._replace(worth=worth * _SHELF_COST ** (count - 1))
        for count in range(1, min(len(heaps), _MOST_SHELVES) + 1)
    ]


def best_picture(
    layout: Layout, size: Size, room: tuple[float, float], most: float, first: int = 0
) -> Picture:
    """The one whose cards are largest for its worth. A scale past `most` is no gain."""
    best, merit = Picture({}, 1, 1), 0.0
    for kind in range(first, len(KINDS)):
        if kind > 1 and merit >= KINDS[kind] * most:
            break
        for picture in pictures(layout, size, kind):
            scale = min(picture.scale_in(*room), most)
            if (own := picture.worth * scale * min(scale / _TOO_SMALL, 1) ** 3) > merit:
                best, merit = picture, own
    return best


def _as_it_lies(layout: Layout, size: Size) -> _Spots:
    if layout.poses:
        return spread(layout, _posed(layout, layout.covers, size), size)
    sites = layout.sites | ({PILE: layout.pile_site} if layout.pile_site else {})
    spots = _in_rows(sites, size)
    return spots if layout.columns else spread(layout, spots, size)


def _heaps(layout: Layout, size: Size, kind: int) -> list[_Spots]:
    """An empty one could not be drawn."""
    if kind > 2:
        depth = _COLUMN_DEPTHS[kind - 3]
        chains = layout.columns or chains_of(layout, touching=True)
        return [_column(c[at : at + depth], size) for c in chains for at in range(0, len(c), depth)]
    if kind == 2 and not layout.poses:
        return []
    if layout.columns:
        return [_column(column, size) for column in layout.columns]
    covers, heaps = layout.covers, heaps_of(layout)
    if kind == 1 and layout.poses:
        return [spread(layout, _posed(layout, heap, size), size) for heap in heaps]
    sites = (graph_sites({place: covers[place] for place in heap}) for heap in heaps)
    return [spread(layout, _in_rows(heap, size), size) for heap in sites]


def _column(places: Iterable[int], size: Size) -> _Spots:
    return _in_rows({place: Site(0, row) for row, place in enumerate(places)}, size)


def _in_rows(sites: dict[int, Site], size: Size) -> _Spots:
    rows = max(site.row for site in sites.values())
    band = size.drop * rows + size.height + size.gap
    return {
        place: Spot(
            int(size.lane * site.lane),
            band * site.band + size.drop * site.row,
            size.width,
            size.height,
            row=rows * site.band + site.row,
        )
        for place, site in sites.items()
    }


def _posed(layout: Layout, places: Iterable[int], size: Size) -> _Spots:
    poses = {place: layout.poses[place - 1] for place in places}
    across = _closed_up([pose.x for pose in poses.values()], _WIDEST_STEP)
    down = _closed_up([pose.y for pose in poses.values()], _TALLEST_STEP)
    spots = {}
    for place, pose in poses.items():
        width, height, turn = size.width, size.height, 90 - (90 - pose.turn) % 180
        if size.sideways:
            width, height = size.sideways if abs(turn) > _SIDEWAYS else (width, height)
            turn = 0
        x = size.lane * across[pose.x] + (size.width - width) / 2
        y = size.rise * down[pose.y] + (size.height - height) / 2
        spots[place] = Spot(int((x + 0.501) // 1), int((y + 0.501) // 1), width, height, turn)
    return spots


def _closed_up(values: list[float], longest: float) -> dict[float, float]:
    in_order = sorted(set(values))
    steps = (min(after - before, longest) for before, after in pairwise(in_order))
    return dict(zip(in_order, accumulate(steps, initial=0.0), strict=True))


def _framed(spots: _Spots) -> Picture:
    lefts, tops, rights, bottoms = zip(*(spot.bounds for spot in spots.values()), strict=True)
    left, top = min(lefts), min(tops)
    moved = {place: spot.moved(-left, -top) for place, spot in spots.items()}
    return Picture(moved, max(rights) - left, max(bottoms) - top)


def _shelved(heaps: list[Picture], size: Size, count: int) -> Picture:
    """Each shelf is centred."""
    spots, top, rows = {}, 0.0, 0
    between = size.lane - size.width
    for shelf in _shared_out(heaps, between, count):
        left = -sum(heap.width + between for heap in shelf) // 2
        for heap in shelf:
            for place, spot in heap.spots.items():
                spots[place] = spot.moved(left, top)._replace(row=rows + spot.row)
            left += heap.width + between
        top += max(heap.height for heap in shelf) + size.gap
        rows = max(spot.row for spot in spots.values())
    return _framed(spots)


def _shared_out(heaps: list[Picture], between: float, count: int) -> Iterator[list[Picture]]:
    share = sum(heap.width + between for heap in heaps) / count
    shelf, used = list[Picture](), 0.0
    for heap in heaps:
        if used >= share:
            yield shelf
            shelf, used = [], 0.0
        shelf.append(heap)
        used += heap.width + between
    yield shelf
