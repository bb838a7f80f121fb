"""Weighs the tables that runs leave, as they are or with cards changed, within a budget."""

import math
import random
from array import array
from typing import NamedTuple

from garden_golf import _core
from garden_golf._analysis import blind
from garden_golf._analysis.blind import Limits
from garden_golf._analysis.forks import Cards, Fork
from garden_golf._model.engine import State, engine_for, ranks_of
from garden_golf._support.lazy import lazy


class Effort(NamedTuple):
    """What one table may take. Work is counted in the blind solver's units, about 7 ns each, so a
    position always gets the same reason."""

    exact_cost: int
    most_tables: int  # that it can shrink to; past this, even a plan takes too long
    trials: int
    plays: int  # of the club player


QUICK = Effort(exact_cost=4_000_000, most_tables=60_000, trials=3000, plays=1000)

_PLAN_COST, _FORECAST_COST = 20, 36  # for each table
_TRIAL_COST, _PLAY_COST = 40, 1500  # for each card of the stock; for each play
_GOLF_SIZE = 35 * 7  # cards times free cards. A play costs more on a larger table.
_LEEWAY = 4  # A changed table may cost so many times more to solve than the real one.


class Scales:
    """Gives a table's expected score when a draw is next. All of a fork's tables are weighed in one
    way: exactly if that is quick, or else by the caddie's trials, or where the table is not like
    Golf's by the club player."""

    def __init__(self, fork: Fork, limits: Limits, effort: Effort = QUICK) -> None:
        view = self._view = fork.view
        self._fork, self._effort, self._limits = fork, effort, limits._replace(jobs=1)
        self._engine = engine_for(view.layout, view.rules)
        self._known: dict[bytes, float] = {}
        self._unseen = ranks_of(view.unseen)
        self.spent = 0
        largest = max(fork.after_better, fork.after_worse, key=self._tables)
        self._is_like_golf = 0 < view.stock_left == len(view.unseen) and all(
            self._state(cards) for cards in (fork.after_better, fork.after_worse) if cards
        )
        self.is_exact = (
            self._is_like_golf
            and self._tables(largest) <= effort.most_tables
            and self._solver(largest, effort.exact_cost) is not None
        )

    def share(self, better: Cards, worse: Cards) -> float:
        """How much of the fork's gap goes if its runs leave these tables instead."""
        return (self._real_gap - self._gap(better, worse)) / max(self._real_gap, self._fork.gap / 2)

    @lazy
    def _real_gap(self) -> float:
        """A gap that was found in another way is weighed again, so that like is taken from like."""
        fork = self._fork
        if self._is_like_golf and self.is_exact == fork.is_exact:
            return fork.gap
        return self._gap(fork.after_better, fork.after_worse)

    def _gap(self, better: Cards, worse: Cards) -> float:
        return self._value(worse) - self._value(better)

    def _value(self, cards: Cards) -> float:
        if not (cards and self._view.stock_left):
            return len(cards) or -self._view.stock_left * self._view.rules.stock_bonus
        if (table := self._ranks(cards)) not in self._known:
            self._limits.tick()
            self._known[table] = self._weighed(cards)
        return self._known[table]

    def _weighed(self, cards: Cards) -> float:
        if self.is_exact and (solver := self._solver(cards, _LEEWAY * self._effort.exact_cost)):
            self.spent += solver.cost
            values = blind.run(solver, self._limits)[0]
        elif self._is_like_golf and (state := self._state(cards)):
            trials = self._effort.trials
            self.spent += _FORECAST_COST * self._tables(cards)
            self.spent += _TRIAL_COST * trials * len(self._unseen)
            found = _core.try_moves(self._engine, state, (), trials, False, self._limits.tick)
            values = {move: value for move, (value, _, _) in found.items()}
        else:
            return self._played(cards)
        return values.get(_core.DRAW, min(values.values()))  # Must-play may forbid the draw.

    def _tables(self, cards: Cards) -> int:
        fork = self._fork
        return math.prod(2 + len(fork.below(front, cards)) for front in fork.free(cards))

    def _ranks(self, cards: Cards) -> bytes:
        ranks = {place: card.rank - 1 for place, card in cards.items() if card}
        return bytes(ranks.get(place, _core.GONE) for place in self._view.layout.covers)

    def _state(self, cards: Cards) -> State | None:
        """The pile has a spare card that takes as little as possible, since a draw is next."""
        table = self._ranks(cards)
        spare = [top for top in range(13) if (table + self._unseen).count(top) < 4]
        states = [(table, self._unseen, top) for top in spare]
        state = min(states, key=lambda state: len(self._engine.moves(state)), default=None)
        return state if state and _core.suits_blind_solver(self._engine, state) else None

    def _solver(self, cards: Cards, cost: int) -> _core.BlindSolver | None:
        if (state := self._state(cards)) is None:
            return None
        self.spent += _PLAN_COST * self._tables(cards)
        solver = _core.BlindSolver(self._engine, state, (b"",), False)
        return blind.planned(solver, cost, self._limits)

    def _played(self, cards: Cards) -> float:
        size = len(cards) * len(self._fork.free(cards)) / _GOLF_SIZE
        self.spent += int(_PLAY_COST * self._effort.plays * max(size, 1))
        ranks, score, total = bytearray(self._ranks(cards)), array("b", [0]), 0
        hidden = [place - 1 for place, card in cards.items() if not card]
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
        generator, size = random.Random(self._effort.plays), len(self._unseen)
        rounds = range(self._effort.plays // size + 1)
        orders = [bytes(sorted(self._unseen, key=lambda _: generator.random())) for _ in rounds]
        return [order[cut:] + order[:cut] for order in orders for cut in range(size)]
