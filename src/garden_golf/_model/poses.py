"""Where a designer has laid each card, and which cards then overlap."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import NamedTuple

from garden_golf._support.checks import described, items
from garden_golf._support.errors import ArgumentError

FARTHEST = 100  # card widths or heights from the origin
_RANGES = ((FARTHEST, "card widths"), (FARTHEST, "card heights"), (360, "degrees"))
CARD_HEIGHT = 1.52  # in card widths
_GRAZE = 0.005  # card widths; an overlap so slight comes of rounding


class Pose(NamedTuple):
    """A card's centre, in card widths to the right and card heights down, to a thousandth.

    `turn` is clockwise about that centre, in degrees above -180 and up to 180, to a tenth.
    """

    x: float
    y: float
    turn: float = 0.0


def as_pose(numbers: object, place: int) -> Pose:
    """It is rounded, so that text and codes can carry it exactly."""
    parts = items(numbers, f"the pose of place {place}", 3)
    if len(parts) < 2:
        raise ArgumentError(f"place {place} needs an x and a y")
    for name, value, (most, unit) in zip(Pose._fields, parts, _RANGES, strict=False):
        is_number = isinstance(value, Real) and not isinstance(value, bool)
        if not (is_number and -most <= value <= most):
            raise ArgumentError(
                f"place {place}: {name} must be a number from -{most} to {most} {unit}, "
                f"not {described(value)}"
            )
    x, y, turn = Pose(*map(float, parts))
    tenths = 1800 - (1800 - round(turn * 10)) % 3600
    return Pose(round(x * 1000) / 1000, round(y * 1000) / 1000, tenths / 10)


def lying_on(poses: Sequence[Pose], place: int) -> list[int]:
    """The later places that overlap `place`."""
    cards = [Patch(x, y * CARD_HEIGHT, 1, CARD_HEIGHT, math.radians(turn)) for x, y, turn in poses]
    later = enumerate(cards[place:], place + 1)
    return [other for other, card in later if overlap(cards[place - 1], card)]


class Patch(NamedTuple):
    """A rectangle, by its centre, and turned by `angle` radians."""

    x: float
    y: float
    width: float
    height: float
    angle: float

    def span(self, side: float) -> float:
        """How far it reaches from end to end, in the direction `side`."""
        along, athwart = math.cos(self.angle - side), math.sin(self.angle - side)
        return self.width * abs(along) + self.height * abs(athwart)


def overlap(first: Patch, second: Patch) -> bool:
    """Two rectangles are apart if and only if there is a gap along a side of one of them."""
    across, down = second.x - first.x, second.y - first.y
    for side in {
        patch.angle + quarter for patch in (first, second) for quarter in (0, math.pi / 2)
    }:
        apart = abs(across * math.cos(side) + down * math.sin(side))
        if apart > (first.span(side) + second.span(side)) / 2 - _GRAZE:
            return False
    return True
