"""Deals cut into batches for a crew to work on, and put back in order."""

from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Executor
from typing import Any

from garden_golf._lab.cluster import Cluster
from garden_golf._lab.crews import Borrowed, Crew, Processes, Threads
from garden_golf._lab.task import Batch, Task, count_of
from garden_golf._support.checks import job_count

_GROWTH = 8  # of a batch, over the deals that have been timed
_LARGEST_BATCH = 2**20
_SHORTEST_SHARE = 1 / 16  # of a crew's usual batch, when the deals are running out


def batches_in_order(
    task: Task, deals: Sequence[int], jobs: int | None, executor: Executor | str | None
) -> Generator[Batch, None, None]:
    """Only a few batches are ever in flight, so memory does not grow with the range."""
    total, sent = count_of(deals), 0
    if not total:
        return
    crew = _crew(task, min(job_count(jobs), total), executor)
    waiting: deque[Any] = deque()
    done, seconds = 0, 0.0
    try:
        while done < total:
            while sent < total and len(waiting) < crew.queued_each * crew.size:
                size = batch_size(crew, done, seconds, total - sent)
                waiting.append(crew.submit(deals[sent : sent + size]))
                sent += size
            batch = crew.collect(waiting[0])
            waiting.popleft()
            done += len(batch.deals)
            seconds += batch.seconds
            yield batch
    finally:
        crew.close(waiting)


def batch_size(crew: Crew, done: int, seconds: float, left: int) -> int:
    """A deal takes from microseconds to a minute, so batches start at one and grow with what is
    known. Towards the end they shrink again, so that everybody finishes together."""
    usual = crew.batch_seconds * done / max(seconds, 1e-9)
    size = min(usual, max(left / (2 * crew.size), usual * _SHORTEST_SHARE))
    return max(1, int(min(size, _GROWTH * done, _LARGEST_BATCH, left)))


def _crew(task: Task, jobs: int, executor: Executor | str | None) -> Crew:
    if isinstance(executor, str):
        return Cluster(task, executor)
    if executor is not None:
        return Borrowed(task, jobs, executor)
    return Processes(task, jobs) if task.method == "own" and jobs > 1 else Threads(task, jobs)
