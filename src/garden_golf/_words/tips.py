"""Tips, each with its worth as benchmarks/tips.py measures it, and a position to try."""

from typing import NamedTuple

from garden_golf._analysis.themes import THEMES
from garden_golf._model.position import deal, replay
from garden_golf._model.view import View


class Tip(NamedTuple):
    """The position is Classic deal `deal` after `moves`, and its hint has the tip's theme."""

    text: str
    theme: str
    worth: float  # strokes a hole, for a player who already follows the tips before it
    deal: int
    moves: str

    @property
    def view(self) -> View:
        return replay(deal(self.deal), self.moves.split())[-1].view

    def __str__(self) -> str:
        title = THEMES[self.theme].title
        worth = f"Worth {self.worth:.1f} strokes a hole"
        return f"{self.text} {worth}. Theme: {title[0].lower()}{title[1:]}."


TIPS = (
    Tip(
        "With two cards to choose from, follow each in your head and take the longer run.",
        "short-run",
        1.6,
        5,
        "7 4 1 7 d d 2 6 3 4 6 d 1 2 5 2 6 6 1 d d 1 d 6 3 5 d d 4 d 2 d d 7 d d 2 4 d 7",
    ),
    Tip(
        "Dig at the tall columns, even for a shorter run: an empty one is worth nothing.",
        "deep-column",
        1.0,
        157,
        "d 6 5 d d 5 5 6 7 6 3 2 d 6 d 1 1 3 1 d 5 d 6 3 2 7 d d 4 d 3 d",
    ),
    Tip(
        "In Classic a King goes only on a Queen and stops you dead, so end runs on Kings.",
        "kings",
        0.2,
        154,
        "d 3 3 6 d d 5 d d 4 3 5 5 2 6 1 3 4 5 d d 2 d d d 2 d d d 2",
    ),
    Tip(
        "Count what a rank has left to go on, and keep the cards that scarce ranks need.",
        "way-out",
        0.2,
        39,
        "7 d 4 5 1 6 6 4 6 6 2 d 5 3 3 1 7 3 d 6 d d d d d d 4 5 1 3 2 d 7 d d",
    ),
    Tip(
        "Leave front cards that fit on much of what is to come, above all between equal ranks.",
        "equal-ranks",
        0.4,
        1,
        "d 4 d 5 1 5 3 3 7 d 7 7 6 5 6 d d 5 4 5 d d d 4 d d 3 2 d 4 d 4 6 3 d d d",
    ),
    Tip(
        "Leave front cards that are one rank apart: one is a bridge to the other, for a later run.",
        "bridge",
        0.4,
        18,
        "5 1 3 d 2 d d 5 d d 6 3 2 5 7 2 d d d 1 7 7 d 3 4 d 1",
    ),
    Tip(
        "Look a draw ahead: for each rank to come, count the run that your choice would uncover.",
        "uncover",
        0.2,
        9,
        "5 3 1 6 3 5 3 d d d d 7 7 d d 3 1 d d d 7 d d 6 4 d 3 1 d 6",
    ),
)
TIPS_NOTE = (
    "Each worth is what a program gains by adding that tip to those before it, over 10,000 "
    "Classic deals. With none it scores 11.3 a hole, and with all 7.3."
)
