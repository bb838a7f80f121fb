"""Exact best scores, with the stock's order known."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from garden_golf import _core
from garden_golf._model.engine import engine_of, named_moves, state_of
from garden_golf._model.position import Position
from garden_golf._model.score import par_for
from garden_golf._support.checks import instance, whole_number
from garden_golf._support.errors import BoardError, LimitError

DEFAULT_BUDGET = 500_000_000
DEFAULT_MEMORY = 128 * 10**6

# Called now and then during long work; whatever it raises stops the work.
Tick = Callable[[], object]


@dataclass(frozen=True)
class Solution:
    """What `solve` found.

    `moves` run to the end of the hole and score `bounds[1]`; no line scores below `bounds[0]`.
    The two are equal unless the search ran out of budget. `work` counts the solver's steps.
    """

    moves: tuple[str, ...]
    bounds: tuple[int, int]
    work: int

    @property
    def exact(self) -> bool:
        """Is the best score known?"""
        return self.bounds[0] == self.bounds[1]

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
        """Can the table be cleared?"""
        return self.bounds[1] <= 0 or (self.bounds[0] <= 0 and self.best <= 0)

    def __str__(self) -> str:
        low, high = self.bounds
        head = f"best {low}, par {self.par}" if self.exact else f"best between {low} and {high}"
        return f"{head}: {' '.join(self.moves)}"


def solve(
    position: Position, *, budget: int = DEFAULT_BUDGET, memory: int = DEFAULT_MEMORY
) -> Solution:
    """The best score from `position`, and a line that reaches it.

    The solver keeps to `memory` bytes, or to 4 MB if that is more. Less memory costs time, never
    exactness. A table too large to be swept is searched, for at most `budget` steps.
    """
    floor, best, line, work = _engine(position).solve(
        state_of(position),
        True,
        whole_number(budget, "budget", 1, 2**62),
        whole_number(memory, "memory", 2**14, 2**62),
    )
    return Solution(named_moves(position.layout, line), (floor, best), work)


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
