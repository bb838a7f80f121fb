"""Runs the core's exact blind solver: its limits, its threads and its progress."""

import threading
from contextlib import suppress
from typing import NamedTuple

from garden_golf import _core
from garden_golf._model.engine import engine_of, state_of
from garden_golf._model.position import Position
from garden_golf._support.checks import job_count, whole_number
from garden_golf._support.errors import LimitError
from garden_golf._support.platform import MOST_MEMORY, free_memory
from garden_golf._support.reporting import Reporter, as_reporter

DEFAULT_MEMORY_LIMIT = min(4 * 10**9, MOST_MEMORY)
_MOST_THREADS = 8  # More would only wait for each other.
ANY_COST = 2**62
SOLVABLE = (
    "a table and a stock no larger than Golf's, with every card in view, no more than four of a "
    "rank, no joker to come and no card set aside"
)


class Limits(NamedTuple):
    """What the caller allows a piece of analysis, and where it reports."""

    memory: int
    jobs: int
    progress: Reporter

    @classmethod
    def of(
        cls, progress: Reporter | None, jobs: int | None = 1, memory: int = DEFAULT_MEMORY_LIMIT
    ) -> "Limits":
        return cls(whole_number(memory, "memory", 1, 2**62), job_count(jobs), as_reporter(progress))

    @property
    def threads(self) -> int:
        return min(self.jobs, _MOST_THREADS)

    def tick(self) -> None:
        """For work that cannot tell how far it has come."""
        self.progress(0.0)


def can_solve_blind(position: Position) -> bool:
    if position.aside and position.stock:  # The solver would take the stock's cards for known.
        return False
    return _core.suits_blind_solver(engine_of(position), state_of(position))


def plan_within(
    position: Position, lines: list[bytes], for_clearing: bool, cost: int, limits: Limits
) -> _core.BlindSolver | None:
    """A solver with its plan, if that keeps to `cost` and to the memory allowed."""
    if not can_solve_blind(position):
        return None
    return planned(_solver(position, lines, for_clearing), cost, limits)


def planned(solver: _core.BlindSolver, cost: int, limits: Limits) -> _core.BlindSolver | None:
    if solver.planning_memory > limits.memory or not solver.plan(cost, limits.threads, limits.tick):
        return None
    return solver if solver.memory <= limits.memory else None


def plan_or_refuse(
    position: Position, lines: list[bytes], for_clearing: bool, limits: Limits
) -> _core.BlindSolver:
    if not can_solve_blind(position):
        raise LimitError(f"exact blind play needs {SOLVABLE}; an estimate is available")
    allowed = min(limits.memory, free_memory())
    solver = _solver(position, lines, for_clearing)
    if solver.planning_memory > allowed:
        needed = f"over {megabytes(solver.planning_memory)}"
    else:
        solver.plan(ANY_COST, limits.threads, limits.tick, lean=True)
        if solver.memory <= allowed:
            return solver
        needed = megabytes(solver.memory)
    bound = "the limit is" if allowed == limits.memory else "the free memory is"
    raise LimitError(
        f"an exact answer needs {needed} of memory, and {bound} {megabytes(allowed)}; "
        "an estimate is available"
    )


def can_sketch(solver: _core.BlindSolver, limits: Limits) -> bool:
    return solver.memory + solver.sketch_memory <= min(limits.memory, free_memory())


def run(solver: _core.BlindSolver, limits: Limits, sketch: bool = False) -> list[dict[int, float]]:
    """The calling thread works too, so that it notices Ctrl-C."""

    def help_out() -> None:
        with suppress(MemoryError):  # The other threads do its share.
            solver.work()

    solver.start(sketch)
    helpers = []
    try:
        with suppress(RuntimeError):  # No more threads can be started.
            for _ in range(limits.threads - 1):
                helper = threading.Thread(target=help_out)
                helper.start()
                helpers.append(helper)
        solver.work(lambda: limits.progress(solver.progress))
    finally:
        solver.cancel()
        for helper in helpers:
            helper.join()
    return solver.values()


def _solver(position: Position, lines: list[bytes], for_clearing: bool) -> _core.BlindSolver:
    return _core.BlindSolver(engine_of(position), state_of(position), tuple(lines), for_clearing)


def megabytes(size: int) -> str:
    return f"{size / 10**6:,.0f} MB"
