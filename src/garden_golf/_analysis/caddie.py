"""The caddie: advice that never depends on the order of unseen cards."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from garden_golf import _core
from garden_golf._analysis import blind
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT
from garden_golf._analysis.solver import best_after_each_move, solve
from garden_golf._model.engine import core_moves, engine_of, state_of
from garden_golf._model.position import Position, imagined
from garden_golf._model.runs import Run, core_line, visible_runs
from garden_golf._model.view import DRAW, View
from garden_golf._support.checks import instance, job_count, quoted, whole_number
from garden_golf._support.errors import ArgumentError, IllegalMoveError
from garden_golf._support.reporting import Reporter, as_reporter

# A hint is budgeted by work, never by the clock, so a position always gets the same one.
HINT_ROWS = 4_000_000
HINT_MEMORY = 150 * 10**6
HINT_TRIALS = 12_000

Values = dict[str, float]  # by move; lower is better


@dataclass(frozen=True)
class Advice:
    """The caddie's view of a position.

    `expected` has every legal move's expected final score, or with the objective `"clear"` its
    chance of clearing the table. `run` is the cards to play before the next draw, `move` first.
    """

    move: str
    expected: dict[str, float] = field(hash=False)
    exact: bool
    run: tuple[str, ...]
    objective: Literal["score", "clear"] = "score"

    def __str__(self) -> str:
        form = ".2f" if self.objective == "score" else ".0%"
        choices = ", ".join(f"{move}: {value:{form}}" for move, value in self.expected.items())
        return f"play {self.move} ({'exact' if self.exact else 'estimated'}; {choices})"


def advise(
    position: Position | View,
    *,
    exact: bool = False,
    objective: Literal["score", "clear"] = "score",
    memory: int = DEFAULT_MEMORY_LIMIT,
    jobs: int | None = None,
    progress: Reporter | None = None,
) -> Advice:
    """The best move for a player who cannot see the stock's order or any face-down card.

    The answer is quick, and says whether it is exact. With `exact=True` it is exact however long
    that takes, or LimitError is raised if that needs more than `memory` bytes. `progress` is
    called now and then with the share done; raise from it to cancel.
    """
    if objective not in ("score", "clear"):
        raise ArgumentError(f"the objective must be 'score' or 'clear', not {quoted(objective)}")
    if not isinstance(position, View):
        position = instance(position, Position, "position").view
    position = imagined(position)  # From here on, nothing can depend on the real order.
    if position.is_over:
        raise IllegalMoveError("the hole is over, so there is no move to advise")
    memory, jobs = whole_number(memory, "memory", 1, 2**62), job_count(jobs)
    report = as_reporter(progress)
    for_clearing = objective == "clear"

    if is_open(position):
        values, run = _judge_open(position, for_clearing, report)
        return _advice(values, True, run, for_clearing)
    runs = visible_runs(position)
    lines = [core_line(position, run) for run in runs]
    solver: _core.BlindSolver | None
    if exact:
        solver = blind.plan_or_refuse(position, lines, for_clearing, memory, report)
    else:
        memory = min(memory, HINT_MEMORY)
        solver = blind.plan_within(position, lines, for_clearing, HINT_ROWS, memory, report)
    if solver is None:
        values, run = _estimate_with_run(position, runs, for_clearing, report)
        return _advice(values, False, run, for_clearing)
    ends = zip(runs.values(), blind.run(solver, jobs, report), strict=True)
    by_state = {state_of(end): named_values(end, values) for end, values in ends}
    return _advice(by_state[state_of(position)], True, _follow(position, by_state), for_clearing)


def caddie_moves(
    position: Position, jobs: int | None = None, progress: Reporter | None = None
) -> Iterator[tuple[str, Position]]:
    """The caddie plays the hole out: each move, with the position after it."""
    while not position.is_over:
        moves = position.legal_moves()
        move = moves[0] if len(moves) == 1 else advise(position, jobs=jobs, progress=progress).move
        position = position.play(move)
        yield move, position


def is_open(position: Position) -> bool:
    """Is there nothing left to find out?"""
    return not position.view.unseen


def named_values(position: Position, values: dict[int, float]) -> Values:
    return {name: round(values[move], 4) for name, move in core_moves(position).items()}


def best_move(values: Values) -> str:
    """On a tie, the first play, and a play rather than a draw."""
    return min(values, key=values.__getitem__)


def open_values(position: Position, progress: Reporter) -> Values:
    scores = best_after_each_move(replace(position, order_known=True), lambda: progress(0.0))
    return {move: float(score) for move, score in scores.items()}


def estimate(position: Position, trials: int, progress: Reporter) -> Values:
    return _estimate(position, trials, False, progress)[0]


def _estimate(
    position: Position, trials: int, for_clearing: bool, progress: Reporter
) -> tuple[Values, dict[int, int]]:
    """Each move's value, and by core move the places left where its run should stop."""
    values, stops = _core.estimate(
        engine_of(position), state_of(position), trials, for_clearing, lambda: progress(0.0)
    )
    if stops and not for_clearing:
        # The guided trials fall short of perfect play by about this much, as measured against
        # exact values. Taking it off every move alike changes no choice.
        cards, stock, best = position.cards_left, len(position.stock), min(values.values())
        lowest = -stock if position.rules.stock_bonus else 0
        excess = min(cards * stock / 560, (cards - best) / 14, (best - lowest) / 2)
        values = {move: value - excess for move, value in values.items()}
    return named_values(position, values), stops


def _judge_open(position: Position, for_clearing: bool, progress: Reporter) -> tuple[Values, Run]:
    values = open_values(position, progress)
    if for_clearing:
        values = {move: -float(score <= 0) for move, score in values.items()}
    move = best_move(values)
    return values, (move, *solve(position.play(move)).moves)


def _estimate_with_run(
    position: Position, runs: dict[Run, Position], for_clearing: bool, progress: Reporter
) -> tuple[Values, Run]:
    values, stops = _estimate(position, HINT_TRIALS, for_clearing, progress)
    move = best_move(values)
    if move == DRAW:
        return values, ()
    stop = stops.get(core_moves(position)[move])
    options = [run for run in runs if run[:1] == (move,)]
    planned = [run for run in options if _places_left(runs[run]) == stop]
    return values, max(planned or options, key=len)


def _places_left(position: Position) -> int:
    return sum(1 << place for place, card in enumerate(position.table) if card)


def _follow(position: Position, by_state: dict[tuple[bytes, bytes, int], Values]) -> Run:
    run = []
    while (values := by_state.get(state_of(position))) and (move := best_move(values)) != DRAW:
        run.append(move)
        position = position.play(move)
    return tuple(run)


def _advice(values: Values, exact: bool, run: Run, for_clearing: bool) -> Advice:
    shown = {
        move: min(max(-value, 0.0), 1.0) + 0.0 if for_clearing else value + 0.0
        for move, value in values.items()
    }
    return Advice(best_move(values), shown, exact, run, "clear" if for_clearing else "score")
