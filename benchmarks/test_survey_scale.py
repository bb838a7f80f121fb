"""The survey over cores and over length."""

import time

import psutil
import pytest
from clusters import Dask
from measuring import in_fresh_process, wall_seconds

import garden_golf as gg
from garden_golf._lab.cluster import Cluster

DEALS = range(100_001, 130_001)


def test_two_jobs_against_one(race, report):
    report(
        race(
            lambda: wall_seconds(gg.survey, DEALS, jobs=2),
            lambda: wall_seconds(gg.survey, DEALS, jobs=1),
            15,
        )
    )


def test_memory_over_length(each, report, tmp_path):
    def megabytes(count):
        out = str(tmp_path / f"{count}.csv")
        return in_fresh_process(f"gg.survey(range(1, {count + 1}), 'wrap', out={out!r})")[1]

    short, long = each(megabytes, [100_000, 1_000_000])
    report(f"{short:.1f} MB for 100,000 deals, {long:.1f} MB for 1,000,000")


def test_the_schedulers_cost_of_a_task(each, report, tmp_path, monkeypatch):
    """With one worker on loopback. Full batches would be too few to measure, so these are short."""
    tasks, usual = 300, Cluster.batch_seconds

    def spent(action):
        """The scheduler's CPU seconds, this process's, and the wall's."""
        clocks = (lambda: sum(process.cpu_times()[:2]), time.process_time, time.perf_counter)
        before = [clock() for clock in clocks]
        action()
        return [clock() - early for clock, early in zip(clocks, before, strict=True)]

    def cost(size):
        monkeypatch.setattr("garden_golf._lab.batches.batch_size", lambda *_: size)
        busy, own, wall = spent(lambda: gg.survey(range(1, tasks * size + 1), executor=address))
        return (busy - idle / idled * wall) / tasks, own / tasks

    with Dask(tmp_path) as dask:
        process, address = psutil.Process(dask.scheduler().pid), dask.address
        dask.worker()
        gg.survey([1], executor=address)
        idle, _, idled = spent(lambda: time.sleep(5))
        ((scheduler, own),) = each(cost, [200])
    report(
        f"{scheduler * 1000:.1f} ms of the scheduler and {own * 1000:.1f} ms of the client, "
        f"so batches of {usual:.0f} s let the scheduler serve {usual / scheduler:,.0f} cores"
    )


@pytest.mark.parametrize("out", [None, "out.csv"])
def test_the_surveys_own_cost_of_a_deal(out, each, report, tmp_path, monkeypatch):
    """Counting and writing are left to the one process, however many workers there are."""
    deals, path = range(1, 400_001), out and tmp_path / out
    monkeypatch.setattr("garden_golf._lab.batches.batch_size", lambda *_: len(deals))

    def seconds(address):
        started = time.thread_time()
        gg.survey(deals, layout="3x2", executor=address, out=path)
        return time.thread_time() - started

    with Dask(tmp_path) as dask:
        dask.scheduler()
        dask.worker()
        gg.survey([1], executor=dask.address)
        (own,) = each(seconds, [dask.address])
    report(f"{own / len(deals) * 1e6:.2f} microseconds")
