"""Who works on a survey's batches on this machine: threads, processes or the caller's executor."""

import os
import pickle
import signal
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

from garden_golf._lab.player_folder import PlayerFolder, player_folders
from garden_golf._lab.task import Batch, Task, work_on
from garden_golf._support.checks import printable
from garden_golf._support.errors import ArgumentError
from garden_golf._support.workers import Workers, result_of

# Without it a new Python looks in the current folder first, and would run a `queue.py` there.
_SAFE_PATH = "PYTHONSAFEPATH"
_environment_lock = threading.Lock()


class Crew(ABC):
    """`size` is how many batches it can work on at once, and may change."""

    size: int
    batch_seconds: float  # long enough to hide the cost of handing a batch over
    queued_each = 8  # so that one slow batch leaves nobody idle

    @abstractmethod
    def submit(self, deals: Sequence[int]) -> Any:
        """A ticket for the batch."""

    @abstractmethod
    def collect(self, ticket: Any) -> Batch: ...

    @abstractmethod
    def close(self, unwanted: Sequence[Any]) -> None: ...


class Threads(Crew):
    batch_seconds = 0.05

    def __init__(self, task: Task, jobs: int) -> None:
        self.size, self._task, self._pool = jobs, task, Workers(jobs)
        self._stopped = threading.Event()

    def submit(self, deals: Sequence[int]) -> Future[Batch]:
        return self._pool.submit(work_on, self._task, deals, self._tick)

    def collect(self, ticket: Future[Batch]) -> Batch:
        return ticket.result()

    def close(self, unwanted: Sequence[Future[Batch]]) -> None:
        self._stopped.set()
        self._pool.shutdown()

    def _tick(self) -> None:
        if self._stopped.is_set():
            raise CancelledError


class Borrowed(Crew):
    """A batch that has begun cannot be stopped, and is left to finish."""

    batch_seconds = 1.0

    def __init__(self, task: Task, jobs: int, executor: Executor) -> None:
        self.size, self._task, self._executor = jobs, task, executor

    def submit(self, deals: Sequence[int]) -> Future[Batch]:
        return self._executor.submit(work_on, self._task, deals)

    def collect(self, ticket: Future[Batch]) -> Batch:
        return result_of(ticket)

    def close(self, unwanted: Sequence[Future[Batch]]) -> None:
        for future in unwanted:
            future.cancel()


class Processes(Crew):
    """For a player written in Python. loky starts them without a fork, on any system, and without
    running the caller's script again."""

    batch_seconds = 0.25

    def __init__(self, task: Task, jobs: int) -> None:
        from loky import ProcessPoolExecutor

        self.size, self._task = jobs, packed(task)
        start = os.getpid(), player_folders(), os.environ.get(_SAFE_PATH, "")
        with _safe_path():
            self._pool = ProcessPoolExecutor(
                self.size, initializer=_start_worker, initargs=start, env={_SAFE_PATH: "1"}
            )

    def submit(self, deals: Sequence[int]) -> Future[Batch]:
        future: Future[Batch] = Future()
        try:
            with _safe_path():
                future = self._pool.submit(_work_on_kept, self._task, deals)
        except BrokenExecutor as error:  # It is told in its turn, after the batches that are done.
            future.set_exception(error)
        return future

    def collect(self, ticket: Future[Batch]) -> Batch:
        try:
            return result_of(ticket)
        except BrokenExecutor:
            raise OSError("a process died as it ran the player; one job would show why") from None

    def close(self, unwanted: Sequence[Future[Batch]]) -> None:
        queue = self._pool._call_queue  # noqa: SLF001
        self._pool.shutdown(kill_workers=True)
        # loky does not wait for this thread, and warns of a leak if Python exits as it is ending.
        if feeder := queue._thread:  # noqa: SLF001
            feeder.join(0.5)  # It may be stuck on a full pipe, now that the workers are dead.


def packed(task: Task) -> bytes:
    """For another process. A lambda, or a function of a script or a notebook, goes whole."""
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(task))
    except (pickle.PicklingError, TypeError, ValueError, AttributeError) as error:
        raise ArgumentError(
            f"the player cannot be sent to another process ({printable(str(error))}); "
            "with one job it stays in this one"
        ) from None


@contextmanager
def _safe_path() -> Iterator[None]:
    """For the resource trackers that loky starts, which do not get its `env`."""
    with _environment_lock:
        before = os.environ.get(_SAFE_PATH)
        os.environ[_SAFE_PATH] = "1"
        try:
            yield
        finally:
            if before is None:
                del os.environ[_SAFE_PATH]
            else:
                os.environ[_SAFE_PATH] = before


_kept = lru_cache(1)(pickle.loads)


def _work_on_kept(task: bytes, deals: Sequence[int]) -> Batch:
    """A worker keeps one copy of the player, so that a memory which grows slowly shows too."""
    return work_on(_kept(task), deals)


def _start_worker(parent: int, folders: list[PlayerFolder], safe_path: str) -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    import psutil

    def leave_with_parent() -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(parent).wait()
        os._exit(1)

    sys.meta_path[:0] = folders
    os.environ[_SAFE_PATH] = safe_path  # A program that the player starts finds the user's own.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
