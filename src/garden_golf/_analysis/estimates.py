"""Estimates from trials on shuffles of the unseen cards, within a budget of work."""

from typing import NamedTuple

from garden_golf import _core
from garden_golf._analysis.blind import Limits, can_solve_blind
from garden_golf._model.engine import core_moves, engine_of, ranks_of, state_of
from garden_golf._model.position import Position
from garden_golf._model.runs import Run, core_line

_DIGITS = 4

Values = dict[str, float]  # by move; lower is better


class Outcome(NamedTuple):
    """How a move's trials went."""

    value: float
    stop: int  # a bit for each place that is left where its run stops
    stranded: dict[int, float]  # by place: the chance that its card is left at the end


def named_values(position: Position, values: dict[int, float]) -> Values:
    return {name: round(values[move], _DIGITS) for name, move in core_moves(position).items()}


def best_move(values: Values) -> str:
    """On a tie, the first play, and a play rather than a draw."""
    return min(values, key=values.__getitem__)


def as_chance(value: float) -> float:
    """Of clearing, from a value with that objective. It is never -0.0."""
    return min(max(-value, 0.0), 1.0) + 0.0


def estimate(
    position: Position, trials: int, for_clearing: bool, limits: Limits
) -> tuple[Values, dict[str, Outcome]]:
    """Each move's value, and on a table like Golf's its outcome."""
    if not (position.stock and can_solve_blind(position)):
        engine, state, aside = engine_of(position), state_of(position), ranks_of(position.aside)
        by_core_move = _core.playout_values(engine, state, trials, for_clearing, limits.tick, aside)
        return named_values(position, by_core_move), {}
    outcomes = try_moves(position, [], trials, for_clearing, limits)
    best = min(outcome.value for outcome in outcomes.values())
    excess = 0.0 if for_clearing else _excess(position, best)
    values = {move: round(outcome.value - excess, _DIGITS) for move, outcome in outcomes.items()}
    return values, outcomes


def try_moves(
    position: Position,
    runs: list[Run],
    trials: int,
    for_clearing: bool,
    limits: Limits,
    sketched: _core.BlindSolver | None = None,
) -> dict[str, Outcome]:
    """`runs` may have each play's run. `sketched` has solved the position and kept a sketch."""
    lines = tuple(core_line(position, run) for run in runs)
    if sketched:
        found = sketched.try_moves(lines, trials, limits.tick)
    else:
        engine, state = engine_of(position), state_of(position)
        found = _core.try_moves(engine, state, lines, trials, for_clearing, limits.tick)
    places = [place for place, card in enumerate(position.table, 1) if card]
    outcomes = {}
    for name, move in core_moves(position).items():
        value, stop, chances = found[move]
        stranded = {place: round(chances[place - 1], _DIGITS) for place in places}
        outcomes[name] = Outcome(value, stop, stranded)
    return outcomes


def _excess(position: Position, best: float) -> float:
    """By how much the trials fall short of perfect play, as fitted to exact values: a stroke from
    the tee, and less when there is little to play or to lose. It changes no choice."""
    cards, stock = position.cards_left, len(position.stock)
    lowest = -stock if position.rules.stock_bonus else 0
    return min(cards * stock / 560, (cards - best) / 14, (best - lowest) / 2)
