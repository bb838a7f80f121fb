"""The solver benchmark. Times are CPU time on one core, unless it says otherwise."""

import platform
import resource
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from garden_golf._analysis.solver import DEFAULT_BUDGET, DEFAULT_MEMORY, solve_range
from garden_golf._lab.known import DealSet, deal_sets
from garden_golf._lab.peer import peer_plays, run_peer
from garden_golf._lab.survey import survey
from garden_golf._model.engine import engine_for, engine_of, state_of, uses_avx2
from garden_golf._model.position import Position, deal
from garden_golf._support.checks import job_count
from garden_golf._support.reporting import Reporter

_PERFT_DEPTH = 18
_SCALING_DEALS = 40  # for each deal of a set, and each job


@dataclass(frozen=True)
class SetTimes:
    """Milliseconds a deal, dealing included. A ratio is the other's time over ours."""

    name: str
    mean: float
    median: float
    worst: float
    work: int
    plain_search_ratio: float | None
    peer_ratio: float | None


@dataclass(frozen=True)
class BenchReport:
    machine: str
    vector_path: str
    deals: int
    sets: list[SetTimes]
    moves_per_second: float
    peak_megabytes: float
    deals_per_second: dict[int, float]  # by number of jobs, on the wall clock
    faults: list[str]


def run_bench(deals: int, peer: Path | None, jobs: int | None, progress: Reporter) -> BenchReport:
    sets, faults = deal_sets(), list[str]()
    ours = [_time_set(each, deals, faults) for each in sets]
    peak = _peak_megabytes()  # before the baseline, which takes far more
    times = []
    for index, (each, (seconds, work)) in enumerate(zip(sets, ours, strict=True)):
        progress(index / (len(sets) + 1))
        positions = [deal(n, each.rules, layout=each.layout) for n in range(1, deals + 1)]
        has_baseline = each.layout.stock_size and not each.rules.must_play
        plain = _time_plain_search(each, positions, faults) if has_baseline else None
        theirs = None
        if peer and peer_plays(each.layout, each.rules):
            verdicts, theirs = run_peer(peer, positions)
            _compare(each, "Black Hole Solver", verdicts, [best <= 0 for best in each.best], faults)
        times.append(
            SetTimes(
                each.name,
                1000 * fmean(seconds),
                1000 * median(seconds),
                1000 * max(seconds),
                work,
                plain and plain / sum(seconds),
                theirs and theirs / sum(seconds),
            )
        )
    return BenchReport(
        f"{platform.machine()}, Python {platform.python_version()}",
        "AVX2" if uses_avx2() else "portable",
        deals,
        times,
        _moves_per_second(),
        peak,
        _scaling(deals, job_count(jobs)),
        faults,
    )


def _time_set(each: DealSet, deals: int, faults: list[str]) -> tuple[list[float], int]:
    engine = engine_for(each.layout, each.rules)
    solve_range(engine, range(1, 2))  # Tables that are built once are start-up.
    seconds, found, work = [], [], 0
    for number in range(1, deals + 1):
        started = time.thread_time()
        scores, steps = solve_range(engine, range(number, number + 1))
        seconds.append(time.thread_time() - started)
        found.append(scores[0])
        work += steps[0]
    _compare(each, "the solver", found, each.best, faults)
    return seconds, work


def _time_plain_search(each: DealSet, positions: list[Position], faults: list[str]) -> float:
    started = time.thread_time()
    found = [
        engine_of(position).solve(
            state_of(position), False, DEFAULT_BUDGET, DEFAULT_MEMORY, plain=True
        )[1]
        for position in positions
    ]
    seconds = time.thread_time() - started
    _compare(each, "the plain search", found, each.best, faults)
    return seconds


def _compare(
    each: DealSet, who: str, found: Sequence[int], known: Sequence[int], faults: list[str]
) -> None:
    for number, (answer, right) in enumerate(zip(found, known, strict=False), 1):
        if answer != right:
            faults.append(f"{each.name}, deal {number}: {who} says {answer}, not {right}")


def _moves_per_second() -> float:
    position = deal(2, "wrap")
    started = time.thread_time()
    _, moves = engine_of(position).perft(state_of(position), _PERFT_DEPTH)
    return moves / (time.thread_time() - started)


def _scaling(deals: int, most_jobs: int) -> dict[int, float]:
    rates = {}
    for jobs in sorted({most_jobs, *(1 << power for power in range(most_jobs.bit_length()))}):
        count = _SCALING_DEALS * deals * jobs
        started = time.perf_counter()
        survey(range(1, count + 1), jobs=jobs)
        rates[jobs] = count / (time.perf_counter() - started)
    return rates


def _peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 10**6
