"""The handicap: strokes lost in nine holes, from rated decisions only."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from garden_golf._model.position import Position
from garden_golf._model.rules import Rules

HOLES_A_ROUND = 9
WINDOW = 45  # holes' worth
CHOICES_A_HOLE = 30  # A whole hole has about 25 under Classic, and 31 under Wrap.
_Z_95 = 1.96
_SLACK = 1e-9  # Shares are fractions that should add up to whole holes.


class Rating(NamedTuple):
    share: float
    lost: float


@dataclass(frozen=True)
class Handicap:
    """`strokes` lost in nine holes against perfect blind play, give or take `margin` (95%).

    It rests on `holes` holes' worth of rated decisions, and is None before there are nine.
    `trend` is what it was after each of the latest holes.
    """

    rules: Rules
    strokes: float | None
    margin: float | None
    holes: float
    trend: tuple[float, ...]


def share_of_hole(trail: Sequence[Position]) -> float:
    """An unfinished hole counts by its choices. A forced draw can lose nothing, so it is none."""
    *before, last = trail
    if not before:
        return 0.0
    if last.is_over:
        return 1.0
    return min(sum(len(each.legal_moves()) > 1 for each in before) / CHOICES_A_HOLE, 1.0)


def is_enough(holes: float) -> bool:
    return holes >= HOLES_A_ROUND - _SLACK


def window_size(shares: Sequence[float]) -> int:
    """How many of the last holes make up the window."""
    total = 0.0
    for count, share in enumerate(reversed(shares)):
        if total >= WINDOW - _SLACK:
            return count
        total += share
    return len(shares)


def handicap_from(rules: Rules, ratings: Sequence[Rating]) -> Handicap:
    """`ratings` are oldest first."""
    window = _window(ratings)
    holes = sum(rating.share for rating in window)
    if not is_enough(holes):
        return Handicap(rules, None, None, round(holes, 2), ())
    past = (_window(ratings[:end]) for end in range(1, len(ratings) + 1))
    trend = tuple(
        round(HOLES_A_ROUND * _rate(each), 2)
        for each in past
        if is_enough(sum(rating.share for rating in each))
    )
    # The standard error of a ratio, from each hole's departure from the rate.
    squares = sum((lost - _rate(window) * share) ** 2 for share, lost in window)
    error = math.sqrt(squares * len(window) / (len(window) - 1)) / holes
    margin = HOLES_A_ROUND * _Z_95 * error
    return Handicap(rules, trend[-1], round(margin, 2), round(holes, 2), trend)


def _window(ratings: Sequence[Rating]) -> Sequence[Rating]:
    return ratings[len(ratings) - window_size([rating.share for rating in ratings]) :]


def _rate(window: Sequence[Rating]) -> float:
    return sum(rating.lost for rating in window) / sum(rating.share for rating in window)
