"""What follows from which cards cover which: an order to draw them in, heaps and chains."""

from functools import lru_cache

from garden_golf._model.geometry import depths_of
from garden_golf._model.layout import Layout


@lru_cache(maxsize=64)
def back_to_front(layout: Layout) -> list[int]:
    """The places in dealing order, but with each after all that it covers."""
    covers, order = layout.covers, []
    while covers:
        lying_on_others = {other for above in covers.values() for other in above}
        order.append(min(covers.keys() - lying_on_others))
        del covers[order[-1]]
    return order


@lru_cache(maxsize=64)
def in_the_way(layout: Layout) -> dict[int, set[int]]:
    """For each place, all that must go before it is free."""
    covers, found = layout.covers, dict[int, set[int]]()
    for place in reversed(back_to_front(layout)):
        found[place] = set(covers[place]).union(*(found[other] for other in covers[place]))
    return found


def across(layout: Layout) -> dict[int, tuple[float, float]]:
    """For each place, a key that sorts them from left to right."""
    if layout.poses:
        return {place: (pose.x, pose.y) for place, pose in enumerate(layout.poses, 1)}
    return {place: (site.band, site.lane) for place, site in layout.sites.items()}


def heaps_of(layout: Layout) -> list[list[int]]:
    """The parts of the table that no cover joins, from left to right."""
    heaps: list[set[int]] = []
    for place, above in layout.covers.items():
        joined = {place, *above}
        joined = joined.union(*(heap for heap in heaps if heap & joined))
        heaps = [*(heap for heap in heaps if not heap & joined), joined]
    lefts = across(layout)
    return sorted(map(sorted, heaps), key=lambda heap: min(lefts[place] for place in heap))


def chains_of(layout: Layout, touching: bool = False) -> list[list[int]]:
    """Lines of places, back first, of which only one is ever free. Each place is in one line.

    Those that end in a card that is free from the start come first, from left to right.
    """
    covers, lefts, blockers = layout.covers, across(layout), in_the_way(layout)
    depths = depths_of(covers)
    chains: list[list[int]] = []
    for place in sorted(covers, key=lambda place: (depths[place], lefts[place])):
        fitting = [chain for chain in chains if chain[0] in covers[place]]
        if not (fitting or touching):
            fitting = [chain for chain in chains if chain[0] in blockers[place]]
        if fitting:
            min(fitting, key=lambda chain: lefts[chain[0]]).insert(0, place)
        else:
            chains.append([place])
    return chains
