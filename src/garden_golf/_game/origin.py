"""Where a hole's stock came from, which decides the terms in which it is reviewed."""

from dataclasses import replace
from typing import Literal

from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT
from garden_golf._analysis.review import Review, review
from garden_golf._analysis.sure_review import sure_review
from garden_golf._game.choosing import UNTITLED_CHALLENGE
from garden_golf._game.scorecard import Scorecard
from garden_golf._model.position import Position
from garden_golf._support.reporting import Reporter, as_reporter

Origin = Literal["shuffled", "chosen", "sure"]


def origin_of(card: Scorecard | None) -> Origin:
    """A course's holes were chosen with their stocks in view, also when a friend sends them."""
    if card is None:
        return "shuffled"
    if card.sure:
        return "sure"
    is_sent = card.kind == "challenge" and bool(card.date or card.title != UNTITLED_CHALLENGE)
    return "chosen" if is_sent or card.kind in ("course", "daily", "file") else "shuffled"


def review_as(
    origin: Origin,
    start: Position,
    moves: tuple[str, ...],
    exact: bool = False,
    memory: int = DEFAULT_MEMORY_LIMIT,
    jobs: int | None = None,
    progress: Reporter | None = None,
) -> Review:
    found = review(start, moves, exact=exact, memory=memory, jobs=jobs, progress=progress)
    if origin == "sure":
        return sure_review(found, exact, as_reporter(progress))
    return replace(found, chosen=origin == "chosen")
