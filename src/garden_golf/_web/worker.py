"""Python's side of the static site's two workers. One has the golfer, and the other does jobs."""

import json
import pickle
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any, TypedDict

from garden_golf._game.golfer import Golfer, slow_work_of
from garden_golf._game.scorecard import Scorecard
from garden_golf._store import queries, tables
from garden_golf._store.transfer import exported
from garden_golf._support.errors import ArgumentError
from garden_golf._support.jobs import Job, Work
from garden_golf._web.exchange import Exchange, Task
from garden_golf._web.fields import BadMessageError
from garden_golf._web.messages import DeckRequest, GardenRequest, Reply, ScreenRequest

_DAMAGED = "Part of the record in this browser is damaged, and is left out. Entries lost: {:,}."
_RATING = -1  # the task that the server's coach does in the background


class WorkerRequest(TypedDict):
    """It has the page's `message`, or the number of a `task` that has ended, or neither."""

    message: ScreenRequest | GardenRequest | DeckRequest | None
    task: int
    news: list[str]  # entries that other tabs have saved
    is_kept: bool  # Was all that was `unsaved` saved?
    is_wiped: bool  # Is the browser's record not the one that those were saved in?


class WorkerReply(TypedDict):
    """It has a `reply` for the page, or the number of a `task` to do first."""

    reply: Reply | None
    task: int
    wanted: list[int]  # tasks
    may_rate: bool  # If so, and nothing else is to be done, send task -1 with no result.
    unsaved: list[tuple[str, str]]  # each entry's id and text


class BrowserGolfer(Golfer):
    """Its record is in memory. The browser keeps each entry, and hands on those of other tabs."""

    def __init__(self) -> None:
        super().__init__()
        self._store.keeps_changes, self.unsaved = True, self._store.changed
        self._is_kept = True
        self.may_rate = False

    @property
    def saved(self) -> bool:
        return self._is_kept

    def resume(self, round_id: str | None = None) -> Scorecard | None:
        """It is asked at every move, and reading a round back would be a third of the work."""
        if (
            self._round
            and not round_id
            and self._round.stamp == self._store.read(queries.LAST_STAMP.number)
        ):
            return self.scorecard
        return super().resume(round_id)

    def catch_up(self, request: WorkerRequest) -> None:
        self._is_kept = request["is_kept"]
        if self._is_kept:
            self.unsaved.clear()
        if request["is_wiped"]:
            bodies = self._store.read(lambda db: list(tables.bodies(db)))
            self.unsaved |= {json.loads(body)["id"]: body for body in bodies}
        if news := set(request["news"]):
            if not self._merge(request["news"]):
                lost = sum(not self._merge([body]) for body in request["news"])
                self._store.notices.append(_DAMAGED.format(lost))
            for key in [key for key, body in self.unsaved.items() if body in news]:
                del self.unsaved[key]

    def _wake_coach(self) -> None:
        self.may_rate = True

    def _merge(self, bodies: Iterable[str]) -> bool:
        with suppress(ArgumentError):
            self.import_record(exported(bodies).decode())
            return True
        return False


class Worker:
    def __init__(self) -> None:
        self._golfer = BrowserGolfer()
        self._exchange = Exchange(self._golfer)
        self._tasks: dict[int, Task] = {}
        self._numbers = count(1)
        self._rating = self._rate()

    def answer(self, request: WorkerRequest, data: bytes) -> tuple[WorkerReply, bytes]:
        """`data` is a file, or a task's pickled result. A task's pickled job is returned."""
        self._golfer.catch_up(request)
        answer, number, job = self._answer(request, data), 0, b""
        if isinstance(answer, Task):
            number, job = next(self._numbers), pickle.dumps(answer.job)
            self._tasks[number], answer = answer, None
        elif isinstance(answer, Job):
            number, job, answer = _RATING, pickle.dumps(answer), None
        return {
            "reply": answer,
            "task": number,
            "wanted": [n for n, task in self._tasks.items() if self._exchange.is_wanted(task)],
            "may_rate": self._golfer.may_rate,
            "unsaved": list(self._golfer.unsaved.items()),
        }, job

    def _answer(self, request: WorkerRequest, data: bytes) -> Reply | Task | Job | None:
        if request["task"] == _RATING:
            return self._next_rating(data)
        if request["task"]:
            # A worker that dies gives no result, and that is for want of memory.
            result = pickle.loads(data) if data else MemoryError()
            return self._exchange.finish(self._tasks.pop(request["task"]), result)
        try:
            return request["message"] and self._exchange.answer(request["message"], data)
        except BadMessageError as error:
            return {"error": str(error)}

    def _next_rating(self, result: bytes) -> Job | None:
        """It begins afresh each time, since play has gone on, or the last job was dropped."""
        if result:
            with suppress(StopIteration):
                self._rating.send(pickle.loads(result))
        self._rating = self._rate()
        job = next(self._rating, None)
        self._golfer.may_rate = job is not None
        return job

    def _rate(self) -> Work[None]:
        coach = slow_work_of(self._golfer).coach
        yield from coach.review_next()
        yield from coach.catch_up()


_worker = cache(Worker)


def call(text: bytes, data: bytes) -> tuple[bytes, bytes]:
    """The runtime's one way in. With no text, `data` is a pickled job to do."""
    if not text:
        # The worker can stop a job only while it reads the clock.
        return b"", pickle.dumps(pickle.loads(data).run(lambda _share: time.monotonic()))
    request: Any = json.loads(text)
    reply, job = _worker().answer(request, data)
    return json.dumps(reply).encode(), job
