"""The caddie: advice that never depends on the order of unseen cards."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from garden_golf import _core
from garden_golf._analysis import blind
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT
from garden_golf._analysis.solver import best_after_each_move, solve
from garden_golf._model.engine import State, core_moves, engine_of, state_of
from garden_golf._model.position import Position, imagined, replay
from garden_golf._model.runs import Run, core_line, visible_runs
from garden_golf._model.view import DRAW, View
from garden_golf._support.checks import instance, job_count, quoted, whole_number
from garden_golf._support.errors import ArgumentError, IllegalMoveError
from garden_golf._support.reporting import Reporter, as_reporter

# A hint is budgeted by work, never by the clock, so a position always gets the same one.
HINT_ROWS = 4_000_000
HINT_MEMORY = 150 * 10**6
HINT_TRIALS = 12_000

_DIGITS = 4

Values = dict[str, float]  # by move; lower is better
_Outcomes = dict[int, tuple[float, int, list[float]]]  # what `_core.try_moves` gives


@dataclass(frozen=True)
class Advice:
    """The caddie's view of a position.

    `expected` has every legal move's expected final score, or with the objective `"clear"` its
    chance of clearing the table. `run` is the cards to play before the next draw, `move` first.

    `stranded` estimates, for every legal move, each table card's chance of being left at the end
    if the caddie plays on. A card without a suit is named with its place, as in `"T@12"`. It is
    empty unless the table is like Golf's.
    """

    move: str
    expected: dict[str, float] = field(hash=False)
    exact: bool
    run: tuple[str, ...]
    objective: Literal["score", "clear"] = "score"
    stranded: dict[str, dict[str, float]] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        form = ".2f" if self.objective == "score" else ".0%"
        choices = ", ".join(f"{move}: {value:{form}}" for move, value in self.expected.items())
        return f"play {self.move} ({'exact' if self.exact else 'estimated'}; {choices})"


@dataclass(frozen=True)
class Verdict:
    """What the caddie found, before it is put into an `Advice`."""

    values: Values
    exact: bool
    runs: dict[str, Run]  # by first move; the best move's at least
    outcomes: _Outcomes = field(default_factory=dict)  # of the trials, if there were any

    @property
    def move(self) -> str:
        return best_move(self.values)

    @property
    def run(self) -> Run:
        return self.runs[self.move]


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
    if position.is_over:
        raise IllegalMoveError("the hole is over, so there is no move to advise")
    memory, jobs = whole_number(memory, "memory", 1, 2**62), job_count(jobs)
    for_clearing, report = objective == "clear", as_reporter(progress)
    verdict = judge(position, exact, for_clearing, memory, jobs, report)
    names = card_names(position)
    stranded = {
        move: {names[place]: chance for place, chance in chances.items()}
        for move, chances in _chances(imagined(position), verdict, for_clearing, report).items()
    }
    expected = {
        move: min(max(-value, 0.0), 1.0) + 0.0 if for_clearing else value + 0.0
        for move, value in verdict.values.items()
    }
    return Advice(verdict.move, expected, verdict.exact, verdict.run, objective, stranded)


def judge(
    view: View,
    exact: bool = False,
    for_clearing: bool = False,
    memory: int = DEFAULT_MEMORY_LIMIT,
    jobs: int | None = None,
    progress: Reporter | None = None,
) -> Verdict:
    """The part of `advise` that chooses, for programs that need no reasons."""
    position = imagined(view)  # From here on, nothing can depend on the real order.
    report = as_reporter(progress)
    if is_open(position):
        return _judge_open(position, for_clearing, report)
    runs = visible_runs(position)
    lines = [core_line(position, run) for run in runs]
    solver: _core.BlindSolver | None
    if exact:
        solver = blind.plan_or_refuse(position, lines, for_clearing, memory, report)
    else:
        memory = min(memory, HINT_MEMORY)
        solver = blind.plan_within(position, lines, for_clearing, HINT_ROWS, memory, report)
    if solver is None:
        return _judge_by_estimate(position, runs, for_clearing, report)
    ends = zip(runs.values(), blind.run(solver, job_count(jobs), report), strict=True)
    by_state = {state_of(end): named_values(end, values) for end, values in ends}
    values = by_state[state_of(position)]
    return Verdict(values, True, {move: _follow(position, move, by_state) for move in values})


def caddie_moves(
    position: Position, jobs: int | None = None, progress: Reporter | None = None
) -> Iterator[tuple[str, Position]]:
    """The caddie plays the hole out: each move, with the position after it."""
    while not position.is_over:
        move, *others = position.legal_moves()
        if others:
            move = judge(position.view, jobs=jobs, progress=progress).move
        position = position.play(move)
        yield move, position


def card_names(view: View) -> dict[int, str]:
    """By place, the keys of `Advice.stranded`."""
    return {
        place: str(card) if card.suit else f"{card}@{place}"
        for place, card in enumerate(view.table, 1)
        if card
    }


def is_open(position: Position) -> bool:
    """Is there nothing left to find out?"""
    return not position.view.unseen


def named_values(position: Position, values: dict[int, float]) -> Values:
    return {name: round(values[move], _DIGITS) for name, move in core_moves(position).items()}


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
) -> tuple[Values, _Outcomes]:
    if not (position.stock and blind.can_solve_blind(position)):
        values = _core.playout_values(
            engine_of(position), state_of(position), trials, for_clearing, lambda: progress(0.0)
        )
        return named_values(position, values), {}
    outcomes = _try_moves(position, [], trials, for_clearing, progress)
    values = {move: value for move, (value, _, _) in outcomes.items()}
    if not for_clearing:
        # The trials fall short of perfect play by about this much, as measured against exact
        # values. Taking it off every move alike changes no choice.
        cards, stock, best = position.cards_left, len(position.stock), min(values.values())
        lowest = -stock if position.rules.stock_bonus else 0
        excess = min(cards * stock / 560, (cards - best) / 14, (best - lowest) / 2)
        values = {move: value - excess for move, value in values.items()}
    return named_values(position, values), outcomes


def _try_moves(
    position: Position, runs: list[Run], trials: int, for_clearing: bool, progress: Reporter
) -> _Outcomes:
    lines = tuple(core_line(position, run) for run in runs)
    return _core.try_moves(
        engine_of(position), state_of(position), lines, trials, for_clearing, lambda: progress(0.0)
    )


def _judge_open(position: Position, for_clearing: bool, progress: Reporter) -> Verdict:
    values = open_values(position, progress)
    if for_clearing:
        values = {move: -float(score <= 0) for move, score in values.items()}
    move = best_move(values)
    return Verdict(values, True, {move: (move, *solve(position.play(move)).moves)})


def _judge_by_estimate(
    position: Position, runs: dict[Run, Position], for_clearing: bool, progress: Reporter
) -> Verdict:
    values, outcomes = _estimate(position, HINT_TRIALS, for_clearing, progress)
    move = best_move(values)
    if move == DRAW:
        return Verdict(values, False, {move: ()}, outcomes)
    stop = outcomes[core_moves(position)[move]][1] if outcomes else None
    options = [run for run in runs if run[:1] == (move,)]
    planned = [run for run in options if _places_left(runs[run]) == stop]
    return Verdict(values, False, {move: max(planned or options, key=len)}, outcomes)


def _chances(
    position: Position, verdict: Verdict, for_clearing: bool, progress: Reporter
) -> dict[str, dict[int, float]]:
    """By move and place, the chance that the card is left at the end."""
    if not blind.can_solve_blind(position):
        return {}
    places = list(card_names(position.view))
    if not position.stock:
        lines = {move: [move, *solve(position.play(move)).moves] for move in verdict.values}
        ends = {move: replay(position, line)[-1].table for move, line in lines.items()}
        return {
            move: {place: 1.0 if table[place - 1] else 0.0 for place in places}
            for move, table in ends.items()
        }
    runs = [run for run in verdict.runs.values() if run]
    outcomes = verdict.outcomes or _try_moves(position, runs, HINT_TRIALS, for_clearing, progress)
    return {
        name: {place: round(outcomes[move][2][place - 1], _DIGITS) for place in places}
        for name, move in core_moves(position).items()
    }


def _places_left(position: Position) -> int:
    return sum(1 << place for place, card in enumerate(position.table) if card)


def _follow(position: Position, move: str, by_state: dict[State, Values]) -> Run:
    """The best run that starts with `move`."""
    run = []
    while move != DRAW:
        run.append(move)
        position = position.play(move)
        values = by_state.get(state_of(position))
        move = best_move(values) if values else DRAW
    return tuple(run)
