"""Exact best scores, with the stock's order known."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Literal

from garden_golf import _core
from garden_golf._model.engine import engine_of, named_moves, state_of
from garden_golf._model.position import Position
from garden_golf._model.score import par_for
from garden_golf._support.checks import instance, quoted, whole_number
from garden_golf._support.errors import ArgumentError, BoardError, LimitError

DEFAULT_BUDGET = 25_000_000  # a few seconds
DEFAULT_MEMORY = 128 * 10**6
_LEAST_MEMORY = 4 * 10**6

# Called now and then during long work; whatever it raises stops the work.
Tick = Callable[[], object]


@dataclass(frozen=True)
class Solution:
    """What `solve` found.

    `moves` run to the end of the hole and score `bounds[1]`; no line scores below `bounds[0]`.
    The two are equal unless the search ran out of budget. `work` counts the solver's steps.

    With the goal `"points"`, `moves` earn `points_bounds[0]` instead, whatever their strokes, and
    no line earns more than `points_bounds[1]`.
    """

    moves: tuple[str, ...]
    bounds: tuple[int, int]
    work: int
    points_bounds: tuple[int, int] | None = None

    @property
    def exact(self) -> bool:
        """Is the best score known, and the most points if those were asked for?"""
        low, high = self.points_bounds or (0, 0)
        return self.bounds[0] == self.bounds[1] and low == high

    @property
    def points(self) -> int | None:
        """The most points, if that was the goal. Raises LimitError if they are not known."""
        if self.points_bounds is None:
            return None
        low, high = self.points_bounds
        if low != high:
            raise LimitError(
                f"the search reached its limit: the most points are between {low} and {high}"
            )
        return low

    @property
    def best(self) -> int:
        """The lowest score that any line reaches. Raises LimitError if that is not known."""
        low, high = self.bounds
        if low != high:
            raise LimitError(f"the search ran out of budget: best is between {low} and {high}")
        return low

    @property
    def par(self) -> int:
        """Best + 2."""
        return par_for(self.best)

    @property
    def cleared(self) -> bool:
        """Can the table be cleared? Raises LimitError if that is not known."""
        return self.bounds[1] <= 0 or (self.bounds[0] <= 0 and self.best <= 0)

    def __str__(self) -> str:
        low, high = self.bounds
        head = f"best {low}, par {self.par}" if low == high else f"best between {low} and {high}"
        if self.points_bounds:
            low, high = self.points_bounds
            head = f"{low} points" if low == high else f"between {low} and {high} points"
        return f"{head}: {' '.join(self.moves)}"


def solve(
    position: Position,
    *,
    goal: Literal["strokes", "points"] = "strokes",
    budget: int = DEFAULT_BUDGET,
    memory: int = DEFAULT_MEMORY,
) -> Solution:
    """The best score from `position`, and a line that reaches it.

    With the goal `"points"`, the line is one that earns the most points from here on.

    The solver keeps to `memory` bytes, or to 4 MB if that is more, and a search to `budget` steps.
    If that is not enough, the solution has bounds and the best line found.
    """
    if goal not in ("strokes", "points"):
        raise ArgumentError(f"the goal must be 'strokes' or 'points', not {quoted(goal)}")
    return solve_with_tick(
        position,
        None,
        goal == "points",
        whole_number(budget, "budget", 1, 2**62),
        whole_number(memory, "memory", 2**14, 2**62),
    )


def solve_with_tick(
    position: Position,
    tick: Tick | None,
    for_points: bool = False,
    budget: int = DEFAULT_BUDGET,
    memory: int = DEFAULT_MEMORY,
) -> Solution:
    """As `solve`, for a thread that may be told to stop."""
    engine, state, points = _engine(position), state_of(position), None
    floor, best, line, work = engine.solve(state, True, budget, memory, tick)
    if for_points:
        low, high, line, more = engine.most_points(
            state, line, budget, max(memory, _LEAST_MEMORY), tick
        )
        points, work = (low, high), work + more
    return Solution(named_moves(position.layout, line), (floor, best), work, points)


def best_score(position: Position, tick: Tick | None = None) -> int:
    floor, best, _, work = _engine(position).solve(
        state_of(position), False, DEFAULT_BUDGET, DEFAULT_MEMORY, tick
    )
    return Solution((), (floor, best), work).best


def best_after_each_move(position: Position, tick: Tick | None = None) -> dict[str, int]:
    _engine(position)
    return {move: best_score(position.play(move), tick) for move in position.legal_moves()}


def solve_deals(
    engine: _core.Game, deals: Sequence[int], verdict_only: bool = False, tick: Tick | None = None
) -> "tuple[array[int], array[int]]":
    """Each deal's score and work. As a verdict, 0 means that it clears and 1 that it does not."""
    scores, work = array("b", [0]) * len(deals), array("Q", [0]) * len(deals)
    done = engine.solve_deals(
        deals, scores, work, verdict_only, DEFAULT_BUDGET, DEFAULT_MEMORY, tick
    )
    if done < len(deals):
        raise LimitError(f"deal {deals[done]} ran out of budget; `solve` gives bounds for it")
    return scores, work


def solve_positions(positions: Iterable[Position]) -> Iterator[int]:
    """Their best scores. Neighbours of one game go to the core together, which can be quicker."""
    for engine, group in groupby(positions, _engine):
        while bundle := tuple(islice(group, _core.MOST_STATES)):
            states = tuple(map(state_of, bundle))
            scores = engine.solve_states(states, DEFAULT_BUDGET, DEFAULT_MEMORY)
            if len(scores) < len(bundle):
                raise LimitError(
                    f"this ran out of budget; `solve` gives bounds for it:\n{bundle[len(scores)]}"
                )
            yield from scores


def _engine(position: Position) -> _core.Game:
    if not instance(position, Position, "position").order_known:
        raise BoardError(
            "the order of the unseen cards is not known, so there is no best score; "
            "list them, or use `advise`"
        )
    return engine_of(position)
