"""The exchange for a server's threads."""

import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor

from garden_golf._game.golfer import Golfer
from garden_golf._support.platform import give_way
from garden_golf._web.exchange import Exchange, Task
from garden_golf._web.messages import Reply

_MOST_WAITING = 4


class BusyError(Exception):
    """Too much has been asked of the caddie at once."""


class Session:
    """Any number of threads may call `answer`. Jobs are done one at a time, which bounds their
    memory, and a move never waits for one."""

    def __init__(self, golfer: Golfer) -> None:
        self._exchange = Exchange(golfer)
        self._lock = threading.Lock()
        self._caddie = ThreadPoolExecutor(1, "caddie", give_way)
        self._room = threading.Semaphore(_MOST_WAITING)
        self._is_stopped = False

    def stop(self) -> None:
        """Drop the jobs in hand, and any later ones. A signal handler may call this."""
        self._is_stopped = True

    def answer(self, message: object, data: bytes | None = None) -> Reply:
        """`data` is a file that goes with an action. Raises BadMessageError or BusyError."""
        with self._lock:
            answer = self._exchange.answer(message, data)
        if not isinstance(answer, Task):
            return answer
        if not self._room.acquire(blocking=False):
            raise BusyError("the caddie is busy; ask again in a moment")
        try:
            return self._caddie.submit(self._work, answer).result()
        finally:
            self._room.release()

    def _work(self, task: Task) -> Reply:
        def check(_share: float) -> None:
            if self._is_stopped:
                raise BusyError("the server is stopping")
            if not self._exchange.is_wanted(task):
                raise CancelledError

        try:
            check(0.0)
            result = task.job.run(check)
        except CancelledError:
            result = None
        with self._lock:
            return self._exchange.finish(task, result)
