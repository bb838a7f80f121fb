"""Looking back at a finished hole, on a copy."""

from dataclasses import dataclass, replace

from garden_golf._analysis.marks import Mark
from garden_golf._analysis.review import Review, Step
from garden_golf._analysis.sure_review import SureReview, marks_of
from garden_golf._game.judgement import Judgement, judge_move
from garden_golf._game.sure_practice import judge_surely
from garden_golf._model.position import Position, replay
from garden_golf._model.score import MOST_MOVES
from garden_golf._model.view import View
from garden_golf._support.checks import instance, items, whole_number
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.reporting import Reporter, as_reporter


@dataclass(frozen=True)
class Study:
    """A board on which to step through a review. Each method returns a new study.

    It stands before move `index` of the hole, counted from 0, and then after the moves `tried`.
    Nothing done here touches the round.
    """

    review: Review
    index: int = 0
    tried: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        steps = instance(self.review, Review, "review").steps
        object.__setattr__(self, "index", whole_number(self.index, "index", 0, len(steps)))
        object.__setattr__(self, "tried", items(self.tried, "tried", MOST_MOVES))
        if self.tried:
            self._trail()

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves from the tee to here."""
        return (*(step.move for step in self.review.steps[: self.index]), *self.tried)

    @property
    def view(self) -> View:
        """The board here."""
        return self._trail()[-1].view

    @property
    def step(self) -> Step | None:
        """The decision that was made here. None at the end, and after a move has been tried."""
        steps = self.review.steps
        return steps[self.index] if self.index < len(steps) and not self.tried else None

    @property
    def marks(self) -> tuple[Mark, ...]:
        """A grade for each decision of the hole."""
        return marks_of(self.review)

    def go(self, index: int) -> "Study":
        """To just before a move of the hole, or as near as there is one."""
        wanted = whole_number(index, "index", -(10**9), 10**9)
        return Study(self.review, min(max(wanted, 0), len(self.review.steps)))

    def next_mistake(self) -> "Study":
        """To the next decision that was a slip or worse, going round to the first."""
        slips = [n for n, mark in enumerate(self.marks) if mark in ("slip", "mistake", "blunder")]
        if not slips:
            raise IllegalMoveError("there is no mistake in this hole")
        return self.go(next((index for index in slips if index > self.index), slips[0]))

    def play(self, move: str) -> "Study":
        """Try a move of your own."""
        self._trail()[-1].play(move)
        return replace(self, tried=(*self.tried, move))

    def back(self) -> "Study":
        """Take back a move that was tried; or if there is none, step back."""
        return replace(self, tried=self.tried[:-1]) if self.tried else self.go(self.index - 1)

    def judge(self, progress: Reporter | None = None) -> Judgement:
        """The caddie on the last move tried; or if there is none, on the decision made here."""
        steps = self.review.steps
        if self.index == len(steps):
            raise IllegalMoveError("the hole is over here")
        made = steps[self.index]
        view = self._trail()[-2 if self.tried else -1].view
        move = self.tried[-1] if self.tried else made.move
        if isinstance(self.review, SureReview):
            return judge_surely(view, move, as_reporter(progress))
        return judge_move(
            view, move, made.exact, progress, None if self.tried or made.exact else made
        )

    def _trail(self) -> list[Position]:
        return replay(self.review.start, self.moves)
