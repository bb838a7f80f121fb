"""The caddie: advice that never depends on the order of unseen cards."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from garden_golf._analysis import blind
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT, Limits
from garden_golf._analysis.estimates import (
    Values,
    as_chance,
    best_move,
    estimate,
    named_values,
    try_moves,
)
from garden_golf._analysis.forks import fork_of
from garden_golf._analysis.known_stock import estimate_with_stock
from garden_golf._analysis.marks import SLIP
from garden_golf._analysis.open_play import is_open, solve_moves
from garden_golf._analysis.reasons import (
    NO_CHOICE,
    NO_DIFFERENCE,
    NOT_SOUGHT,
    Why,
    explain,
    with_why,
)
from garden_golf._model.cards import Card
from garden_golf._model.engine import State, state_of
from garden_golf._model.position import Position, imagined, replay
from garden_golf._model.runs import Run, core_line, visible_part, visible_runs
from garden_golf._model.view import DRAW, View
from garden_golf._support.checks import instance, quoted
from garden_golf._support.errors import ArgumentError, BoardError, IllegalMoveError, LimitError
from garden_golf._support.reporting import Reporter

# A hint is budgeted by work, never by the clock, so a position always gets the same one.
# Each of these comes to at most about a quarter of a second.
HINT_COST = 20_000_000  # of exact blind play, where a reason follows
_PLAYER_COST = 32_000_000  # where none does. A survey of the caddie resumes only if this stays.
HINT_STEPS = 1_500_000  # of a search, when nothing is hidden
HINT_TRIALS = 12_000
_CHANCE_TRIALS = 6000  # for the chances alone, beside exact values
_REASON_COST = 16_000_000  # of testing causes
_PATIENT_COST = 104_000_000  # for a move that has been made
_WITH_A_REASON = 22_000_000  # the cost of exact play and of testing causes, together

Chances = dict[str, dict[int, float]]  # by move and place, that the card is left at the end


@dataclass(frozen=True)
class Advice:
    """The caddie's view of a position.

    `expected` has every legal move's expected final score, or with the objective `"clear"` its
    chance of clearing the table. `run` is the cards to play before the next draw, `move` first.

    `stranded` estimates, for every legal move, each table card's chance of being left at the end
    if the caddie plays on. A card without a suit, or with a twin on the table, is named with its
    place, as in `"T@12"`. It is empty unless the table is like Golf's, and the stock's order is
    unknown.

    `reason` says why `move` beats the card that tempts most, or that no cause was found. `theme` is
    the short name of the mistake that it avoids, if there is one.
    """

    move: str
    expected: dict[str, float] = field(hash=False)
    exact: bool
    run: tuple[str, ...]
    objective: Literal["score", "clear"] = "score"
    stranded: dict[str, dict[str, float]] = field(default_factory=dict, hash=False)
    reason: str = ""
    theme: str | None = None

    def __str__(self) -> str:
        form = "z.2f" if self.objective == "score" else ".0%"
        choices = ", ".join(f"{move}: {value:{form}}" for move, value in self.expected.items())
        return f"play {self.move} ({'exact' if self.exact else 'estimated'}; {choices})"


class Verdict(NamedTuple):
    """What the caddie found, before it is put into an `Advice`."""

    values: Values
    exact: bool
    runs: dict[str, Run]  # the best that each move begins
    chances: Chances
    cost: int = 0  # of the exact solving that a hint did

    @property
    def move(self) -> str:
        return best_move(self.values)

    def why(
        self, view: View, best: str, rival: str, gap: float, limits: Limits, is_quick: bool = True
    ) -> Why:
        budget = min(_REASON_COST, _WITH_A_REASON - self.cost) if is_quick else _PATIENT_COST
        low, high = (self.chances.get(move, {}) for move in (best, rival))
        risk = {place: high[place] - low[place] for place in high}
        fork = fork_of(view, self.runs[best], self.runs[rival], gap)
        return explain(replace(fork, risk=risk, is_exact=self.exact), limits, budget)


def advise(
    position: Position | View,
    *,
    exact: bool = False,
    known_stock: bool = False,
    objective: Literal["score", "clear"] = "score",
    memory: int = DEFAULT_MEMORY_LIMIT,
    jobs: int | None = None,
    progress: Reporter | None = None,
) -> Advice:
    """The best move for a player who cannot see the stock's order or any face-down card.

    The answer is quick, and says whether it is exact. With `exact=True` it is exact however long
    that takes, or LimitError is raised if that needs more than `memory` bytes. `progress` is
    called now and then with the share done; raise from it to cancel.

    With `known_stock`, the player knows the stock's order, so it must be a position that has it.
    """
    if objective not in ("score", "clear"):
        raise ArgumentError(f"the objective must be 'score' or 'clear', not {quoted(objective)}")
    instance(exact, bool, "exact")
    stock = _stock_of(position) if instance(known_stock, bool, "known_stock") else None
    if not isinstance(position, View):
        position = instance(position, Position, "position").view
    if position.is_over:
        raise IllegalMoveError("the hole is over, so there is no move to advise")
    limits = Limits.of(progress, jobs, memory)
    for_clearing = objective == "clear"
    if stock is None:
        verdict = judge(position, limits, exact=exact, for_clearing=for_clearing, with_chances=True)
    else:
        verdict = _judge_with_stock(imagined(position, stock), exact, for_clearing, limits)
    names = _card_names(position)
    stranded = {
        move: {names[place]: chance for place, chance in chances.items()}
        for move, chances in verdict.chances.items()
    }
    expected = {
        move: as_chance(value) if for_clearing else value + 0.0
        for move, value in verdict.values.items()
    }
    move, why = verdict.move, None
    if for_clearing or stock is not None:
        reason = NOT_SOUGHT
    elif rival := rival_of(expected):
        why = verdict.why(position, move, rival, expected[rival] - expected[move], limits)
        reason = why.reason(str)
    else:
        reason = without_a_rival(position)
    run, theme = verdict.runs[move], why.theme if why else None
    return with_why(
        Advice(move, expected, verdict.exact, run, objective, stranded, reason, theme), why
    )


def rival_of(values: Values) -> str | None:
    """The move to explain the best against: the next best card that is clearly worse, since few
    are tempted to draw."""
    best = min(values.values())
    worse = [move for move in values if values[move] - best >= SLIP]
    return min(worse, key=lambda move: (move == DRAW, values[move]), default=None)


def without_a_rival(view: View) -> str:
    return NO_DIFFERENCE if len(view.legal_moves()) > 1 else NO_CHOICE


def judge(
    view: View,
    limits: Limits,
    *,
    exact: bool = False,
    for_clearing: bool = False,
    with_chances: bool = False,
) -> Verdict:
    """The work of `advise`. Unless they are asked for, chances are given only if they are free."""
    position = imagined(view)  # From here on, nothing can depend on the real order.
    if is_open(position):
        return _judge_open(position, exact, for_clearing, limits)
    runs = visible_runs(position)
    verdict = _judge_blind(position, runs, exact, for_clearing, with_chances, limits)
    return verdict or judge_by_estimate(position, runs, HINT_TRIALS, for_clearing, limits)


def _card_names(view: View) -> dict[int, str]:
    """By place, the keys of `Advice.stranded`."""
    return {
        place: str(card) if card.suit and view.table.count(card) == 1 else f"{card}@{place}"
        for place, card in enumerate(view.table, 1)
        if card
    }


def _stock_of(position: Position | View) -> tuple[Card, ...]:
    if isinstance(position, View):
        raise ArgumentError("a view does not have the stock's order: give a position")
    instance(position, Position, "position")
    if position.stock and not (position.order_known or position.only_stock_known):
        raise BoardError("the stock's order is not known: list its cards after `Talon:`")
    return position.stock


def _judge_with_stock(
    position: Position, exact: bool, for_clearing: bool, limits: Limits
) -> Verdict:
    """The face-down cards of `position` are in no real order."""
    hidden = [position.table[place - 1] for place in position.view.face_down]
    if not hidden or len({card.rank for card in (*hidden, *position.aside) if card}) < 2:
        verdict = _judge_open(position, exact, for_clearing, limits)
        runs = {move: visible_part(position, line) for move, line in verdict.runs.items()}
        return verdict._replace(runs=runs, chances={})
    if exact:
        raise LimitError(
            "an exact answer for a known stock needs every table card in view; "
            "an estimate is available"
        )
    values = estimate_with_stock(position, HINT_STEPS, for_clearing, limits)
    return Verdict(values, False, {move: () if move == DRAW else (move,) for move in values}, {})


def _judge_open(position: Position, exact: bool, for_clearing: bool, limits: Limits) -> Verdict:
    solutions = solve_moves(position, position.legal_moves(), None if exact else HINT_STEPS, limits)
    scores = {move: found.best if exact else found.bounds[1] for move, found in solutions.items()}
    values = {
        move: float(-(score <= 0) if for_clearing else score) for move, score in scores.items()
    }
    lines = {move: (move, *found.moves) for move, found in solutions.items()}
    chances = {}
    if blind.can_solve_blind(position):
        places = _card_names(position.view)
        for move, line in lines.items():
            table = replay(position, line)[-1].table
            chances[move] = {place: 1.0 if table[place - 1] else 0.0 for place in places}
    solved = all(found.exact for found in solutions.values())
    return Verdict(values, solved, lines, chances)


def _judge_blind(
    position: Position,
    runs: dict[Run, Position],
    exact: bool,
    for_clearing: bool,
    with_chances: bool,
    limits: Limits,
) -> Verdict | None:
    """By exact blind play, if a hint can afford that or `exact` demands it."""
    if not exact and not blind.can_solve_blind(position):
        return None
    lines = [core_line(position, run) for run in runs]
    solver = blind.plan_or_refuse(position, lines, for_clearing, limits) if exact else None
    sketch = False
    if solver is None or (with_chances and solver.cost <= HINT_COST):
        # Only a hint's plan has every play, as a sketch needs.
        cost = HINT_COST if with_chances else _PLAYER_COST
        hint = blind.plan_within(position, lines, for_clearing, cost, limits)
        sketch = with_chances and hint is not None and blind.can_sketch(hint, limits)
        solver = hint or solver
        del hint
    if solver is None:
        return None
    ends = zip(runs.values(), blind.run(solver, limits, sketch), strict=True)
    by_state = {state_of(end): named_values(end, values) for end, values in ends}
    values = by_state[state_of(position)]
    followed = {move: _follow(position, move, by_state) for move in values}
    verdict = Verdict(values, True, followed, {}, 0 if exact else solver.cost)
    if not with_chances:
        return verdict
    if not sketch:
        solver = None  # Its memory goes before the trials take theirs.
    best_runs = [run for run in followed.values() if run]
    outcomes = try_moves(position, best_runs, _CHANCE_TRIALS, for_clearing, limits, solver)
    return verdict._replace(chances={move: each.stranded for move, each in outcomes.items()})


def judge_by_estimate(
    position: Position, runs: dict[Run, Position], trials: int, for_clearing: bool, limits: Limits
) -> Verdict:
    values, outcomes = estimate(position, trials, for_clearing, limits)
    chosen = {}
    for move in values:
        stop = outcomes[move].stop if outcomes else None
        options = [run for run in runs if run[:1] == (move,)]
        planned = [run for run in options if _places_left(runs[run]) == stop]
        chosen[move] = max(planned or options, key=len, default=())
    return Verdict(values, False, chosen, {move: each.stranded for move, each in outcomes.items()})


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
