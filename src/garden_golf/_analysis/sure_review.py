"""A sure hole's review: which moves kept the clear certain, and the chance once it was not."""

from dataclasses import dataclass
from typing import NamedTuple

from garden_golf._analysis.blind import Limits
from garden_golf._analysis.caddie import judge
from garden_golf._analysis.estimates import as_chance
from garden_golf._analysis.marks import Mark, mark_for
from garden_golf._analysis.review import Review
from garden_golf._analysis.sure import sure_moves
from garden_golf._model.position import replay
from garden_golf._model.view import View
from garden_golf._support.reporting import Reporter

# By the chance of clearing that a move gives up, once no move is sure.
_MARKS: tuple[tuple[float, Mark], ...] = ((0.1, "mistake"), (0.03, "slip"), (0.005, "good"))


class Certainty(NamedTuple):
    """One move of a sure hole. `sure` are the moves there that keep the clear certain.

    `chance` is that of clearing after `best`, and `kept` after the move that was made.
    """

    sure: tuple[str, ...]
    best: str
    chance: float
    kept: float
    mark: Mark
    exact: bool


@dataclass(frozen=True)
class SureReview(Review):
    """It has a `Certainty` for each step."""

    certainty: tuple[Certainty, ...] = ()


def sure_review(review: Review, exact: bool, progress: Reporter) -> SureReview:
    moves = [step.move for step in review.steps]
    made = zip(replay(review.start, moves), moves, strict=False)
    found = tuple(certainty_of(before.view, move, exact, progress) for before, move in made)
    return SureReview(review.start, review.steps, review.score, certainty=found)


def certainty_of(view: View, move: str, exact: bool, progress: Reporter) -> Certainty:
    progress(0.0)
    sure = sure_moves(view)
    fine: Mark = "best" if len(view.legal_moves()) > 1 else "forced"
    if move in sure:
        return Certainty(sure, move, 1.0, 1.0, fine, True)
    found = judge(view, Limits.of(progress), exact=exact, for_clearing=True)
    chance, kept = (as_chance(found.values[each]) for each in (found.move, move))
    if sure:
        return Certainty(sure, sure[0], 1.0, kept, "blunder", found.exact)
    mark = next((mark for least, mark in _MARKS if chance - kept >= least), fine)
    return Certainty(sure, move if mark == fine else found.move, chance, kept, mark, found.exact)


def marks_of(review: Review) -> tuple[Mark, ...]:
    if isinstance(review, SureReview):
        return tuple(each.mark for each in review.certainty)
    made = zip(review.steps, replay(review.start, [s.move for s in review.steps]), strict=False)
    return tuple(mark_for(step.lost, len(before.legal_moves())) for step, before in made)


def curve_of(review: Review) -> tuple[str, list[float]]:
    """What a review's chart shows, and its height before each move and at the end."""
    if isinstance(review, SureReview):
        chances = [*(each.chance for each in review.certainty), float(review.score <= 0)]
        return "% chance to clear", [100 * chance for chance in chances]
    return "Expected score", [*(step.expected for step in review.steps), float(review.score)]
