"""Where a designer has laid each card, and which cards then overlap."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import NamedTuple

from garden_golf._support.checks import described, items
from garden_golf._support.errors import ArgumentError

FARTHEST = 100  # card widths or heights from the origin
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
    for name, value, most in zip(Pose._fields, parts, (FARTHEST, FARTHEST, 360), strict=False):
        is_number = isinstance(value, Real) and not isinstance(value, bool)
        if not (is_number and -most <= value <= most):
            raise ArgumentError(
                f"place {place}: {name} must be a number from -{most} to {most}, "
                f"not {described(value)}"
            )
    x, y, turn = Pose(*map(float, parts))
    tenths = 1800 - (1800 - round(turn * 10)) % 3600
    return Pose(round(x * 1000) / 1000, round(y * 1000) / 1000, tenths / 10)


def lying_on(poses: Sequence[Pose], place: int) -> list[int]:
    """The later places that overlap `place`."""
    later = enumerate(poses[place:], place + 1)
    return [other for other, pose in later if _overlap(poses[place - 1], pose)]


def _overlap(first: Pose, second: Pose) -> bool:
    """Two rectangles are apart if and only if there is a gap along a side of one of them."""
    across, down = second.x - first.x, (second.y - first.y) * CARD_HEIGHT
    turns = [math.radians(pose.turn) for pose in (first, second)]
    for side in (*turns, *(turn + math.pi / 2 for turn in turns)):
        apart = abs(across * math.cos(side) + down * math.sin(side))
        spans = (abs(math.cos(t - side)) + CARD_HEIGHT * abs(math.sin(t - side)) for t in turns)
        if apart > sum(spans) / 2 - _GRAZE:
            return False
    return True
