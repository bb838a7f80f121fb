"""The best line to show a person."""

from garden_golf._analysis.solver import DEFAULT_BUDGET, Solution, Tick, solve_with_tick
from garden_golf._model.position import Position
from garden_golf._model.view import DRAW


def solve_naturally(position: Position, tick: Tick | None = None) -> Solution:
    """As `solve`, with a line that draws only where every play would score worse.

    On a very hard table, it stops looking for such plays once the budget is spent.
    """
    first = solve_with_tick(position, tick)
    played: list[str] = []
    rest, work = first.moves, first.work
    while rest:
        plays = position.legal_moves()[:-1] if rest[0] == DRAW else ()
        for move in plays:
            if work >= DEFAULT_BUDGET or not first.exact:
                break
            other = solve_with_tick(position.play(move), tick, budget=DEFAULT_BUDGET - work)
            work += other.work
            if other.bounds[1] == first.bounds[1]:
                rest = (move, *other.moves)
                break
        played.append(rest[0])
        position, rest = position.play(rest[0]), rest[1:]
    return Solution(tuple(played), first.bounds, work)
