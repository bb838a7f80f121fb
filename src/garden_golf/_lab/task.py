"""What a survey asks of each deal, and the work on one batch of deals."""

import time
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, SupportsIndex

from garden_golf._analysis.club import club_scores
from garden_golf._analysis.solver import Tick, solve_deals
from garden_golf._lab.perfect import ANY_MEMORY, perfect_value
from garden_golf._lab.players import Player, caddie_move, scores_of
from garden_golf._model.engine import engine_for
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import Rules
from garden_golf._support.checks import MOST_LISTED, deal_number, described, items
from garden_golf._support.errors import ArgumentError, LimitError

Method = Literal["best", "verdict", "club", "caddie", "own", "perfect", "perfect-clear"]


@dataclass(frozen=True)
class Task:
    layout: Layout
    rules: Rules
    method: Method
    player: Player | None = None  # for "own"
    memory: int = ANY_MEMORY  # for perfect play
    name: str = "solver"  # the player's
    is_rival: bool = False  # played only to be compared with

    @property
    def is_perfect(self) -> bool:
        return self.method in ("perfect", "perfect-clear")


@dataclass(frozen=True)
class Batch:
    """For a verdict, a score is 0 if the deal clears and 1 if not. For perfect play it is the
    expected score, or the chance of clearing."""

    deals: Sequence[int]
    scores: "array[int] | array[float]"
    work: "array[int]"
    seconds: float


def as_deals(deals: Iterable[SupportsIndex]) -> Sequence[int]:
    if isinstance(deals, range) and deals:
        deal_number(deals[0])
        deal_number(deals[-1])
        return deals
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise ArgumentError(f"deals must be a range or list of numbers, not {described(deals)}")
    numbers = tuple(map(deal_number, items(deals, "a list of deals", MOST_LISTED)))
    if not numbers:
        raise ArgumentError("there are no deals to survey")
    return numbers


def count_of(deals: Sequence[int]) -> int:
    """As `len`, which a long range overflows."""
    return deals.index(deals[-1]) + 1 if isinstance(deals, range) and deals else len(deals)


def work_on(task: Task, deals: Sequence[int], tick: Tick = lambda: None) -> Batch:
    started = time.perf_counter()
    scores: array[int] | array[float]
    work = array("Q", [0]) * len(deals)
    positions = (deal(number, task.rules, layout=task.layout) for number in deals)
    if task.method in ("best", "verdict"):
        engine = engine_for(task.layout, task.rules)
        scores, work = solve_deals(engine, deals, task.method == "verdict", tick)
    elif task.player is not None:
        scores = array("b", scores_of(task.player, deals, task.layout, task.rules))
    elif task.method == "club":
        scores = array("b", map(_club_score, positions, deals))
    elif task.method == "caddie":
        scores = array("b", [_caddie_score(position, tick) for position in positions])
    else:
        scores = array("d", [_perfect_value(task, number, tick) for number in deals])
    return Batch(deals, scores, work, time.perf_counter() - started)


def _club_score(position: Position, number: int) -> int:
    return club_scores(position, 1, number % 2**64)[0]


def _caddie_score(position: Position, tick: Tick) -> int:
    while not position.is_over:
        position = position.play(caddie_move(position.view, tick))
    return position.score


def _perfect_value(task: Task, number: int, tick: Tick) -> float:
    position = deal(number, task.rules, layout=task.layout)
    try:
        return perfect_value(position, task.method == "perfect-clear", task.memory, tick)
    except LimitError as error:
        raise LimitError(f"deal {number}: {error}") from None
