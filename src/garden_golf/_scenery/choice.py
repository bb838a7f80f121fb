"""Which garden, and which of its greens, goes with a hole."""

import datetime
from typing import NamedTuple

from garden_golf._courses.course import GREENS
from garden_golf._scenery.gardens import garden_of
from garden_golf._scenery.plan import Garden


class Backdrop(NamedTuple):
    garden: Garden
    green: int
    number: int  # on the flag


def backdrop_for(garden: int | datetime.date | str, hole_name: str, number: int) -> Backdrop:
    """A hole named for one of the nine greens has its landmark, and any other the next in turn."""
    green = GREENS.index(hole_name) if hole_name in GREENS else (number - 1) % len(GREENS)
    return Backdrop(garden_of(garden), green, number)
