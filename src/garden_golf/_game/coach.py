"""The coach: which lines wait to be rated, saving their ratings, and what those add up to."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass

from garden_golf._game import notes
from garden_golf._game.handicap import (
    CHOICES_A_HOLE,
    WINDOW,
    Handicap,
    Rating,
    handicap_from,
    is_enough,
    window_size,
)
from garden_golf._game.origin import origin_of
from garden_golf._game.rating import Line, rate_line
from garden_golf._game.saving import trail_of
from garden_golf._game.scorecard import Scorecard
from garden_golf._store import queries, tables
from garden_golf._store.entries import Entry, line_note
from garden_golf._store.queries import Place
from garden_golf._store.store import Store
from garden_golf._support.jobs import Work, job, run_here

_RESULTS_REVIEWED = 18  # Older ones are reviewed only when they are asked about.
_TREND = 64  # holes before the window that are read for the chart


@dataclass(frozen=True)
class Split:
    """Skill and luck, over a round or a hole. `expected + lost + luck + penalty` is its score.

    `expected` is what perfect blind play averages on its deals, `lost` what the player's choices
    cost, and `luck` what the cards cost, negative if they were kind. Parts may be estimates.
    On `chosen` holes, as in a `Review`, there is no luck. `slope` is the mean of the holes'.
    """

    expected: float
    lost: float
    luck: float
    penalty: int
    chosen: bool = False
    slope: float = 1.0


class Coach:
    """`lock` guards the store."""

    def __init__(self, store: Store, lock: threading.RLock) -> None:
        self._store, self._lock = store, lock
        self._tried: set[Line] = set()  # One that failed is tried again in a later game.
        self._wanted, self._stopping = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None

    def handicaps(self) -> tuple[Handicap, ...]:
        return tuple(map(_handicap, self._rated()))

    def catch_up(self) -> Work[None]:
        """Rate the holes that a handicap waits for."""
        yield from self._rate(self._to_rate(everything=False))

    def split(self, card: Scorecard, indexes: Sequence[int]) -> Work[Split | None]:
        """None if one of the holes cannot be reviewed."""
        round_id = card.id
        yield from self._rate(self._to_review(self._finished_in(round_id, indexes)))
        holes = [round_["holes"][index] for round_, index in self._finished_in(round_id, indexes)]
        found = [
            [hole["notes"].get(line_note(what, hole["result"]["moves"])) for hole in holes]
            for what in ("expected", "lost")
        ]
        if len(holes) < len(indexes) or any(None in figures for figures in found):
            return None
        expected, lost = map(sum, found)
        score, penalty = (sum(h["result"][part] for h in holes) for part in ("score", "penalty"))
        if origin_of(card) == "chosen":
            return Split(score - penalty - lost, lost, 0.0, penalty, chosen=True)
        return Split(expected, lost, score - penalty - expected - lost, penalty)

    def review_next(self) -> Work[None]:
        """The newest hole that waits."""
        yield from self._rate(self._latest()[:1])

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
                with self._lock:
                    self._store.refresh_copy()
                lines = [*self._latest(), *self._to_rate(everything=True)]
                run_here(self._rate(lines, jobs=1), check)

    def _rate(self, lines: list[Line], jobs: int | None = None) -> Work[None]:
        for index, line in enumerate(lines):
            if line not in self._tried:
                rated = yield from job(rate_line, line, jobs, part=(index, len(lines)))
                with self._lock:
                    self._tried.add(line)
                    notes.add(self._store, line.round_id, line.hole_index, rated)

    def _latest(self) -> list[Line]:
        with self._lock:
            return self._to_review(self._store.read(queries.unreviewed, _RESULTS_REVIEWED))

    def _finished_in(self, round_id: str, indexes: Iterable[int]) -> list[Place]:
        with self._lock:
            round_ = self._store.read(tables.find, round_id)
        return [(round_, index) for index in indexes if round_ and round_["holes"][index]["result"]]

    def _to_review(self, places: list[Place]) -> list[Line]:
        lines = ((p, p[0]["holes"][p[1]]["result"]["moves"]) for p in places)
        return list(self._lines(lines, "expected"))

    def _to_rate(self, everything: bool) -> list[Line]:
        """Unless `everything`, only for rule sets that have enough for a handicap."""
        holes = [
            hole
            for holes in self._rated()
            if everything or is_enough(_worth(holes))
            for hole in reversed(_window(holes))
            if hole["lost"] is None
        ]
        with self._lock:
            places = self._store.read(queries.places_of, holes)
        return list(self._lines(((p, p[0]["holes"][p[1]]["rated"]) for p in places), "lost"))

    def _lines(self, wanted: Iterable[tuple[Place, str]], note: str) -> Iterator[Line]:
        """Those that lack the note."""
        for (round_, index), moves in wanted:
            is_done = line_note(note, moves) in round_["holes"][index]["notes"]
            if trail := None if is_done else trail_of((round_, index), moves):
                line = Line(round_["id"], index, trail[0], tuple(moves.split()))
                if line not in self._tried:
                    yield line

    def _rated(self) -> list[list[Entry]]:
        """For each rule set, oldest first: the holes that its handicap and its trend need."""
        with self._lock:
            found = self._store.read(queries.rated, WINDOW * CHOICES_A_HOLE + _TREND)
        return [holes[-len(_window(holes)) - _TREND :] for holes in found]


def _handicap(holes: list[Entry]) -> Handicap:
    rules = holes[0]["rules"]
    ratings = [Rating(hole["share"], hole["lost"]) for hole in holes if hole["lost"] is not None]
    found = handicap_from(rules, ratings)
    return Handicap(rules, None, None, _worth(holes), ()) if found.strokes is None else found


def _window(holes: list[Entry]) -> list[Entry]:
    return holes[-window_size([hole["share"] for hole in holes]) :]


def _worth(holes: list[Entry]) -> float:
    return round(sum(float(hole["share"]) for hole in _window(holes)), 6)
