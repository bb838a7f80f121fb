"""A range of deals, cut into batches that any executor can work on, and put back in order."""

import threading
from array import array
from collections import deque
from collections.abc import Generator
from concurrent.futures import CancelledError, Executor, Future
from dataclasses import dataclass
from typing import Literal

from garden_golf._analysis.caddie import caddie_moves
from garden_golf._analysis.club import club_scores
from garden_golf._analysis.solver import Tick, solve_range
from garden_golf._model.engine import engine_for
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import Rules
from garden_golf._support.workers import Workers

Method = Literal["best", "verdict", "club", "caddie"]

_BATCH_SIZES: dict[Method, int] = {"best": 256, "verdict": 256, "club": 1024, "caddie": 1}
_QUEUED_PER_JOB = 8


@dataclass(frozen=True)
class Task:
    layout: Layout
    rules: Rules
    method: Method


@dataclass(frozen=True)
class Batch:
    """For a verdict, a score is 0 if the deal clears and 1 if not."""

    deals: range
    scores: "array[int]"
    work: "array[int]"


def work_on(task: Task, deals: range, tick: Tick | None = None) -> Batch:
    if task.method in ("best", "verdict"):
        engine = engine_for(task.layout, task.rules)
        return Batch(deals, *solve_range(engine, deals, task.method == "verdict", tick))
    scores = array("b")
    for number in deals:
        position = deal(number, task.rules, layout=task.layout)
        if task.method == "club":
            scores += club_scores(position, 1, number % 2**64)
        else:
            scores.append(caddie_score(position, tick))
    return Batch(deals, scores, array("Q", [0]) * len(deals))


def caddie_score(position: Position, tick: Tick | None = None) -> int:
    score = position.score
    for _, after in caddie_moves(position, 1, lambda _share: tick and tick()):
        score = after.score
        if tick:
            tick()
    return score


def batches_in_order(
    task: Task, deals: range, jobs: int, executor: Executor | None
) -> Generator[Batch, None, None]:
    """Only a few batches are ever in flight, so memory does not grow with the range."""
    stopped = threading.Event()

    def tick() -> None:
        if stopped.is_set():
            raise CancelledError

    pool = executor or Workers(jobs)
    count = deals.stop - deals.start
    size = max(1, min(_BATCH_SIZES[task.method], count // (_QUEUED_PER_JOB * jobs)))
    waiting: deque[Future[Batch]] = deque()
    try:
        for first in range(deals.start, deals.stop, size):
            part = range(first, min(first + size, deals.stop))
            # Another process cannot see the event; its batch is simply left to finish.
            waiting.append(pool.submit(work_on, task, part, None if executor else tick))
            if len(waiting) >= _QUEUED_PER_JOB * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        stopped.set()
        for future in waiting:
            future.cancel()
        if executor is None:
            pool.shutdown()
