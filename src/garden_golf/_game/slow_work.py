"""A golfer's slow work, as jobs with quick steps between them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.certainty import sure_advice
from garden_golf._analysis.solver import best_score
from garden_golf._game.coach import Coach
from garden_golf._game.hole import Event, HolePlay
from garden_golf._game.practice import Practice
from garden_golf._model.position import Position
from garden_golf._model.score import par_for
from garden_golf._support.jobs import Work, job
from garden_golf._support.reporting import Reporter


@dataclass(frozen=True)
class Peek:
    """What is still possible for someone who knows every card."""

    can_make_par: bool
    can_clear: bool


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
            best = yield from job(_best_score, hole.position)
            return Peek(best + hole.penalty <= par_for(hole.best), best <= 0)


def _best_score(position: Position, progress: Reporter) -> int:
    return best_score(position, lambda: progress(0.0))
