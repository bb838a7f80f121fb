"""The panel: blind players with different habits, by whom holes that can be won are chosen.

The shipped courses and every daily depend on each number here.
"""

from collections.abc import Sequence
from typing import NamedTuple

from garden_golf import _core
from garden_golf._model.engine import engine_for, engine_of, state_of
from garden_golf._model.layout import GOLF
from garden_golf._model.position import Position


class Habits(NamedTuple):
    horizon: int  # cards of a run that it sees ahead
    digging: int  # what each buried card adds to a play's merit, where a card of a run adds 16
    slips: int  # choices in a hundred that are made at random
    trials: int = 0  # if any, it chooses by playing on over so many shuffles of the stock


IDLE = Habits(1, 2, 60)
HASTY = Habits(3, 0, 20)
STEADY = Habits(4, 3, 10)
KEEN = Habits(8, 1, 5)
PLANNER = Habits(4, 3, 0, trials=48)
REGULARS = (HASTY, STEADY, KEEN)


def panel_scores(position: Position, players: Sequence[Habits], plays: int, seed: int) -> list[int]:
    """The scores of so many plays by each player."""
    engine, state = engine_of(position), state_of(position)
    return [
        score
        for index, player in enumerate(players)
        for score in _core.panel_scores(
            engine, state, (*player,), plays, _core.random_word(seed, index)
        )
    ]


def share_within(scores: Sequence[int], most: int = 0) -> float:
    """By default, the share that cleared the table."""
    return sum(score <= most for score in scores) / len(scores)


def promising_deals(numbers: Sequence[int], plays: int, clears: int) -> list[int]:
    """A quick first look at deals of Classic Golf: those that are cleared so often."""
    return _core.promising_deals(engine_for(GOLF, GOLF.rules), numbers, (*STEADY,), plays, clears)
