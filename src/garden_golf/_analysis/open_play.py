"""Judging moves when no card is hidden, within a budget of work."""

from collections.abc import Iterable

from garden_golf._analysis.blind import Limits
from garden_golf._analysis.solver import DEFAULT_BUDGET, DEFAULT_MEMORY, Solution
from garden_golf._model.engine import engine_of, named_moves, state_of
from garden_golf._model.position import Position

_RESERVED = 4  # One part in so many of a budget is shared evenly, so that every move gets a line.
_LEAST_MEMORY = 2**14  # that a search can work with


def is_open(position: Position) -> bool:
    """Is there nothing left to find out?"""
    return not (position.stock or position.view.face_down)


def search_memory(limits: Limits) -> int:
    return max(min(limits.memory, DEFAULT_MEMORY), _LEAST_MEMORY)


def solve_moves(
    position: Position, moves: Iterable[str], budget: int | None, limits: Limits
) -> dict[str, Solution]:
    """The best line found after each of `moves`, in about `budget` steps for them all.

    Without a budget, each gets as many as `solve` would give it.
    """
    waiting = list(moves)
    memory = search_memory(limits)
    solutions: dict[str, Solution] = {}
    for index, move in enumerate(waiting, 1):
        allowed = DEFAULT_BUDGET
        if budget is not None:
            reserve = 1 + budget // (_RESERVED * len(waiting))
            spent = sum(solution.work for solution in solutions.values())
            allowed = max(budget - spent - reserve * (len(waiting) - index), reserve)
        after = position.play(move)
        floor, best, line, work = engine_of(after).solve(
            state_of(after), True, allowed, memory, limits.tick
        )
        solutions[move] = Solution(named_moves(after.layout, line), (floor, best), work)
    return solutions
