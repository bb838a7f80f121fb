"""The solver benchmark. Times are CPU time on one core, unless it says otherwise."""

import platform
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from garden_golf._analysis.solver import DEFAULT_MEMORY, solve_deals
from garden_golf._lab.known import DealSet, deal_sets
from garden_golf._lab.peer import peer_plays, run_peer
from garden_golf._lab.survey import survey
from garden_golf._model.engine import engine_for, engine_of, state_of, uses_avx2
from garden_golf._model.layout import named_like
from garden_golf._model.position import Position, deal
from garden_golf._support.checks import job_count
from garden_golf._support.platform import peak_memory
from garden_golf._support.reporting import Reporter

_ROUNDS = 5
_PLAIN_BUDGET = 500_000_000
_ROUND_SECONDS = 0.002  # at least, for each deal of a set
_PERFT_DEPTH = 18
_SCALING_DEALS = 100  # for each deal of a set, and each job


@dataclass(frozen=True)
class SetTimes:
    """Milliseconds a deal, dealing included. A ratio is the other's time over ours.

    `mean` is over all rounds, and `spread` is the quickest round's and the slowest's. One deal is
    too short for some CPU clocks, so `median` and `worst` are on the wall clock, at each deal's
    quickest.
    """

    name: str
    mean: float
    median: float
    worst: float
    work: int
    plain_search_ratio: float | None
    peer_ratio: float | None
    spread: tuple[float, float]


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


def run_bench(
    numbers: Sequence[int], peer: Path | None, jobs: int | None, progress: Reporter
) -> BenchReport:
    sets, faults, deals = deal_sets(), list[str](), len(numbers)
    work = [_check_set(each, numbers, faults) for each in sets]
    peak = peak_memory() / 10**6  # before the plain search, which takes far more
    times = []
    for index, each in enumerate(sets):
        progress(index / (len(sets) + 1))
        times.append(_time_set(each, numbers, work[index], peer, faults))
    return BenchReport(
        f"{platform.machine()}, Python {platform.python_version()}",
        "AVX2" if uses_avx2() else "portable",
        deals,
        times,
        _moves_per_second(deals),
        peak,
        _scaling(deals, job_count(jobs)),
        faults,
    )


def _check_set(each: DealSet, numbers: Sequence[int], faults: list[str]) -> int:
    """Returns the work. It also builds what is built only once, which is start-up."""
    scores, work = solve_deals(engine_for(each.layout, each.rules), numbers)
    faults += _differences(each, "the solver", numbers, scores, each.best)
    return sum(work)


def _time_set(
    each: DealSet, numbers: Sequence[int], work: int, peer: Path | None, faults: list[str]
) -> SetTimes:
    """Our rounds take turns with shares of the others' work, so a noisy machine slows them all."""
    engine, deals = engine_for(each.layout, each.rules), len(numbers)
    # Elsewhere the plain search would take minutes.
    has_plain = each.layout.stock_size and named_like(each.layout)
    clears = [best <= 0 for best in each.best]
    rounds, quickest, plain, theirs = [], dict.fromkeys(numbers, float("inf")), 0.0, 0.0
    for turn in range(_ROUNDS):
        rounds.append(_seconds_a_call(lambda: solve_deals(engine, numbers), deals))
        for number in numbers:
            started = time.perf_counter()
            solve_deals(engine, [number])
            quickest[number] = min(quickest[number], time.perf_counter() - started)
        share = numbers[turn::_ROUNDS]
        positions = [deal(number, each.rules, layout=each.layout) for number in share]
        if has_plain:
            scores, seconds = _run_plain_search(positions)
            faults += _differences(each, "the plain search", share, scores, each.best)
            plain += seconds
        if peer and positions and peer_plays(each.layout, each.rules):
            verdicts, seconds = run_peer(peer, positions)
            faults += _differences(each, "Black Hole Solver", share, verdicts, clears)
            theirs += seconds
    ours = fmean(rounds)
    return SetTimes(
        each.name,
        1000 * ours / deals,
        1000 * median(quickest.values()),
        1000 * max(quickest.values()),
        work,
        plain / ours if plain else None,
        theirs / ours if theirs else None,
        (1000 * min(rounds) / deals, 1000 * max(rounds) / deals),
    )


def _seconds_a_call(call: Callable[[], object], deals: int) -> float:
    """Repeats it for a round. That is never too short for the clock, which on Windows is coarse."""
    calls, seconds, started = 0, 0.0, time.thread_time()
    while seconds < _ROUND_SECONDS * deals:
        call()
        calls, seconds = calls + 1, time.thread_time() - started
    return seconds / calls


def _run_plain_search(positions: list[Position]) -> tuple[list[int], float]:
    started = time.thread_time()
    scores = [
        engine_of(position).solve(
            state_of(position), False, _PLAIN_BUDGET, DEFAULT_MEMORY, plain=True
        )[1]
        for position in positions
    ]
    return scores, time.thread_time() - started


def _differences(
    each: DealSet, who: str, numbers: Sequence[int], found: Sequence[int], known: Sequence[int]
) -> list[str]:
    return [
        f"{each.name}, deal {number}: {who} says {answer}, not {known[number - 1]}"
        for number, answer in zip(numbers, found, strict=True)
        if answer != known[number - 1]
    ]


def _moves_per_second(deals: int) -> float:
    position = deal(2, "wrap")
    engine, state = engine_of(position), state_of(position)
    _, moves = engine.perft(state, _PERFT_DEPTH)
    return moves / _seconds_a_call(lambda: engine.perft(state, _PERFT_DEPTH), deals)


def _scaling(deals: int, most_jobs: int) -> dict[int, float]:
    rates = {}
    for jobs in sorted({most_jobs, *(1 << power for power in range(most_jobs.bit_length()))}):
        count = _SCALING_DEALS * deals * jobs
        started = time.perf_counter()
        survey(range(1, count + 1), jobs=jobs)
        rates[jobs] = count / (time.perf_counter() - started)
    return rates
