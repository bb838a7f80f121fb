"""Which garden, and which of its greens, goes with a hole."""

import datetime
from typing import TYPE_CHECKING, NamedTuple

from garden_golf._courses.course import GREENS
from garden_golf._courses.putting_green import set_of
from garden_golf._courses.titles import source_of
from garden_golf._scenery.gardens import garden_of
from garden_golf._scenery.plan import Garden

if TYPE_CHECKING:
    from garden_golf._game.scorecard import Scorecard

GardenKey = int | datetime.date | str


class Backdrop(NamedTuple):
    garden: Garden
    green: int
    number: int  # on the flag


def backdrop_for(garden: GardenKey, hole_name: str, number: int) -> Backdrop:
    """A hole named for one of the nine greens has its landmark, and any other the next in turn."""
    green = GREENS.index(hole_name) if hole_name in GREENS else (number - 1) % len(GREENS)
    return Backdrop(garden_of(garden), green, number)


def garden_key(card: "Scorecard") -> GardenKey:
    if card.sure:  # The putting green's sets lie in the first gardens.
        return set_of(card.sure) if isinstance(card.sure, int) else card.sure
    if card.kind == "challenge":
        return card.date or source_of(card.title) or card.title
    return card.course or card.date or (card.id if card.kind == "quick" else card.title)
