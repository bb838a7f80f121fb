"""The handicap: strokes lost in nine holes, from rated decisions only."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from garden_golf._game.slope import Part
from garden_golf._model.position import Position
from garden_golf._model.rules import Rules

HOLES_A_ROUND = 9
WINDOW = 45  # holes' worth
CHOICES_A_HOLE = 30  # A whole hole has about 25 under Classic, and 31 under Wrap.
TREND = 64  # holes before the window, for the chart
_LEAST_SLOPE = 0.02
_Z_95 = 1.96
_SLACK = 1e-9  # Shares are fractions that should add up to whole holes.


class Rating(NamedTuple):
    """`parts` are by the kind of loss, and their stakes are in average deals."""

    share: float
    parts: Mapping[str, Part]

    @classmethod
    def level(cls, share: float, lost: float) -> "Rating":
        """For a hole whose slope is not known."""
        return cls(share, {"any": Part(lost, share)})


@dataclass(frozen=True)
class Handicap:
    """`strokes` lost in nine average deals against perfect blind play, give or take `margin` (95%).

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
    ends = range(max(len(ratings) - WINDOW - TREND, 0) + 1, len(ratings) + 1)
    trend = tuple(
        round(HOLES_A_ROUND * _rate(past), 2)
        for past in (_window(ratings[:end]) for end in ends)
        if is_enough(sum(rating.share for rating in past))
    )
    # The standard error of a sum of ratios, from each hole's departure from them.
    kinds = _kinds(window)
    squares = sum(
        sum((lost - kinds[k].rate * stake) / kinds[k].slope for k, (lost, stake) in parts.items())
        ** 2
        for _, parts in window
    )
    error = math.sqrt(squares * len(window) / (len(window) - 1)) / holes
    margin = HOLES_A_ROUND * _Z_95 * error
    return Handicap(rules, trend[-1], round(margin, 2), round(holes, 2), trend)


def slope_for(ratings: Sequence[Rating], holes: Sequence[Rating]) -> float:
    """What `holes` should cost the player with those `ratings`, against as many average deals."""
    kinds = _kinds(_window(ratings))
    kinds.pop("any", None)
    usual = sum(kind.rate for kind in kinds.values())
    if not usual or any(hole.parts.keys() != kinds.keys() for hole in holes):
        return 1.0
    allowed = sum(kinds[k].rate * part.stake for hole in holes for k, part in hole.parts.items())
    return allowed / usual / len(holes)


def round_scale(ratings: Sequence[Rating]) -> float:
    """What turns strokes lost in those holes into strokes in nine average deals.

    Under nine holes have too little at stake for a slope, and a few moves are not made a round of.
    """
    holes = sum(rating.share for rating in ratings)
    lost = sum(part.lost for rating in ratings for part in rating.parts.values())
    if lost and is_enough(holes):
        return HOLES_A_ROUND * _rate(ratings) / lost
    return HOLES_A_ROUND / max(holes, 1.0)


class _Kind(NamedTuple):
    lost: float
    slope: float
    rate: float  # strokes lost in an average deal


def _kinds(window: Sequence[Rating]) -> dict[str, _Kind]:
    """A slope is of all the holes together, since one alone may have next to nothing at stake."""
    found = {}
    for kind in sorted({kind for rating in window for kind in rating.parts}):
        rows = [(share, *parts[kind]) for share, parts in window if kind in parts]
        holes, lost, stake = map(sum, zip(*rows, strict=True))
        slope = max(stake / holes, _LEAST_SLOPE)
        found[kind] = _Kind(lost, slope, lost / slope / holes)
    return found


def _window(ratings: Sequence[Rating]) -> Sequence[Rating]:
    return ratings[len(ratings) - window_size([rating.share for rating in ratings]) :]


def _rate(window: Sequence[Rating]) -> float:
    lost = sum(kind.lost / kind.slope for kind in _kinds(window).values())
    return lost / sum(rating.share for rating in window)
