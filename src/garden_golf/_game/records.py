"""The player's record, as plain values."""

import datetime
from dataclasses import dataclass

from garden_golf._game.round import Kind
from garden_golf._game.scorecard import HoleScore
from garden_golf._game.terms import Terms
from garden_golf._model.rules import Rules
from garden_golf._support.checks import instance, whole_number


@dataclass(frozen=True)
class HoleRecord:
    """A finished hole. `number` counts all of them from 1, oldest first.

    `Golfer.card` takes its `round_id`.
    """

    number: int
    title: str
    terms: Terms
    finished_at: str
    hole: HoleScore
    round_id: str


@dataclass(frozen=True)
class RoundRecord:
    """A round in short. `Golfer.resume`, `Golfer.card` and `Golfer.discard` take its `id`.

    `played_at` is when it was last played. Releases before 1.2.0 kept only when a hole was
    finished, so for their rounds it is that, or None.
    """

    id: str
    kind: Kind
    title: str
    terms: Terms
    date: datetime.date | None
    holes: int
    holes_done: int
    over_par: int
    stars: int
    finished: bool
    discarded: bool
    played_at: datetime.datetime | None


@dataclass(frozen=True)
class Imported:
    """The `rounds` and finished `holes` that an import added. It may also have `changed` others."""

    rounds: int
    holes: int
    changed: bool


@dataclass(frozen=True)
class CourseRecord:
    """The most stars ever earned on each hole of a shipped course, and the best whole round."""

    course: int
    terms: Terms
    stars: tuple[int, ...]
    over_par: int | None


@dataclass(frozen=True)
class SureRecord:
    """The `goes` at a sure hole, and the best that came of them. `hole` is its number or date."""

    hole: int | datetime.date
    goes: int = 0
    cleared: bool = False
    flawless: bool = False


@dataclass(frozen=True)
class Tally:
    """Totals under one set of terms. `rounds` counts whole ones of more than a hole.

    `holes` counts the finished ones, and `unfinished` those that were begun and left.
    Sure holes are not among them.
    """

    terms: Terms
    rounds: int
    holes: int
    stars: int
    cleared: int
    over_par: int
    longest_run: int
    unfinished: int = 0


@dataclass(frozen=True)
class Record:
    """What has been played. `recent` is the latest finished holes, oldest first.

    `dailies` has the official daily rounds, and `unfinished` those to carry on with, the latest
    first. `streak` counts the dates whose daily was done, in a run that is still alive.
    """

    tallies: tuple[Tally, ...]
    recent: tuple[HoleRecord, ...]
    courses_open: int
    courses: tuple[CourseRecord, ...]
    dailies: tuple[RoundRecord, ...]
    streak: int
    unfinished: tuple[RoundRecord, ...]
    sure_holes: tuple[SureRecord, ...] = ()

    def sure(self, hole: int | datetime.date) -> SureRecord:
        """Of a hole of the putting green, or of a date's."""
        if not isinstance(hole, datetime.date):
            whole_number(hole, "hole", 1, 10**9)
        return next((each for each in self.sure_holes if each.hole == hole), SureRecord(hole))

    def official(self, rules: Rules) -> dict[datetime.date, RoundRecord]:
        """The official dailies under a rule set, by date."""
        instance(rules, Rules, "rules")
        return {each.date: each for each in self.dailies if each.date and each.terms.rules == rules}

    def course(self, number: int, terms: Terms) -> CourseRecord | None:
        """None if no hole of it has been finished under those terms."""
        wanted = whole_number(number, "number", 1, 10**9), instance(terms, Terms, "terms")
        return next((c for c in self.courses if (c.course, c.terms) == wanted), None)
