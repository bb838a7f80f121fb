"""Swapping a deal's cards until the club player clears it about as often as is wanted.

On a small table nearly every deal is cleared almost always or almost never, and on a hard one
never, so no search of numbered deals would find one in between.
"""

import math
import random
from collections.abc import Iterator

from garden_golf._analysis.club import club_scores
from garden_golf._model.cards import ACE_OF_SPADES, CARDS
from garden_golf._model.position import Position, dealt

_PLAYS = 500
_SWAPS = 8000  # before it is better to begin with another deal
_CARD_LEFT = 0.05  # of a clear rate; it leads the way while no play clears
_SLACK = 0.015  # likewise; a swap that does worse by up to this is sometimes kept


def arrangements(start: Position, wanted: float, seed: int) -> Iterator[tuple[Position, float]]:
    """Each one that is tried, with a rough clear rate. They tend towards `wanted`."""
    layout, dice = start.layout, random.Random(seed)
    pack = [*filter(None, start.table), *start.pile, *start.stock, *start.aside]
    cards = bytearray(map(CARDS.index, pack))
    fixed = None if layout.ace_of_spades == "shuffled" else ACE_OF_SPADES
    movable = [at for at, card in enumerate(pack) if card != fixed]
    in_play, miss = len(movable) - len(start.aside), math.inf
    for _ in range(_SWAPS):
        # Only `random()` gives the same numbers in every Python.
        one, other = (movable[int(dice.random() * count)] for count in (in_play, len(movable)))
        tried = cards.copy()
        tried[one], tried[other] = cards[other], cards[one]
        position = dealt(layout, start.rules, bytes(tried))
        scores = club_scores(position, _PLAYS, seed)
        rate = sum(score <= 0 for score in scores) / _PLAYS
        left = sum(score for score in scores if score > 0) / _PLAYS
        its_miss = abs(rate - wanted) + _CARD_LEFT * left * (rate < wanted)
        if its_miss <= miss + _SLACK * dice.random() ** 3:
            cards, miss = tried, its_miss
        yield position, rate
