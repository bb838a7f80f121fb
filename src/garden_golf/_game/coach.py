"""The coach: which lines wait to be rated, saving their ratings, and what those add up to."""

import sqlite3
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from garden_golf._game import notes
from garden_golf._game.handicap import (
    CHOICES_A_HOLE,
    TREND,
    WINDOW,
    Handicap,
    Rating,
    handicap_from,
    is_enough,
    slope_for,
    window_size,
)
from garden_golf._game.leaks import Leak, Loss, leaks_from, losses_in, totals_of
from garden_golf._game.origin import origin_of
from garden_golf._game.rating import Line, rate_line, rating_of
from garden_golf._game.saving import trail_of
from garden_golf._game.scorecard import Scorecard
from garden_golf._model.rules import Rules
from garden_golf._store import queries, tables
from garden_golf._store.entries import Entry, line_note
from garden_golf._store.games import read_game
from garden_golf._store.queries import SavedHole
from garden_golf._store.store import Store
from garden_golf._support.jobs import Work, job, run_here

_RESULTS_REVIEWED = 18  # Older ones are reviewed only when they are asked about.


@dataclass(frozen=True)
class Split:
    """Skill and luck, over a round or a hole. `expected + lost + luck + penalty` is its score.

    `expected` is what perfect blind play averages on its deals, `lost` what the player's choices
    cost, and `luck` what the cards cost, negative if they were kind. Parts may be estimates.
    On `chosen` holes, as in a `Review`, there is no luck. `slope` is what they should cost this
    player, against as many average deals.
    """

    expected: float
    lost: float
    luck: float
    penalty: int
    chosen: bool = False
    slope: float = 1.0


class _Rated(NamedTuple):
    """A hole with rated moves, which are worth `share` of one."""

    place: SavedHole
    share: float
    rules: Rules

    @property
    def hole(self) -> Entry:
        round_, index = self.place
        return round_["holes"][index]  # type: ignore[no-any-return]

    @property
    def rating(self) -> Rating | None:
        return rating_of(self.hole, self.hole["rated"], self.share, self.rules)


class Coach:
    """`lock` guards the store."""

    def __init__(self, store: Store, lock: threading.RLock) -> None:
        self._store, self._lock = store, lock
        self._tried: set[Line] = set()  # One that failed is tried again in a later game.
        self._wanted, self._stopping = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None

    def handicaps(self) -> tuple[Handicap, ...]:
        return tuple(map(_handicap, self._rated()))

    def leaks(self) -> tuple[Leak, ...]:
        """Over the latest holes, under any rules."""
        themed = (e for e in _pooled(self._rated()) if _is_rated(e.hole, e.hole["rated"]))
        holes = [(each.place, rating) for each in themed if (rating := each.rating)]
        with self._lock:
            return leaks_from(holes, self._number_of)

    def catch_up(self, for_leaks: bool = False) -> Work[None]:
        """Rate the holes that a handicap waits for, and if need be those that the leaks do."""
        rated = self._rated()
        windows = [_window(holes) for holes in rated if is_enough(_worth(holes))]
        yield from self._rate(self._to_rate([*windows, _pooled(rated)] if for_leaks else windows))

    def split(self, card: Scorecard, indexes: Sequence[int]) -> Work[Split | None]:
        """None if one of the holes cannot be reviewed."""
        yield from self._rate(self._to_review(self._finished_in(card.id, indexes)))
        lines, rules = self._results(card.id, indexes), card.terms.rules
        found = [
            [hole["notes"].get(line_note(what, moves)) for hole, moves in lines]
            for what in ("expected", "lost")
        ]
        if len(lines) < len(indexes) or any(None in figures for figures in found):
            return None
        expected, lost = map(sum, found)
        score, penalty = (sum(h["result"][part] for h, _ in lines) for part in ("score", "penalty"))
        usual = next((_ratings(holes) for holes in self._rated() if holes[0].rules == rules), [])
        slope = slope_for(usual, [*filter(None, (rating_of(*line, 1.0, rules) for line in lines))])
        if origin_of(card) == "chosen":
            return Split(score - penalty - lost, lost, 0.0, penalty, True, slope)
        return Split(expected, lost, score - penalty - expected - lost, penalty, False, slope)

    def worst_of(self, card: Scorecard) -> Loss | None:
        """The theme that cost most in a round, once it has been split."""
        lines = self._results(card.id, range(len(card.holes)))
        return next(iter(totals_of([losses_in(*line) for line in lines])), None)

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
                lines = [*self._latest(), *self._to_rate(self._rated())]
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
            skip = max(self._store.read(queries.HOLE_COUNT.number) - _RESULTS_REVIEWED, 0)
            places = self._store.read(queries.finished_holes, _RESULTS_REVIEWED, skip)
        return self._to_review(places[::-1])

    def _finished_in(self, round_id: str, indexes: Iterable[int]) -> list[SavedHole]:
        with self._lock:
            round_ = self._store.read(tables.find, round_id)
        return [(round_, index) for index in indexes if round_ and round_["holes"][index]["result"]]

    def _results(self, round_id: str, indexes: Iterable[int]) -> list[tuple[Entry, str]]:
        """Each finished hole, and its moves."""
        holes = (round_["holes"][index] for round_, index in self._finished_in(round_id, indexes))
        return [(hole, hole["result"]["moves"]) for hole in holes]

    def _to_review(self, places: list[SavedHole]) -> list[Line]:
        return self._lines((p, p[0]["holes"][p[1]]["result"]["moves"]) for p in places)

    def _to_rate(self, groups: Iterable[list[_Rated]]) -> list[Line]:
        return self._lines((e.place, e.hole["rated"]) for holes in groups for e in reversed(holes))

    def _lines(self, wanted: Iterable[tuple[SavedHole, str]]) -> list[Line]:
        """Those that wait to be rated."""
        lines = (
            Line(round_["id"], index, trail[0], tuple(moves.split()), round_["kind"] == "sure")
            for (round_, index), moves in wanted
            if not _is_rated(round_["holes"][index], moves)
            and (trail := trail_of((round_, index), moves))
        )
        return [line for line in dict.fromkeys(lines) if line not in self._tried]

    def _rated(self) -> list[list[_Rated]]:
        """For each rule set, oldest first: the holes that its handicap and its trend need."""
        with self._lock:
            return self._store.read(_read_rated)

    def _number_of(self, place: SavedHole) -> int:
        round_, index = place
        stamp = round_["holes"][index]["result"]["stamp"]
        return self._store.read(queries.HOLES_UP_TO.number, stamp, round_["id"], index)


def _read_rated(db: sqlite3.Connection) -> list[list[_Rated]]:
    found = []
    for (game,) in queries.GAMES.rows(db):
        if rows := queries.RATED.rows(db, game, WINDOW * CHOICES_A_HOLE + TREND)[::-1]:
            rows = rows[-window_size([row["share"] for row in rows]) - TREND :]
            holes, rules = zip(queries.holes_in(db, rows), rows, strict=True), read_game(game)[1]
            found.append([_Rated(place, row["share"], rules) for place, row in holes])
    return found


def _is_rated(hole: Entry, moves: str) -> bool:
    return line_note(notes.RATED, moves) in hole["notes"]


def _ratings(holes: list[_Rated]) -> list[Rating]:
    return [rating for each in holes if (rating := each.rating)]


def _handicap(holes: list[_Rated]) -> Handicap:
    rules = holes[0].rules
    found = handicap_from(rules, _ratings(holes))
    return Handicap(rules, None, None, _worth(holes), ()) if found.strokes is None else found


def _window(holes: list[_Rated]) -> list[_Rated]:
    return holes[len(holes) - window_size([each.share for each in holes]) :]


def _pooled(rated: list[list[_Rated]]) -> list[_Rated]:
    holes = [each for holes in rated for each in holes]
    return _window(sorted(holes, key=lambda each: each.hole["began"]))


def _worth(holes: list[_Rated]) -> float:
    return round(sum(each.share for each in _window(holes)), 6)
