"""A deal's exact worth under perfect blind play, with threads sharing the memory there is."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from garden_golf._analysis import blind
from garden_golf._analysis.blind import megabytes
from garden_golf._analysis.open_play import is_open
from garden_golf._analysis.solver import Tick, best_score
from garden_golf._model.position import Position
from garden_golf._support.errors import LimitError
from garden_golf._support.platform import free_memory

ANY_MEMORY = 2**62
_DECIMALS = 5  # More than the solver's fixed point has, and few enough for a spreadsheet to keep.
_NAP_SECONDS = 0.05

_held: dict[object, int] = {}  # The bytes of each solve that is running in this process.
_turn = threading.Lock()
_at_rest = 0  # The bytes that this process last had with no solve running.


def perfect_value(position: Position, for_clearing: bool, memory: int, tick: Tick) -> float:
    """The expected score, or the chance of clearing, over all orders of the stock."""
    if is_open(position):
        best = best_score(position, tick)
        return float(best <= 0 if for_clearing else best)
    if not blind.can_solve_blind(position):
        raise LimitError(f"perfect blind play needs {blind.SOLVABLE}")
    limits = blind.Limits(memory, 1, lambda _share: tick())
    solver = blind.plan_within(position, [b""], for_clearing, blind.ANY_COST, limits)
    if solver is None:
        raise LimitError(
            f"perfect blind play needs more than the {megabytes(memory)} of memory allowed"
        )
    with room_for(solver.memory, memory, tick):
        value = min(blind.run(solver, limits)[0].values())
        del solver
    return round(min(max(-value, 0.0), 1.0) if for_clearing else value, _DECIMALS) + 0.0


@contextmanager
def room_for(size: int, limit: int, tick: Tick) -> Iterator[None]:
    """Wait, in turn, until `size` bytes fit beside the other solves."""
    key = object()
    with _turn:
        # What the others hold counts in full, since they may not have touched it yet.
        while size + (held := sum(_held.copy().values())) > min(limit, free := free_memory()):
            if not held:
                raise LimitError(
                    f"perfect blind play needs {megabytes(size)}, and {megabytes(free)} is free"
                )
            tick()
            time.sleep(_NAP_SECONDS)
        _held[key] = size
    try:
        yield
    finally:
        del _held[key]


def room_within(limit: int) -> int:
    """The bytes that its solves may share, if this process must keep within `limit`."""
    import psutil

    global _at_rest
    if not _held:
        _at_rest = psutil.Process().memory_info().rss
    return max(limit - _at_rest, 1)
