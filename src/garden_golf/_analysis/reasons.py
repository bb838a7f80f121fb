"""Why one run beats another: the cause, its theme, and its words."""

from typing import NamedTuple, TypeVar

from garden_golf._analysis.blind import Limits
from garden_golf._analysis.causes import MOST, Cause, find_cause
from garden_golf._analysis.forks import Fork, Places
from garden_golf._analysis.marks import SLIP
from garden_golf._analysis.telling import Locating, Naming, Teller, by_its_move
from garden_golf._analysis.themes import theme_for

NO_CHOICE = "There is no other move."
NO_DIFFERENCE = "There is little to choose between the moves."
NOT_SOUGHT = "No cause was looked for: reasons are for the score, with the stock's order unknown."
NO_CAUSE = "The caddie finds no single cause for the difference."

T = TypeVar("T")


class Why(NamedTuple):
    fork: Fork
    cause: Cause | None

    @property
    def theme(self) -> str | None:
        return theme_for(self.fork, self.cause)

    @property
    def concerned(self) -> Places:
        """The cards that the reason turns on, but for the first of each run."""
        if self.cause is None:
            return ()
        teller = Teller(self.fork, self.cause, str)
        firsts = self.fork.better[:1] + self.fork.worse[:1]
        teller.tell()
        return tuple(place for place in teller.named if place not in firsts)

    def reason(self, naming: Naming, where: Locating = by_its_move) -> str:
        if self.cause is None:
            return NO_CAUSE if self.fork.gap >= SLIP else NO_DIFFERENCE
        text = Teller(self.fork, self.cause, naming, where).tell()
        return text if self.cause.share > MOST else f"{text} That is only part of it."


def explain(fork: Fork, limits: Limits, budget: int) -> Why:
    return Why(fork, find_cause(fork, limits, budget) if fork.gap >= SLIP else None)


def with_why(result: T, why: Why | None) -> T:
    """For the front ends. It is no field of a public result, which stays plain data."""
    vars(result)["_why"] = why
    return result


def why_of(result: object) -> Why | None:
    why: Why | None = getattr(result, "_why", None)
    return why
