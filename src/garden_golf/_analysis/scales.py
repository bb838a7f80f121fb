"""Weighs the tables that runs leave, as they are or with cards changed, within a budget."""

import math
import random
from array import array
from collections import Counter

from garden_golf import _core
from garden_golf._analysis import blind
from garden_golf._analysis.blind import Means
from garden_golf._analysis.forks import Cards, Fork
from garden_golf._model.engine import engine_for
from garden_golf._support.lazy import lazy

# Work is counted in the blind solver's units, so a position always gets the same reason.
_BUDGET = 20_000_000  # about a seventh of a second
_EXACT_COST = 2_000_000
_MOST_TABLES = 40_000  # that a table can shrink to; past this, even a plan takes too long
_PLAYS = 1000
_PLAY_COST, _TABLE_COST = 1500, 20


class Scales:
    """Gives a table's expected score when a draw is next. All of a fork's tables are weighed in one
    way: exactly if that is quick, or else by the club player, on the same shuffles."""

    def __init__(self, fork: Fork, means: Means) -> None:
        view = self._view = fork.view
        self._engine = engine_for(view.layout, view.rules)
        self._means = means._replace(jobs=1)
        self._known: dict[bytes, float] = {}
        self._unseen = bytes(card.rank - 1 for card in view.unseen)
        self._spent = 0
        endings = (fork.after_better, fork.after_worse)
        self._tables = max(
            math.prod(2 + len(fork.below(front, cards)) for front in fork.free(cards))
            for cards in endings
        )
        self._is_exact = (
            0 < view.stock_left == len(view.unseen)
            and self._tables <= _MOST_TABLES
            and all(self._solver(self._ranks(cards), _EXACT_COST) for cards in endings if cards)
        )

    @property
    def has_time(self) -> bool:
        return self._spent < _BUDGET

    def gap(self, better: Cards, worse: Cards) -> float:
        return self._value(worse) - self._value(better)

    def _value(self, cards: Cards) -> float:
        if not (cards and self._view.stock_left):
            return len(cards) or -self._view.stock_left * self._view.rules.stock_bonus
        table = self._ranks(cards)
        if table not in self._known:
            self._means.tick()
            if self._is_exact and (solver := self._solver(table, _BUDGET)):
                self._spent += solver.cost + _TABLE_COST * self._tables
                values = blind.run(solver, self._means)[0]
                # Must-play may forbid the draw.
                self._known[table] = values.get(_core.DRAW, min(values.values()))
            else:
                self._known[table] = self._played(table, [at - 1 for at in cards if not cards[at]])
        return self._known[table]

    def _ranks(self, cards: Cards) -> bytes:
        ranks = {place: card.rank - 1 for place, card in cards.items() if card}
        return bytes(ranks.get(place, _core.GONE) for place in self._view.layout.covers)

    def _solver(self, table: bytes, cost: int) -> _core.BlindSolver | None:
        """The pile has a spare card that takes as little as possible, since a draw is next."""
        held = Counter(table + self._unseen)
        states = [(table, self._unseen, top) for top in range(13) if held[top] < 4]
        state = min(states, key=lambda state: len(self._engine.moves(state)), default=None)
        if state is None or not _core.suits_blind_solver(self._engine, state):
            return None
        solver = _core.BlindSolver(self._engine, state, (b"",), False)
        memory = self._means.memory
        is_planned = solver.planning_memory <= memory and solver.plan(cost, 1, self._means.tick)
        return solver if is_planned and solver.memory <= memory else None

    def _played(self, table: bytes, hidden: list[int]) -> float:
        self._spent += _PLAY_COST * _PLAYS
        ranks, score, total = bytearray(table), array("b", [0]), 0
        for order in self._shuffles:
            for index, rank in zip(hidden, reversed(order), strict=False):
                ranks[index] = rank
            state = bytes(ranks), order[1 : self._view.stock_left], order[0]
            self._engine.club_scores(state, 0, 0, score)
            total += score[0]
        return total / len(self._shuffles)

    @lazy
    def _shuffles(self) -> list[bytes]:
        """Each is cut at every card, so that each card comes equally often at each depth."""
        generator, size = random.Random(0), len(self._unseen)
        rounds = range(_PLAYS // size + 1)
        orders = [bytes(sorted(self._unseen, key=lambda _: generator.random())) for _ in rounds]
        return [order[cut:] + order[:cut] for order in orders for cut in range(size)]
