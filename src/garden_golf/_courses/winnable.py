"""Looks through random deals for fair holes that the panel often clears.

The shipped and daily courses come from here, so no change may alter which holes are chosen.
"""

from collections.abc import Iterator
from typing import NamedTuple

from garden_golf._analysis.panel import IDLE, REGULARS, panel_scores, promising_deals, share_within
from garden_golf._courses.candidates import Wish, examine, random_deals
from garden_golf._courses.course import Hole
from garden_golf._model.layout import GOLF
from garden_golf._model.position import deal

_FAIR = Wish(GOLF, 1.0, 10.0, clearable=True)
_FIRST_PLAYS, _FIRST_CLEARS = 8, 2
_PLAYS = 30  # by each of the panel
_IDLE_SHARE = 0.6  # of the regulars' clears, which is the most that idle play may earn


class Band(NamedTuple):
    """How often the panel's regulars clear a hole."""

    low: float
    high: float


def winnable_holes(band: Band, seed: int, first: int, count: int) -> Iterator[Hole]:
    """Those among `count` of the seed's deals. The cheapest tests come first."""
    numbers = random_deals(seed, first, count)
    for number in promising_deals(numbers, _FIRST_PLAYS, _FIRST_CLEARS):
        dealt = deal(number)
        rate = share_within(panel_scores(dealt, REGULARS, _PLAYS, seed))
        if not band.low <= rate <= band.high:
            continue
        if share_within(panel_scores(dealt, [IDLE], _PLAYS, seed)) > _IDLE_SHARE * rate:
            continue
        if (seen := examine(number, _FAIR)) and seen.hole:
            yield seen.hole
