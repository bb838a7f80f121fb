"""Where rounds begin: each kind is started, or picked up where it was left."""

import datetime
import hashlib
import random
from collections.abc import Callable
from dataclasses import dataclass

from garden_golf._courses import daily
from garden_golf._courses.course import GREENS, Course, course_rules, layout_of
from garden_golf._courses.course_file import checked_name, load_course
from garden_golf._game.records import Records
from garden_golf._game.round import HolePlay, Kind, Round, describe_game
from garden_golf._game.store.progress import Progress
from garden_golf._model.layout import GOLF, Layout
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import printable
from garden_golf._support.errors import ArgumentError, BoardError

_QUICK_DEALS = range(1, 10**9)


@dataclass(frozen=True)
class Clubhouse:
    """Every method returns a round that has been saved. `rules=None` means the usual ones."""

    progress: Progress
    tour: bool = False
    afresh: bool = False  # start a new round even if there is one to resume

    def where_left_off(self) -> Round:
        """The last round played, which may be closed. A newcomer gets the first course."""
        return self.progress.latest_round() or self.next_course()

    def carry_on(self, round_id: str) -> Round | None:
        round_ = self.progress.round_by_id(round_id)
        return round_ and self._saved(round_)

    def next_course(self) -> Round:
        number = Records(self.progress).last_open_course()
        return self.course(number, self.progress.settings.course_rules)

    def course(self, number: int, rules: Rules | None) -> Round:
        course = load_course(number)
        return self._saved(self._course_round(Kind.COURSE, str(number), course, rules))

    def course_file(self, course: Course, rules: Rules | None) -> Round:
        subject = _digest(course.name, *(hole.position for hole in course.holes))
        return self._saved(self._course_round(Kind.FILE, subject, course, rules))

    def daily(self, date: datetime.date | None, rules: Rules | None) -> Round:
        today = daily.today()
        day, chosen = date or today, _course_rules(GOLF, rules)

        def begin() -> Round:
            course = daily.daily_course(day)
            holes = _holes_of(course, chosen)
            return Round(Kind.DAILY, str(day), course.name, holes, self.tour, day != today)

        return self._saved(self._resume_or(Kind.DAILY, str(day), deal(1, chosen), begin))

    def quick(self, layout: Layout, rules: Rules | None) -> Round:
        holes: list[HolePlay] = []
        while len(holes) < len(GREENS):
            number = random.SystemRandom().choice(_QUICK_DEALS)
            if not (position := deal(number, rules, layout=layout)).is_over:
                holes.append(HolePlay(GREENS[len(holes)], position, number))
        return self._saved(self._offer(Kind.QUICK, "", "Quick round", holes))

    def numbered_deal(self, number: int, layout: Layout, rules: Rules | None) -> Round:
        position = deal(number, rules, layout=layout)
        hole = HolePlay(GREENS[(number - 1) % len(GREENS)], position, number)
        return self._saved(self._offer(Kind.DEAL, str(number), f"Deal {number}", [hole]))

    def board(self, position: Position, name: str) -> Round:
        if not position.order_known:
            raise BoardError(
                f"{printable(name)}: a board to play needs its whole stock in order; "
                "`advise` takes one without"
            )
        title, holes = checked_name(name[:30], "the name"), [HolePlay(GREENS[0], position)]
        return self._saved(self._offer(Kind.BOARD, _digest(position), title, holes))

    def _course_round(self, kind: Kind, subject: str, course: Course, rules: Rules | None) -> Round:
        holes = _holes_of(course, _course_rules(layout_of(course), rules))
        return self._offer(kind, subject, course.name, holes)

    def _offer(self, kind: Kind, subject: str, title: str, holes: list[HolePlay]) -> Round:
        fresh = Round(kind, subject, title, holes, self.tour)
        return self._resume_or(kind, subject, holes[0].start, lambda: fresh)

    def _resume_or(
        self, kind: Kind, subject: str, sample: Position, begin: Callable[[], Round]
    ) -> Round:
        game = describe_game(sample, self.tour)
        return (not self.afresh and self.progress.unfinished_round(kind, subject, game)) or begin()

    def _saved(self, round_: Round) -> Round:
        if round_.kind == Kind.COURSE:
            round_.practice = int(round_.subject) > Records(self.progress).last_open_course()
        elif round_.kind == Kind.DAILY and round_.subject == str(daily.today()):
            round_.practice = False  # It may have been opened ahead of its day.
        round_.tee_off()
        self.progress.save(round_)
        return round_


def _course_rules(layout: Layout, rules: Rules | None) -> Rules:
    chosen = as_rules(rules, layout.rules)
    if chosen not in course_rules(layout):
        names = " or ".join(each.name for each in course_rules(layout))
        raise ArgumentError(
            f"a {layout.title} course is played under {names} with no switches, not "
            f"{chosen}; quick rounds and single deals take any rules"
        )
    return chosen


def _holes_of(course: Course, rules: Rules) -> list[HolePlay]:
    return [HolePlay(h.name, h.position.with_rules(rules), h.deal) for h in course.holes]


def _digest(*parts: object) -> str:
    return hashlib.sha256("\n\n".join(map(str, parts)).encode()).hexdigest()[:20]
