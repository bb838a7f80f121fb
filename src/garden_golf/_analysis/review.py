"""Strokes gained: a hole's score split into the deal, the decisions and the luck."""

from collections.abc import Iterable
from dataclasses import dataclass

from garden_golf._analysis import blind
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT
from garden_golf._analysis.caddie import (
    Values,
    best_move,
    estimate,
    is_open,
    named_values,
    open_values,
)
from garden_golf._core import BlindSolver
from garden_golf._model.position import Position, replay
from garden_golf._model.runs import Run, core_line
from garden_golf._model.view import DRAW
from garden_golf._support.checks import instance, items, job_count, whole_number
from garden_golf._support.errors import ArgumentError
from garden_golf._support.reporting import Reporter, as_reporter

_QUICK_ROWS = 25_000_000
_QUICK_MEMORY = 500 * 10**6
_QUICK_TRIALS = 4000
_ROUNDING = 0.005  # The exact solver's own error; a smaller loss is a tie.


@dataclass(frozen=True)
class Step:
    """One move. `expected + lost + luck` is the next step's `expected`, or the final score.

    `lost` is what the move cost against `best_move`. `luck` is what the card that it turned up
    cost; a lucky card has a negative one.
    """

    move: str
    best_move: str
    expected: float
    lost: float
    luck: float
    exact: bool


@dataclass(frozen=True)
class Review:
    """A finished hole, move by move. `expected + lost + luck` is the score."""

    start: Position
    steps: tuple[Step, ...]
    score: int

    @property
    def expected(self) -> float:
        """What perfect blind play could expect from the tee."""
        return self.steps[0].expected if self.steps else float(self.score)

    @property
    def lost(self) -> float:
        """Strokes lost to decisions."""
        return sum(step.lost for step in self.steps)

    @property
    def luck(self) -> float:
        """Strokes lost to the cards; negative if they were kind."""
        return sum(step.luck for step in self.steps)

    @property
    def exact(self) -> bool:
        """Is no part an estimate?"""
        return all(step.exact for step in self.steps)

    def __str__(self) -> str:
        return (
            f"score {self.score} = {self.expected:.2f} expected {self.lost:+.2f} decisions "
            f"{self.luck:+.2f} luck{'' if self.exact else ' (partly estimated)'}"
        )


def review(
    position: Position,
    moves: Iterable[str],
    *,
    exact: bool = False,
    memory: int = DEFAULT_MEMORY_LIMIT,
    jobs: int | None = None,
    progress: Reporter | None = None,
) -> Review:
    """Review `moves`, played from `position` to the end of the hole.

    The quick review may estimate the first moves. The other arguments are as for `advise`.
    """
    line: Run = items(moves.split() if isinstance(moves, str) else moves, "moves", 52)
    *positions, end = replay(instance(position, Position, "position"), line)
    if not end.is_over:
        raise ArgumentError("the moves stop before the end of the hole")
    rows = values_along(position, line, exact=exact, memory=memory, jobs=jobs, progress=progress)

    steps: list[Step] = []
    after = float(end.score)
    for before, move, (values, is_exact) in reversed(list(zip(positions, line, rows, strict=True))):
        steps.append(_step(before, move, values, after, is_exact))
        after = steps[-1].expected
    return Review(position, tuple(reversed(steps)), end.score)


def values_along(
    position: Position,
    line: Iterable[str],
    *,
    exact: bool = False,
    memory: int = DEFAULT_MEMORY_LIMIT,
    jobs: int | None = None,
    progress: Reporter | None = None,
) -> list[tuple[Values, bool]]:
    """Before each move of `line`: every legal move's expected score, and whether that is exact.

    The line may stop anywhere. With `jobs=1` no thread is started.
    """
    moves = tuple(line)
    positions = replay(position, moves)[:-1]
    memory, jobs = whole_number(memory, "memory", 1, 2**62), job_count(jobs)
    report = as_reporter(progress)
    report(0.0)
    ending = _exact_ending(positions, moves, exact, memory, jobs, report)
    opening = _estimated_opening(positions, len(positions) - len(ending), ending, report)
    return [(values, False) for values in opening] + [(values, True) for values in ending]


def _exact_ending(
    positions: list[Position], line: Run, whole: bool, memory: int, jobs: int, progress: Reporter
) -> list[Values]:
    """Values for as many of the last positions as can be afforded. One pass meets them all."""
    solver: BlindSolver | None
    for first, start in enumerate(positions):
        rest = positions[first:]
        if is_open(start):
            return [open_values(position, progress) for position in rest]
        moves = core_line(start, line[first:])
        lines = [moves[:count] for count in range(len(rest))]
        if whole:
            solver = blind.plan_or_refuse(start, lines, False, memory, progress)
        elif first and line[first - 1] != DRAW:
            continue  # A play alone seldom brings the cost within reach.
        else:
            allowed = min(memory, _QUICK_MEMORY, blind.free_memory())
            solver = blind.plan_within(start, lines, False, _QUICK_ROWS, allowed, progress)
        if solver is not None:
            return list(map(named_values, rest, blind.run(solver, jobs, progress)))
    return []


def _estimated_opening(
    positions: list[Position], count: int, exact_values: list[Values], progress: Reporter
) -> list[Values]:
    if not count:
        return []
    values = [estimate(position, _QUICK_TRIALS, progress) for position in positions[: count + 1]]
    # Where the estimates meet the exact values their error shows, and it is not luck.
    excess = min(values.pop().values()) - min(exact_values[0].values()) if exact_values else 0.0
    return [{move: value - excess for move, value in row.items()} for row in values]


def _step(position: Position, move: str, values: Values, after: float, exact: bool) -> Step:
    better = best_move(values)
    lost = values[move] - values[better]
    if lost < _ROUNDING:
        better, lost = move, 0.0
    luck = after - values[move] if position.turns_a_card(move) else 0.0
    return Step(move, better, after - luck - lost, lost, luck, exact)
