"""A golfer's slow work, as jobs with quick steps between them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.certainty import sure_advice
from garden_golf._analysis.solver import solve_with_tick
from garden_golf._game.coach import Coach
from garden_golf._game.hole import Event, HolePlay
from garden_golf._game.practice import Practice
from garden_golf._model.position import Position
from garden_golf._model.score import par_for
from garden_golf._support.errors import LimitError
from garden_golf._support.jobs import Work, job
from garden_golf._support.reporting import Reporter


@dataclass(frozen=True)
class Peek:
    """What is still possible for someone who knows every card.

    If the hole is past `exact` solving, `can_make_par` is about its target.
    """

    can_make_par: bool
    can_clear: bool
    exact: bool = True


@dataclass(frozen=True)
class SlowWork:
    """`helping` gives the hole in play, and marks it as helped if its answer is still wanted."""

    coach: Coach
    new_practice: Callable[[], Practice]  # Each screen has its own position to answer.
    helping: Callable[[Event], AbstractContextManager[HolePlay]]

    def hint(self) -> Work[Advice]:
        with self.helping(Event.HINT) as hole:
            return (yield from job(sure_advice if hole.is_sure else advise, hole.position.view))

    def peek(self) -> Work[Peek]:
        with self.helping(Event.PEEK) as hole:
            bounds = yield from job(_bounds, hole.position)
            needed, exact = par_for(hole.best) - hole.penalty, hole.floor is None
            at_best, at_worst = (Peek(best <= needed, best <= 0, exact) for best in bounds)
            if at_best != at_worst:
                raise LimitError("this table is past exact solving, so a peek cannot tell yet")
            return at_best


def _bounds(position: Position, progress: Reporter) -> tuple[int, int]:
    return solve_with_tick(position, lambda: progress(0.0)).bounds
