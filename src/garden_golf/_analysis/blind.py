"""Runs the core's exact blind solver: its limits, its threads and its progress."""

import math
import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path

from garden_golf import _core
from garden_golf._model.engine import engine_of, state_of
from garden_golf._model.position import Position
from garden_golf._support.errors import LimitError
from garden_golf._support.reporting import Reporter

DEFAULT_MEMORY_LIMIT = 4 * 10**9
_MOST_THREADS = 8  # The core has no more groups of tables in work at once.
# Pruning seldom divides the work by more than this, so beyond it a plan is not worth making.
_BEST_PRUNING = 3


def can_solve_blind(position: Position) -> bool:
    return _core.suits_blind_solver(engine_of(position), state_of(position))


def plan_within(
    position: Position,
    lines: list[bytes],
    for_clearing: bool,
    cost: int,
    memory: int,
    progress: Reporter,
) -> _core.BlindSolver | None:
    """A plan, if it takes at most `cost` rows of work and `memory` bytes."""
    if not can_solve_blind(position) or _unpruned_cost(position) > _BEST_PRUNING * cost:
        return None
    solver = _plan(position, lines, for_clearing, progress)
    return solver if solver.cost <= cost and solver.memory <= memory else None


def plan_or_refuse(
    position: Position, lines: list[bytes], for_clearing: bool, memory: int, progress: Reporter
) -> _core.BlindSolver:
    if not can_solve_blind(position):
        raise LimitError(
            "exact blind play needs a table like Golf's, with every card in view; "
            "an estimate is available"
        )
    allowed = min(memory, free_memory())
    solver = None
    if allowed >= _core.PLANNING_BYTES:
        solver = _plan(position, lines, for_clearing, progress)
    if solver is None or solver.memory > allowed:
        needed = _megabytes(solver.memory) if solver else f"over {_megabytes(_core.PLANNING_BYTES)}"
        bound = "the limit is" if allowed == memory else "the free memory is"
        raise LimitError(
            f"an exact answer needs {needed} of memory, and {bound} {_megabytes(allowed)}; "
            "an estimate is available"
        )
    return solver


def run(solver: _core.BlindSolver, jobs: int, progress: Reporter) -> list[dict[int, float]]:
    """The calling thread works too, so that it notices Ctrl-C."""

    def help_out() -> None:
        with suppress(MemoryError):  # The other threads do its share.
            solver.work()

    solver.start()
    helpers = []
    try:
        with suppress(RuntimeError):  # No more threads can be started.
            for _ in range(min(jobs, _MOST_THREADS) - 1):
                helper = threading.Thread(target=help_out)
                helper.start()
                helpers.append(helper)
        solver.work(lambda: progress(solver.progress))
    finally:
        solver.cancel()
        for helper in helpers:
            helper.join()
    return solver.values()


def free_memory() -> int:
    import psutil

    free = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # psutil does not see a container's limit.
        limit, used = (
            int(Path(f"/sys/fs/cgroup/memory.{name}").read_text()) for name in ("max", "current")
        )
        # What is counted as used includes cached files, which would be given up.
        free = min(free, limit - min(used, psutil.Process().memory_info().rss))
    return int(free)


def _plan(
    position: Position, lines: list[bytes], for_clearing: bool, progress: Reporter
) -> _core.BlindSolver:
    return _core.BlindSolver(
        engine_of(position), state_of(position), tuple(lines), for_clearing, lambda: progress(0.0)
    )


def _unpruned_cost(position: Position) -> int:
    tables = math.prod(len(column) + 1 for column in position.columns)
    stocks = math.prod(count + 1 for count in Counter(state_of(position)[1]).values())
    return tables * stocks // 16


def _megabytes(size: int) -> str:
    return f"{size / 10**6:,.0f} MB"
