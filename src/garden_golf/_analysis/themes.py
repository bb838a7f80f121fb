"""The kinds of mistake. Their names are stored in the record."""

from typing import NamedTuple

from garden_golf._analysis.causes import Cause
from garden_golf._analysis.forks import Fork


class Theme(NamedTuple):
    title: str
    advice: str


THEMES = {
    "stopped-early": Theme(
        "Stopping a run early", "Before you draw, look along the front cards once more."
    ),
    "short-run": Theme(
        "Taking the shorter run", "Follow each choice in your head, and count its cards."
    ),
    "equal-ranks": Theme(
        "The wrong one of two equal ranks", "When two cards are alike, choose by what is behind."
    ),
    "kings": Theme(
        "A King too soon, or left behind", "A King stops you dead, so plan to end runs on one."
    ),
    "hard-card": Theme(
        "Leaving a hard card", "Take first the card that has the fewest left to go on."
    ),
    "way-out": Theme(
        "Spending a last way out", "Before you play a card, see whether another still needs it."
    ),
    "bridge": Theme(
        "Not holding a bridge back", "Keep a card that will link a later draw to a longer run."
    ),
    "uncover": Theme(
        "Leaving a key card covered", "Look at what each run uncovers for the next draw."
    ),
    "deep-column": Theme(
        "Leaving a deep column", "Dig at the tall columns, even for a shorter run."
    ),
}


def plain_theme(fork: Fork) -> str | None:
    """The theme, where the two first moves settle it."""
    if not fork.worse:
        return "stopped-early"
    if fork.has_equal_ranks:
        return "equal-ranks"
    return "kings" if fork.better and fork.stops_dead(fork.worse[0]) else None


def theme_for(fork: Fork, cause: Cause | None) -> str | None:
    if theme := plain_theme(fork):
        return theme
    match cause:
        case Cause("longer"):
            return "short-run"
        case Cause("harder", cards):
            return "kings" if fork.stops_dead(cards[0]) else "hard-card"
        case Cause("needed", cards):
            return "way-out" if fork.is_scarce(cards[0]) else "bridge"
        case Cause("deeper"):
            return "deep-column"
        case Cause("freed", _, by) if fork.is_deeper(by[0]):
            return "deep-column"
        case Cause():
            return "uncover"
    return None
