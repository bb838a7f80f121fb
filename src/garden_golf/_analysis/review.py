"""Strokes gained: a hole's score split into the deal, the decisions and the luck."""

from collections.abc import Iterable
from dataclasses import dataclass

from garden_golf._analysis import blind
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT, Limits
from garden_golf._analysis.estimates import Values, best_move, estimate, named_values
from garden_golf._analysis.marks import TIE
from garden_golf._analysis.open_play import is_open, solve_moves
from garden_golf._core import BlindSolver
from garden_golf._model.position import Position, replay
from garden_golf._model.runs import Run, core_line
from garden_golf._model.score import MOST_MOVES
from garden_golf._model.view import DRAW
from garden_golf._support.checks import instance, items
from garden_golf._support.errors import ArgumentError
from garden_golf._support.platform import free_memory
from garden_golf._support.reporting import Reporter

# The quick review's budgets, in the units of a hint's. Each comes to about a second.
_QUICK_COST = 250_000_000
_QUICK_STEPS = 10_000_000
_QUICK_TRIALS = 4000  # for each position

_STEPS_SHARE = 5  # A position may use one part in so many of the steps that are left.
_LEAST_STEPS = 20_000  # Enough for a fair line after each move.

_Valued = tuple[Values, bool]  # a position's values, and whether they are exact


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
    """A finished hole, move by move. `expected + lost + luck` is the score.

    A course's holes are `chosen` for their stocks, so there the stock's kindness is part of the
    deal: it counts in `expected`, and `luck` is 0. The steps still have each card's.
    """

    start: Position
    steps: tuple[Step, ...]
    score: int
    chosen: bool = False

    @property
    def expected(self) -> float:
        """What perfect blind play could expect from the tee."""
        if self.chosen:
            return self.score - self.lost
        return self.steps[0].expected if self.steps else float(self.score)

    @property
    def lost(self) -> float:
        """Strokes lost to decisions."""
        return sum(step.lost for step in self.steps)

    @property
    def luck(self) -> float:
        """Strokes lost to the cards; negative if they were kind."""
        return 0.0 if self.chosen else sum(step.luck for step in self.steps)

    @property
    def exact(self) -> bool:
        """Is no part an estimate?"""
        return all(step.exact for step in self.steps)

    def __str__(self) -> str:
        luck = "" if self.chosen else f" {self.luck:+.2f} luck"
        return (
            f"score {self.score} = {self.expected:.2f} expected {self.lost:+.2f} decisions"
            f"{luck}{'' if self.exact else ' (partly estimated)'}"
        )

    def _repr_svg_(self) -> str:
        from garden_golf._svg.charts import review_svg

        return review_svg(self, captioned=True)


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
    line: Run = items(moves.split() if isinstance(moves, str) else moves, "moves", MOST_MOVES)
    *positions, end = replay(instance(position, Position, "position"), line)
    if not end.is_over:
        raise ArgumentError("the moves stop before the end of the hole")
    instance(exact, bool, "exact")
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
) -> list[_Valued]:
    """Before each move of `line`: every legal move's expected score, and whether that is exact.

    The line may stop anywhere. With `jobs=1` no thread is started.
    """
    moves = tuple(line)
    positions = replay(position, moves)[:-1]
    limits = Limits.of(progress, jobs, memory)
    limits.tick()
    ending = _solved_ending(positions, moves, exact, limits)
    return _estimated_opening(positions, ending, limits) + ending


def _solved_ending(
    positions: list[Position], line: Run, exact: bool, limits: Limits
) -> list[_Valued]:
    """Rows for as many of the last positions as can be afforded. One pass meets them all."""
    solver: BlindSolver | None
    for first, start in enumerate(positions):
        rest = positions[first:]
        if is_open(start):
            return _open_ending(rest, line[first:], exact, limits)
        moves = core_line(start, line[first:])
        lines = [moves[:count] for count in range(len(rest))]
        if exact:
            solver = blind.plan_or_refuse(start, lines, False, limits)
        elif first and line[first - 1] != DRAW:
            continue  # A play alone seldom brings the cost within reach.
        else:
            safe = limits._replace(memory=min(limits.memory, free_memory()))
            solver = blind.plan_within(start, lines, False, _QUICK_COST, safe)
        if solver is not None:
            return [(row, True) for row in map(named_values, rest, blind.run(solver, limits))]
    return []


def _open_ending(
    positions: list[Position], line: Run, exact: bool, limits: Limits
) -> list[_Valued]:
    """From the last position back, since those are the cheapest and each settles the move that
    led to it."""
    rows: list[_Valued] = []
    steps_left = _QUICK_STEPS
    for position, played in zip(reversed(positions), reversed(line), strict=True):
        values, solved = {}, True
        if rows:
            later, solved = rows[-1]
            values[played] = min(later.values())
        moves = position.legal_moves()
        budget = None if exact else max(steps_left // _STEPS_SHARE, _LEAST_STEPS)
        unsettled = [move for move in moves if move not in values]
        for move, found in solve_moves(position, unsettled, budget, limits).items():
            values[move] = float(found.best if exact else found.bounds[1])
            solved = solved and found.exact
            steps_left -= found.work
        rows.append(({move: values[move] for move in moves}, solved))
    return rows[::-1]


def _estimated_opening(
    positions: list[Position], ending: list[_Valued], limits: Limits
) -> list[_Valued]:
    count = len(positions) - len(ending)
    if not count:
        return []
    rows = [estimate(each, _QUICK_TRIALS, False, limits)[0] for each in positions[: count + 1]]
    # Where the estimates meet the solved values their error shows, and it is not luck.
    excess = min(rows.pop().values()) - min(ending[0][0].values()) if ending else 0.0
    return [({move: value - excess for move, value in row.items()}, False) for row in rows]


def _step(position: Position, move: str, values: Values, after: float, exact: bool) -> Step:
    better = best_move(values)
    lost = values[move] - values[better]
    if lost < TIE:
        better, lost = move, 0.0
    luck = after - values[move] if position.turns_a_card(move) else 0.0
    return Step(move, better, after - luck - lost, lost, luck, exact)
