"""Where a layout's cards lie in a picture. It follows from the layout's shape alone."""

from collections.abc import Mapping
from graphlib import TopologicalSorter
from statistics import fmean
from typing import NamedTuple

_WIDEST = 13  # lanes side by side; a wider table is folded into bands


class Site(NamedTuple):
    """Where a card lies. `lane` counts card widths from the left, and `row` counts down.

    A card overlaps those in the rows before it. A table that is too wide for one `band` of rows
    goes on in the next, below it.
    """

    lane: float
    row: int
    band: int = 0


def column_sites(
    columns: tuple[tuple[int, ...], ...], has_stock: bool
) -> tuple[dict[int, Site], Site | None]:
    """Each place's site, and the pile's if it lies among the cards."""
    bands = -(-len(columns) // _WIDEST)
    across = -(-len(columns) // bands)
    bays = [(bay % across, bay // across) for bay in range(across * bands)]
    pile = None
    if len(bays) > len(columns) and not has_stock:
        bays.remove((across // 2, bands - 1))
        pile = Site(across // 2, 0, bands - 1)
    sites = {
        place: Site(lane, row, band)
        for column, (lane, band) in zip(columns, bays, strict=False)
        for row, place in enumerate(column)
    }
    return sites, pile


def depths_of(covers: Mapping[int, tuple[int, ...]]) -> dict[int, int]:
    """For each place, the most cards that lie one on another on it."""
    depths: dict[int, int] = {}
    for place in TopologicalSorter(covers).static_order():
        depths[place] = max((depths[other] + 1 for other in covers[place]), default=0)
    return depths


def graph_sites(covers: Mapping[int, tuple[int, ...]]) -> dict[int, Site]:
    """Free cards make the front row, and every other is centred behind those that lie on it."""
    depths = depths_of(covers)
    deepest = max(depths.values())
    if not deepest:
        return {place: Site(n % _WIDEST, 0, n // _WIDEST) for n, place in enumerate(covers)}
    lanes: dict[int, float] = {}
    for depth in range(deepest + 1):
        row = [place for place in _neighbours_together(covers, depths) if depths[place] == depth]
        wanted = {place: fmean([lanes[other] for other in covers[place]] or [0]) for place in row}
        row.sort(key=wanted.__getitem__)
        lanes |= zip(row, _spaced([wanted[place] for place in row]), strict=True)
    left = min(lanes.values())
    return {place: Site(lanes[place] - left, deepest - depths[place]) for place in covers}


def _neighbours_together(
    covers: Mapping[int, tuple[int, ...]], depths: dict[int, int]
) -> list[int]:
    """The places, with those that lie on one card next to each other."""
    order: dict[int, None] = {}

    def visit(place: int) -> None:
        if place not in order:
            order[place] = None
            for other in covers[place]:
                visit(other)

    for place in sorted(covers, key=lambda place: -depths[place]):
        visit(place)
    return list(order)


def _spaced(wanted: list[float]) -> list[float]:
    """The nearest lanes that are a card apart. Cards that would touch move as one group."""
    groups: list[list[float]] = []
    for before, lane in enumerate(wanted):
        groups.append([lane - before])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    shifts = (fmean(group) for group in groups for _ in group)
    return [before + shift for before, shift in enumerate(shifts)]
