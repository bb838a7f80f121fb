"""An executor that makes do with the threads it can get, even none."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar

from garden_golf._support.platform import check_room

P = ParamSpec("P")
T = TypeVar("T")

_SPARE_BYTES = 256 * 2**20  # Under a memory cap, threads' stacks must leave room for the work.
_NAP_SECONDS = 0.05  # Windows delivers Ctrl-C only between waits.


def result_of(future: Future[T]) -> T:
    """As its `result`, but Ctrl-C is heard meanwhile on every system."""
    while not future.done():
        with suppress(TimeoutError):
            future.exception(_NAP_SECONDS)
    return future.result()


class Workers(Executor):
    """Makes calls on up to `jobs` threads, which end when nothing is waiting.

    With one job, or when no thread can be had, a call is made by whoever asks for its result. A
    call that runs out of memory on a thread is made again, so it must have no side effects.
    Leaving a `with` block drops the calls that have not begun.
    """

    def __init__(self, jobs: int) -> None:
        self._most = jobs if jobs > 1 else 0
        self._waiting: deque[_Call[Any]] = deque()
        self._threads: set[threading.Thread] = set()
        self._lock = threading.Lock()

    def submit(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        call = _Call(partial(function, *args, **kwargs), self._advance)
        with self._lock:
            self._waiting.append(call)
            if len(self._threads) < self._most and not self._start_thread():
                self._most = len(self._threads)
        return call

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        with self._lock:
            while self._waiting:
                self._waiting.pop().cancel()
            threads = self._threads - {threading.current_thread()}
        for thread in threads:
            while wait and thread.is_alive():
                thread.join(_NAP_SECONDS)

    def _start_thread(self) -> bool:
        try:
            check_room(_SPARE_BYTES)
            thread = threading.Thread(target=self._serve)
            thread.start()
        except (OSError, MemoryError, RuntimeError):
            return False
        self._threads.add(thread)
        return True

    def _serve(self) -> None:
        while call := self._next_or_leave():
            try:
                call.make()
            except MemoryError:  # With one thread fewer, there may be enough.
                with self._lock:
                    self._waiting.appendleft(call)
                    self._threads.discard(threading.current_thread())
                    self._most = len(self._threads)
                return

    def _next_or_leave(self) -> "_Call[Any] | None":
        with self._lock:
            if self._waiting:
                return self._waiting.popleft()
            self._threads.discard(threading.current_thread())
            return None

    def _advance(self, wanted: "_Call[Any]") -> None:
        with self._lock:
            call = self._waiting.popleft() if self._waiting and not self._threads else None
        if call is None:
            wait([wanted], _NAP_SECONDS)
        else:
            call.make()


class _Call(Future[T]):
    def __init__(self, function: Callable[[], T], advance: Callable[["_Call[T]"], None]) -> None:
        super().__init__()
        self._function, self._advance = function, advance

    def make(self) -> None:
        if self.running() or self.set_running_or_notify_cancel():
            try:
                self.set_result(self._function())
            except MemoryError:
                raise
            except BaseException as error:
                self.set_exception(error)

    def result(self, timeout: float | None = None) -> T:
        while timeout is None and not self.done():
            self._advance(self)
        return super().result(timeout)
