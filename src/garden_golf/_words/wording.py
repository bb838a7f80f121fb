"""Small parts of sentences: counts, cards and moves."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from garden_golf._analysis.telling import by_its_move
from garden_golf._game.scorecard import HoleScore
from garden_golf._game.terms import Terms
from garden_golf._model.cards import JOKER, RANK_NAMES, Card
from garden_golf._model.covering import across
from garden_golf._model.layout import GOLF
from garden_golf._model.view import DRAW, View
from garden_golf._support.errors import IllegalMoveError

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
        card = view.card_of(move)
        if self.pictured and [view.table[place - 1] for place in view.free].count(card) == 1:
            return self.card(card)
        return f"{self.card(card)} ({self.where(view, view.place_of(move))})"

    def where(self, view: View, place: int) -> str:
        """A picture numbers no places, so there a card is told from those that look the same."""
        if view.layout.columns or not self.pictured:
            return by_its_move(view, place)
        alike = [p for p, card in enumerate(view.table, 1) if card == view.table[place - 1]]
        spots = across(view.layout)
        xs, ys = zip(*(spots[each] for each in alike), strict=True)
        is_tall = bool(view.layout.poses) and max(ys) - min(ys) > max(xs) - min(xs)
        first, last = ("top", "bottom") if is_tall else ("left", "right")
        alike.sort(key=lambda each: spots[each][::-1] if is_tall else spots[each])
        ends = {alike[0]: f"{first} one", alike[-1]: f"{last} one"}
        return ends.get(place, f"{alike.index(place) + 1} from the {first}")

    def doing(self, view: View, move: str) -> str:
        return "drawing" if move == DRAW else f"playing {self.move(view, move)}"

    def error(self, error: Exception) -> str:
        text = str(error) or "there is not enough memory"
        if self.pictured and isinstance(error, IllegalMoveError):  # Others may quote a user's text.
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


def terms_in_words(terms: Terms) -> str:
    """Beside a title. If each hole has a layout of its own, none is named, as none is for Golf."""
    return str(replace(terms, layout=terms.layout or GOLF))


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
