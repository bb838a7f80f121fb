"""Tips, each with its worth as benchmarks/tips.py measures it, and a position to try."""

from typing import NamedTuple

from garden_golf._model.position import deal, replay
from garden_golf._model.view import View


class Tip(NamedTuple):
    """The position is Classic deal `deal` after `moves`."""

    text: str
    worth: float  # strokes a hole, for a player who already follows the tips before it
    deal: int
    moves: str

    @property
    def view(self) -> View:
        return replay(deal(self.deal), self.moves.split())[-1].view

    def __str__(self) -> str:
        return f"{self.text} Worth {self.worth:.1f} strokes a hole."


TIPS = (
    Tip(
        "With two cards to choose from, follow each in your head and take the longer run.",
        1.6,
        5,
        "7 4 1 7 d d 2 6 3 4 6 d 1 2 5 2 6 6 1 d d 1 d 6 3 5 d d 4 d 2 d d 7 d d 2 4 d 7",
    ),
    Tip(
        "Dig at the tall columns, even for a shorter run: an empty one is worth nothing.",
        1.0,
        4,
        "2 4 d 1 7 7 4 5 d d 6 d d 2 d d d 6 1 d d 3 1 3 3 5 6 2 7 1 2 3 d 4 7 d",
    ),
    Tip(
        "In Classic a King goes only on a Queen and stops you dead, so end runs on Kings.",
        0.2,
        29,
        "3 6 d d d d d 7 d d 5 1 6 2 5 7 d d 7 2 d d d 4 1 1",
    ),
    Tip(
        "Count what a rank has left to go on, and keep the cards that scarce ranks need.",
        0.2,
        12,
        "6 d 2 1 d d 2 4 4 3 d d d 5 d 1 3 d 2 d 5 3 7 d 2",
    ),
    Tip(
        "Before a draw, leave front cards that will fit on much of what is still to come.",
        0.4,
        1,
        "d 4 d 5 1 5 3 3 7 d 7 7 6 5 6 d d 5 4 5 d d d 4 d d 3 2 d 4 d 4 6 3 d d d",
    ),
    Tip(
        "You need not play what fits: a card kept back can bridge a longer run. But it is hard to "
        "tell when, and as a rule of thumb it gains nothing.",
        0.0,
        53,
        "7 4 d d 5 6 d d 2 3 5 d d 1 5 2 2 3 4 3 2 d d d 7 d",
    ),
    Tip(
        "Watch the stock's count: with one draw left, stop preparing and take all that you can. "
        "It matters in a position, but as a rule it gains nothing.",
        0.0,
        131,
        "1 d d d d 7 7 6 6 d d d d d d d 1 d 1 d d d 5 4",
    ),
)
TIPS_NOTE = (
    "Each worth is what a program gains by adding that tip to those before it, over 10,000 "
    "Classic deals. With none it scores 11.3 a hole, and with all 7.9."
)
