"""95% intervals that hold for a sample of any size and shape, given the limits of its values.

Each end is a quantile of the sample's mean under random (Dirichlet) weights, after adding one value
at that end's limit: Gaffke's bound. For values of 0 and 1 it is Clopper and Pearson's interval.
"""

import math
from collections.abc import Mapping
from statistics import NormalDist
from typing import Any

Interval = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)
_HALVINGS = 50


def mean_interval(counts: Mapping[Any, int], low: float, high: float) -> Interval:
    """`counts` says how often each value was seen. None could be under `low` or over `high`."""
    seen = [(value, count) for value, count in counts.items() if count]
    above = _room([(high - value, count) for value, count in seen])
    below = _room([(value - low, count) for value, count in seen])
    return low + below, high - above


def _room(gaps: list[tuple[float, int]]) -> float:
    """How far the interval's end stays from a limit, given the sample's distances from it.

    The quantile is found by the saddlepoint formula r* = r + log(u / r) / r. Weights in proportion
    to 1 / (gap + slack) give each candidate, so one search over the slack finds it.
    """
    if not any(gap for gap, _ in gaps):
        return 0.0
    gaps = [*gaps, (0.0, 1)]
    tight, loose, room = -30.0, 30.0, 0.0  # The slack's logarithm.
    for _ in range(_HALVINGS):
        middle = (tight + loose) / 2
        slack = math.exp(middle)
        weights = [(gap, count / (gap + slack)) for gap, count in gaps]
        room = math.fsum(gap * weight for gap, weight in weights)
        room /= math.fsum(weight for _, weight in weights)
        shifts = [((room - gap) / (gap + slack), count) for gap, count in gaps]
        u = math.sqrt(math.fsum(count * shift**2 for shift, count in shifts))
        r_squared = 2 * math.fsum(count * (shift - math.log1p(shift)) for shift, count in shifts)
        r = math.sqrt(max(r_squared, 0.0))
        if r > 1 and r + math.log(u / r) / r > _Z:
            tight = middle
        else:
            loose = middle
    return room
