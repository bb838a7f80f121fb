"""A finished hole, as the screens that look back at one name it and find it."""

import datetime
from typing import NamedTuple

from garden_golf._analysis.review import Review
from garden_golf._game.golfer import Golfer
from garden_golf._game.origin import Origin, origin_of, review_as
from garden_golf._game.scorecard import Scorecard
from garden_golf._model.position import Position
from garden_golf._scenery.choice import garden_key
from garden_golf._screens.screen import Context, number
from garden_golf._screens.values import Green
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.jobs import Work, job

_REVIEWS_KEPT = 4


class FinishedHole(NamedTuple):
    """`name` is its part of a route, and is empty for a line of play from outside the record."""

    name: str
    title: str
    green: Green
    start: Position
    moves: tuple[str, ...]
    parent: str = "holes"  # the route to go back to
    sure: int | datetime.date | None = None
    origin: Origin = "shuffled"


def green_of(card: Scorecard, index: int) -> Green:
    return Green(garden_key(card), card.holes[index].name, card.holes[index].number)


def hole_name(card: Scorecard, index: int) -> str:
    return f"{card.id}.{index}"


def find_hole(golfer: Golfer, name: str) -> FinishedHole:
    """By `hole_name`, or by its number in the record. From now on it counts as studied."""
    round_id, dot, index = name.rpartition(".")
    if not dot:
        start, moves = golfer.reveal(number(name))
        (record,) = golfer.holes(number(name), number(name))
        card = golfer.card(record.round_id)  # Damage may have cost it.
        green = Green(
            garden_key(card) if card else record.title, record.hole.name, record.hole.number
        )
        sure, origin = card.sure if card else None, origin_of(card)
        return FinishedHole(name, record.hole.name, green, start, moves, "holes", sure, origin)
    if (card := golfer.card(round_id)) is None:
        raise IllegalMoveError("there is no such round")
    start, moves = golfer.reveal(card=card, index=number(index))
    green = green_of(card, number(index))
    parent = "play" if is_in_play(golfer, name) else f"card/{card.id}"
    return FinishedHole(name, green.name, green, start, moves, parent, card.sure, origin_of(card))


def is_in_play(golfer: Golfer, name: str) -> bool:
    """Could the hole still be taken back, and finished another way?"""
    try:
        card = golfer.scorecard
    except IllegalMoveError:
        return False
    return name == hole_name(card, card.index) and not card.closed and golfer.view.is_over


def review_of(context: Context, hole: FinishedHole) -> Work[Review]:
    for known in reversed(context.reviews):
        line = known.start, tuple(step.move for step in known.steps), known.chosen
        if line == (hole.start, hole.moves, hole.origin == "chosen"):
            return known
    return remember(context, (yield from job(review_as, hole.origin, hole.start, hole.moves)))


def remember(context: Context, found: Review) -> Review:
    context.reviews[:] = [*context.reviews, found][-_REVIEWS_KEPT:]
    return found
