"""Small parts of sentences: counts, cards and moves."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from garden_golf._game.scorecard import HoleScore
from garden_golf._model.cards import JOKER, RANK_NAMES, Card
from garden_golf._model.view import DRAW, View

_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "*": "★", "": ""}
CLEARED, FLAWLESS = "⚑", "✦"


class Voice(NamedTuple):
    """Beside a picture a card is named as it looks; without one, as it is typed, with its place."""

    pictured: bool

    def card(self, card: Card) -> str:
        return card_label(card) if self.pictured else str(card)

    def move(self, view: View, move: str) -> str:
        if move == DRAW:
            return "draw"
        name = self.card(view.card_of(move))
        return name if self.pictured else f"{name} ({view.layout.unit} {move})"

    def doing(self, view: View, move: str) -> str:
        return "drawing" if move == DRAW else f"playing {self.move(view, move)}"

    def error(self, error: Exception) -> str:
        text = str(error) or "there is not enough memory"
        if self.pictured:
            text = re.sub(r"\b[2-9TJQKA][CDHS]\b", lambda m: card_label(Card.parse(m[0])), text)
        # What comes before a colon may be a file's name, which keeps its case.
        return text if re.match(r"\S*[./\\]\S*[,:] ", text) else sentence(text)


PLAIN, PICTURED = Voice(pictured=False), Voice(pictured=True)


def rank_label(rank: int) -> str:
    return "★" if rank == JOKER.rank else str(Card(rank)).replace("T", "10")


def card_label(card: Card) -> str:
    return rank_label(card.rank) + SUIT_SYMBOLS[card.suit]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capitalised(text)}."


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (3 - stars)


def hole_marks(hole: HoleScore) -> str:
    """A finished hole's stars, and the mark of a clear."""
    return star_row(hole.stars or 0) + (FLAWLESS if hole.flawless else CLEARED * hole.cleared)


def rival_score(hole: HoleScore) -> str:
    return "" if hole.rival is None else f"{hole.rival}{'h' * hole.rival_helped}"


def against_par(over: int) -> str:
    return f"{over:+}" if over else "even"


def card_in_full(card: Card) -> str:
    """As a screen reader should say it."""
    if card.is_joker:
        return "Joker"
    suit = f" of {_SUIT_NAMES[card.suit]}" if card.suit else ""
    return RANK_NAMES[card.rank - 1] + suit
