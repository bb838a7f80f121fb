"""The rules a second time, as naively as they can be written. It shares no code with the core."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

JOKER = 14


class State(NamedTuple):
    left: frozenset
    stock: tuple
    top: int | None


class Oracle:
    def __init__(self, position):
        self.rules = position.rules
        self.covers = position.layout.covers
        self.ranks = {place: card.rank for place, card in enumerate(position.table, 1) if card}
        self.names = {place: str(place) for place in self.ranks}
        for number, column in enumerate(position.layout.columns, 1):
            self.names |= dict.fromkeys(column, str(number))
        top = position.pile[-1].rank if position.pile else None
        self.start = State(frozenset(self.ranks), tuple(c.rank for c in position.stock), top)
        self.best = cache(self._best)
        self.blind = cache(self._blind)
        self.is_sure = cache(self._is_sure)
        self.most_points = cache(self._most_points)

    def moves(self, state):
        """Each legal move, and the state after it."""
        found = {}
        for place in state.left:
            rank = self.ranks[place]
            is_free = not any(other in state.left for other in self.covers[place])
            is_wild = state.top in (None, JOKER) or rank == JOKER
            if is_free and (is_wild or rank in self.rules.table[state.top - 1]):
                found[self.names[place]] = State(state.left - {place}, state.stock, rank)
        if state.left and state.stock and not (found and self.rules.must_play):
            found["d"] = State(state.left, state.stock[1:], state.stock[0])
        return found

    def score(self, state):
        if state.left:
            return len(state.left)
        return -len(state.stock) if self.rules.stock_bonus else 0

    def _best(self, state):
        return min(map(self.best, self.moves(state).values()), default=self.score(state))

    def replay(self, moves):
        """The score of a line, which must be legal and reach the end of the hole."""
        state = self.start
        for move in moves:
            state = self.moves(state)[move]
        assert not self.moves(state)
        return self.score(state)

    def points_for(self, state, move, run):
        """What a move earns after a run of so many cards."""
        if move == "d":
            return 0
        (place,) = state.left - self.moves(state)[move].left
        peaks = set(self.covers) - {other for above in self.covers.values() for other in above}
        bonus = [500, 1000, 5000][min(len(peaks - state.left), 2)] if place in peaks else 0
        return 200 * run + 100 + bonus

    def _most_points(self, state, run=0):
        options = [
            self.points_for(state, move, run) + self.most_points(after, (run + 1) * (move != "d"))
            for move, after in self.moves(state).items()
        ]
        return max(options, default=0)

    def points_of(self, moves):
        state, run, points = self.start, 0, 0
        for move in moves:
            points += self.points_for(state, move, run)
            state, run = self.moves(state)[move], (run + 1) * (move != "d")
        return points

    def perft(self, state, depth):
        if depth == 0:
            return 1
        return sum(self.perft(after, depth - 1) for after in self.moves(state).values())

    def blind_moves(self, state, for_clearing=False):
        """Each move's exact expected score, or minus its chance of clearing."""
        state = state._replace(stock=tuple(sorted(state.stock)))
        values = {}
        for move, after in self.moves(state).items():
            if move != "d":
                values[move] = self.blind(after, for_clearing)
                continue
            values[move] = Fraction(0)
            for rank, copies in Counter(state.stock).items():
                rest = list(state.stock)
                rest.remove(rank)
                drawn = State(state.left, tuple(rest), rank)
                values[move] += Fraction(copies, len(state.stock)) * self.blind(drawn, for_clearing)
        return values

    def _blind(self, state, for_clearing):
        ending = -(not state.left) if for_clearing else self.score(state)
        return min(self.blind_moves(state, for_clearing).values(), default=Fraction(ending))

    def sure_moves(self, state):
        stock = sorted(state.stock)
        draws = [State(state.left, (*stock[:i], *stock[i + 1 :]), r) for i, r in enumerate(stock)]
        return {
            move
            for move, after in self.moves(state).items()
            if all(map(self.is_sure, draws if move == "d" else [after]))
        }

    def _is_sure(self, state):
        return not state.left or bool(self.sure_moves(state))
