"""The coach's slow work: reviewing holes and rating decisions, with the store unlocked."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from garden_golf._analysis.estimates import Values
from garden_golf._analysis.marks import loss_of
from garden_golf._analysis.review import values_along
from garden_golf._game.handicap import Handicap, handicap_from, is_enough
from garden_golf._game.hole import Result
from garden_golf._game.puzzles import CLEARLY_BEST, lead_of
from garden_golf._game.store import coaching
from garden_golf._game.store.coaching import Line
from garden_golf._game.store.schema import Row
from garden_golf._game.store.store import Store
from garden_golf._model.position import Position, replay
from garden_golf._support.errors import LimitError
from garden_golf._support.reporting import Reporter

T = TypeVar("T")

_RESULTS_REVIEWED = 18  # Older ones are reviewed only when they are asked about.
_MISTAKES_A_HOLE = 3


@dataclass(frozen=True)
class Split:
    """Skill and luck, over a round or a hole. `expected + lost + luck + penalty` is its score.

    `expected` is what perfect blind play averages on its deals, `lost` what the player's choices
    cost, and `luck` what the cards cost, negative if they were kind. Parts may be estimates.
    """

    expected: float
    lost: float
    luck: float
    penalty: int


class Coach:
    """`lock` guards the store."""

    def __init__(self, store: Store, lock: threading.RLock) -> None:
        self._store, self._lock = store, lock
        self._tried: set[tuple[str, tuple[str, ...]]] = set()
        self._reviewed: dict[str, tuple[float, float]] = {}  # in case the file is locked
        self._one_at_a_time = threading.Lock()
        self._wanted, self._stopping = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None

    def handicaps(self, catch_up: bool, progress: Reporter) -> tuple[Handicap, ...]:
        if catch_up:
            self._rate(everything=False, jobs=None, progress=progress)
        attempts = self._read(coaching.rated_attempts)
        found = (handicap_from(rules, coaching.ratings(each)) for rules, each in attempts.items())
        return tuple(
            handicap
            if handicap.strokes is not None
            else Handicap(handicap.rules, None, None, _worth(attempts[handicap.rules]), ())
            for handicap in found
        )

    def split(self, holes: Sequence[tuple[Position, Result]], progress: Reporter) -> Split | None:
        """None if one of the holes cannot be reviewed."""
        expected = lost = 0.0
        for index, (start, result) in enumerate(holes):
            found = self._read(partial(coaching.saved_review, result_id=result.id))
            if found is None:
                line = Line(result.id, start, result.moves)
                self._work(line, self._save_review, None, _part(progress, index, len(holes)))
                if (found := self._reviewed.get(result.id)) is None:
                    return None
            expected, lost = expected + found[0], lost + found[1]
        penalty = sum(result.penalty for _, result in holes)
        luck = sum(result.score for _, result in holes) - penalty - expected - lost
        return Split(expected, lost, luck, penalty)

    def review_next(self, progress: Reporter) -> None:
        """The newest hole that waits."""
        for line in self._read(partial(coaching.unreviewed, latest=_RESULTS_REVIEWED))[:1]:
            self._work(line, self._save_review, None, progress)

    def wake(self) -> None:
        """Work through whatever is waiting, in the background."""
        self._wanted.set()
        if self._thread is None:
            thread = threading.Thread(target=self._run, name="coach", daemon=True)
            with suppress(RuntimeError):  # With no thread to be had, `handicaps` catches up.
                thread.start()
                self._thread = thread

    def stop(self) -> None:
        self._stopping.set()
        self._wanted.set()
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        def check(_share: float) -> None:
            if self._stopping.is_set():
                raise CancelledError

        with suppress(CancelledError):
            while self._wanted.wait():
                self._wanted.clear()
                check(0.0)
                for line in self._read(partial(coaching.unreviewed, latest=_RESULTS_REVIEWED)):
                    self._work(line, self._save_review, 1, check)
                self._rate(everything=True, jobs=1, progress=check)

    def _rate(self, everything: bool, jobs: int | None, progress: Reporter) -> None:
        """Unless `everything`, only for rule sets that have enough for a handicap."""
        waiting = [
            attempt["id"]
            for attempts in self._read(coaching.rated_attempts).values()
            if everything or is_enough(_worth(attempts))
            for attempt in reversed(coaching.in_window(attempts))
            if attempt["lost"] is None
        ]
        for index, attempt in enumerate(waiting):
            if line := self._read(partial(coaching.attempt_line, attempt_id=attempt)):
                self._work(line, self._save_rating, jobs, _part(progress, index, len(waiting)))

    def _work(
        self,
        line: Line,
        save: Callable[[Line, list[tuple[Values, bool]]], None],
        jobs: int | None,
        progress: Reporter,
    ) -> None:
        """Whoever comes second for a line waits for the first, and does not do it again."""
        while not self._one_at_a_time.acquire(timeout=0.05):
            progress(0.0)
        try:
            if (line.id, line.moves) not in self._tried:
                with suppress(LimitError, MemoryError):  # It is tried again in a later game.
                    save(line, values_along(line.start, line.moves, jobs=jobs, progress=progress))
                self._tried.add((line.id, line.moves))
        finally:
            self._one_at_a_time.release()

    def _save_review(self, line: Line, rated: list[tuple[Values, bool]]) -> None:
        trail, losses = replay(line.start, line.moves), _losses(line, rated)
        expected = min(rated[0][0].values()) if rated else line.start.score
        mistakes = [
            (index + 1, trail[index], losses[index])
            for index, (values, exact) in enumerate(rated)
            if exact and losses[index] and lead_of(values) >= CLEARLY_BEST
        ]
        worst = sorted(mistakes, key=lambda mistake: -mistake[2])[:_MISTAKES_A_HOLE]
        self._reviewed[line.id] = expected, sum(losses)
        with self._lock:
            self._store.change(
                lambda db: coaching.save_review(db, line, expected, sum(losses), worst)
            )

    def _save_rating(self, line: Line, rated: list[tuple[Values, bool]]) -> None:
        with self._lock:
            self._store.change(lambda db: coaching.save_rating(db, line, sum(_losses(line, rated))))

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            return self._store.database.read(query)


def _losses(line: Line, rated: list[tuple[Values, bool]]) -> list[float]:
    return [loss_of(move, values) for move, (values, _) in zip(line.moves, rated, strict=True)]


def _worth(attempts: list[Row]) -> float:
    return round(sum(float(attempt["share"]) for attempt in coaching.in_window(attempts)), 6)


def _part(progress: Reporter, index: int, count: int) -> Reporter:
    return lambda share: progress((index + share) / count)
