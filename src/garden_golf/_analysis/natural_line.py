"""The best line to show a person."""

from garden_golf._analysis.solver import DEFAULT_BUDGET, DEFAULT_MEMORY, Solution, Tick, solve
from garden_golf._model.engine import engine_of, named_moves, state_of
from garden_golf._model.position import Position
from garden_golf._model.view import DRAW


def solve_naturally(position: Position, tick: Tick | None = None) -> Solution:
    """As `solve`, with a line that draws only where every play would score worse."""
    first = solve_with_tick(position, tick)
    played: list[str] = []
    rest, work = first.moves, first.work
    while rest:
        plays = position.legal_moves()[:-1] if rest[0] == DRAW else ()
        for move in plays:
            other = solve_with_tick(position.play(move), tick)
            work += other.work
            if other.bounds[1] == first.bounds[1]:
                rest = (move, *other.moves)
                break
        played.append(rest[0])
        position, rest = position.play(rest[0]), rest[1:]
    return Solution(tuple(played), first.bounds, work)


def solve_with_tick(position: Position, tick: Tick | None) -> Solution:
    """As `solve`, for a thread that may be told to stop."""
    if not position.order_known:
        return solve(position)  # which says why it cannot
    floor, best, line, work = engine_of(position).solve(
        state_of(position), True, DEFAULT_BUDGET, DEFAULT_MEMORY, tick
    )
    return Solution(named_moves(position.layout, line), (floor, best), work)
