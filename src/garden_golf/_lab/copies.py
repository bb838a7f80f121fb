"""A user's player gets the result of one job, however many copies of it share the deals.

Copies cannot share a memory. So the player itself plays the first deals too, in order, and later a
deal now and then, and its scores are compared with theirs.
"""

import time
import warnings
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing

from garden_golf._lab.batches import batches_in_order
from garden_golf._lab.chance import (
    Dice,
    left_as_found,
    own_dice,
    shared_dice,
    states_of,
    with_repeats_marked,
)
from garden_golf._lab.task import Batch, Task, count_of, work_on
from garden_golf._support.checks import job_count
from garden_golf._support.errors import ArgumentError

_FIRST_DEALS, _FIRST_SECONDS = 8, 0.5  # It plays every deal until it has passed both.
_LATER_SHARE = 0.05  # of the time, for the deals after those
_CAUSE = (
    "the player and its copies score differently, as they do if it remembers earlier deals, has a "
    "random generator of its own, or shares one between threads"
)


def batches_as_on_one_job(
    task: Task, deals: Sequence[int], jobs: int | None, executor: Executor | str | None
) -> Generator[Batch, None, None]:
    import multiprocessing

    deals, dice, done = with_repeats_marked(deals), own_dice(task.player), 0
    if executor is None and multiprocessing.current_process().daemon:
        jobs = 1  # A worker of a `multiprocessing.Pool` may start no process.
    with left_as_found(dice + shared_dice()):
        if executor is not None or min(job_count(jobs), count_of(deals)) > 1:
            with closing(batches_in_order(task, deals, jobs, executor)) as copies:
                seconds, draws = 0.0, False
                for batch in copies:
                    here, drew = _played(task, batch.deals, dice)
                    done += len(batch.deals)
                    if here.scores != batch.scores:
                        break
                    yield batch
                    seconds, draws = seconds + here.seconds, draws or drew
                    # A generator may sway only one deal in thousands, so then all are compared.
                    if done >= _FIRST_DEALS and seconds >= _FIRST_SECONDS and not draws:
                        yield from _spot_checked(task, copies, dice)
                else:
                    return
            if executor is not None:
                raise _refusal()
            warnings.warn(f"{_CAUSE}; so it plays the deals in order, on one job", stacklevel=1)
            yield here
        yield from batches_in_order(task, deals[done:], 1, None)


def _spot_checked(task: Task, copies: Iterator[Batch], dice: list[Dice]) -> Iterator[Batch]:
    started, seconds = time.perf_counter(), 0.0
    for batch in copies:
        left = len(batch.deals)
        while left and seconds <= _LATER_SHARE * (time.perf_counter() - started):
            some = slice(max(left - 1 - len(batch.deals) // 100, 0), left)
            here, drew = _played(task, batch.deals[some], dice)
            if drew or here.scores != batch.scores[some]:
                raise _refusal()
            left, seconds = some.start, seconds + here.seconds
        yield batch


def _played(task: Task, deals: Sequence[int], dice: list[Dice]) -> tuple[Batch, bool]:
    """Also whether the player drew on a generator of its own."""
    before = states_of(dice)
    return work_on(task, deals), states_of(dice) != before


def _refusal() -> ArgumentError:
    return ArgumentError(f"{_CAUSE}; survey it on one job, with no executor or cluster")
