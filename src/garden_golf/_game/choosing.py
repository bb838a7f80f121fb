"""From what a player asks for to the round that they get."""

import datetime
import hashlib
import os
import random
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from garden_golf._analysis.solver import DEFAULT_BUDGET, solve
from garden_golf._analysis.sure import shuffled
from garden_golf._boards.reading import load_board, parse_board
from garden_golf._courses import daily
from garden_golf._courses.course import (
    GREENS,
    Course,
    course_rules,
    green_name,
    layout_of,
    rules_of,
)
from garden_golf._courses.course_file import checked_name, load_course
from garden_golf._courses.putting_green import green_hole
from garden_golf._courses.sure_holes import dated_sure_hole, sure_title
from garden_golf._courses.titles import title_of
from garden_golf._courses.topiary import topiary
from garden_golf._game.challenge import read_code
from garden_golf._game.hole import HolePlay
from garden_golf._game.round import Kind, Occasion
from garden_golf._game.settings import Settings
from garden_golf._game.terms import Terms
from garden_golf._model.layout import GOLF, Layout, as_layout, named_like
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import deal_number, instance, printable, quoted, whole_number
from garden_golf._support.errors import ArgumentError, BoardError, LimitError
from garden_golf._support.textfile import StrPath

UNTITLED_CHALLENGE = "Challenge"

_QUICK_DEALS = range(1, 10**9)
_QUICK_TRIES = 3000
_QUICK_WORK = 4 * DEFAULT_BUDGET  # for each hole that is found
_HURRIED_BUDGET = DEFAULT_BUDGET // 20
_LONGEST_BOARD_NAME = 30


class Plan(NamedTuple):
    """A round that can be begun. Its holes are dealt only if there is none to resume."""

    occasion: Occasion
    title: str
    deal_holes: Callable[[], list[HolePlay]]


class Request(NamedTuple):
    """What was asked for wins over the settings, and they over the usual."""

    settings: Settings
    layout: Layout | str | None
    rules: Rules | str | None
    tour: bool | None
    hole: int | None
    clearable: bool | None
    name: str | None

    def plan(
        self,
        course: int | Course | StrPath | None,
        date: datetime.date | bool,
        number: int | None,
        board: Position | StrPath | None,
        quick: bool,
        code: str | None,
        sure: int | datetime.date | bool | None,
        next_course: Callable[[], int],
    ) -> Plan:
        """With nothing chosen it is the next course, or a quick round if no course would do."""
        instance(quick, bool, "quick")
        instance(self.name or "", str, "name")
        chosen = [each is not None for each in (course, date or None, number, board, code)]
        chosen.append(sure is not None and sure is not False)
        if sum(chosen) + quick > 1:
            raise ArgumentError("choose one of course, daily, deal, board, quick, code and sure")
        if not any(chosen):
            quick = quick or bool(self.clearable) or not self._suits_a_course()
        if self.clearable and not quick:
            raise ArgumentError("only a quick round can be kept to deals that clear")
        if self.hole is not None and (quick or any(chosen[2:])):
            raise ArgumentError("only a course or a daily has holes that can be played alone")
        if sure is not None and chosen[-1]:
            return self._sure(daily.today() if sure is True else sure)
        if quick:
            return self._quick()
        if date:
            return self._daily(date)
        if number is not None:
            return self._numbered_deal(number)
        if board is not None:
            return self._board(board)
        if code is not None:
            return self._challenge(code)
        return self._course(next_course() if course is None else course)

    def _course(self, source: int | Course | StrPath) -> Plan:
        course = source if isinstance(source, Course) else load_course(source)
        boards = [hole.position for hole in course.holes]
        kind: Kind = "course" if isinstance(source, int) else "file"
        subject = str(source) if kind == "course" else _digest(course.name, *map(_cards_of, boards))
        occasion = Occasion(kind, subject, self._course_terms(layout_of(course), rules_of(course)))
        title = checked_name(course.name, "the name")
        return self._course_plan(occasion, title, len(boards), lambda: course)

    def _daily(self, date: datetime.date | bool) -> Plan:
        day = daily.today() if date is True else date
        if not isinstance(day, datetime.date) or isinstance(day, datetime.datetime):
            raise ArgumentError(f"daily must be True or a datetime.date, not {quoted(date)}")
        occasion = Occasion("daily", str(day), self._course_terms(GOLF, GOLF.rules))
        title = title_of(day)
        return self._course_plan(occasion, title, len(GREENS), lambda: daily.daily_course(day))

    def _sure(self, hole: int | datetime.date) -> Plan:
        if isinstance(hole, datetime.datetime):
            raise ArgumentError("a sure hole's date must be a datetime.date, with no time")
        if isinstance(hole, datetime.date):
            start, green = dated_sure_hole(hole), hole.toordinal()
        else:
            start, green = green_hole(hole), hole - 1
        rules = replace(as_rules(self.rules, start.rules), stock_bonus=False)
        if rules != start.rules or self.tour:
            raise ArgumentError("a sure hole is played under Classic rules, and not on Tour")
        terms = Terms(self._only(start.layout, "sure hole"), start.rules)

        def deal_holes() -> list[HolePlay]:
            afresh = shuffled(start, random.SystemRandom().getrandbits(64))
            return [HolePlay(green_name(green), afresh, 0, None, is_sure=True)]

        return Plan(Occasion("sure", str(hole), terms), sure_title(hole), deal_holes)

    def _quick(self) -> Plan:
        terms = self._terms(self._layout(), self._layout().rules)
        clearable = self.settings.clearable if self.clearable is None else self.clearable
        subject = "clearable" if instance(clearable, bool, "clearable") else ""
        occasion = Occasion("quick", subject, terms)
        return Plan(occasion, "Quick round", lambda: _fresh_holes(terms, bool(subject)))

    def _numbered_deal(self, number: int) -> Plan:
        number, terms = deal_number(number), self._terms(self._layout(), self._layout().rules)
        occasion = Occasion("deal", str(number), terms)
        return Plan(
            occasion, f"Deal {number}", lambda: [_Solver().dealt(number - 1, number, terms)]
        )

    def _board(self, source: Position | StrPath) -> Plan:
        name = self.name
        if isinstance(source, Position):
            position = source
        elif isinstance(source, os.PathLike):
            position, name = load_board(source, layout=self.layout), name or Path(source).name
        else:
            position = parse_board(source, layout=self.layout)
        title = checked_name((name or "Board")[:_LONGEST_BOARD_NAME], "name")
        if not position.order_known:
            raise BoardError(
                f"{title}: a board to play needs its whole stock in order; "
                "`advise` takes one without"
            )
        terms = self._terms(self._only(position.layout, "board"), position.rules)
        start = position.with_rules(terms.rules)
        occasion = Occasion("board", _digest(_cards_of(start)), terms)
        return Plan(occasion, title, lambda: [_Solver().hole(GREENS[0], start, None)])

    def _challenge(self, code: str) -> Plan:
        challenge = read_code(code)
        terms = challenge.terms
        tour = terms.tour if self.tour is None else self.tour
        layout, rules = self._only(terms.layout, "code"), as_rules(self.rules, terms.rules)
        if Terms(layout, rules, tour) != terms:
            raise ArgumentError(f"this code is played under its own rules: {terms}")
        scores = challenge.scores or [None] * len(challenge.deals)

        def deal_holes() -> list[HolePlay]:
            solver = _Solver()
            if terms.layout is None:
                holes = [solver.hole(h.name, h.position, h.deal) for h in topiary().holes]
            else:
                holes = [solver.dealt(n, number, terms) for n, number in enumerate(challenge.deals)]
            for hole, rival, helped in zip(holes, scores, challenge.helped, strict=True):
                hole.rival, hole.rival_helped = rival, helped
            return holes

        subject, title = _digest(challenge.deals, challenge.scores), challenge.title
        return Plan(Occasion("challenge", subject, terms), title or UNTITLED_CHALLENGE, deal_holes)

    def _suits_a_course(self) -> bool:
        layout = self._layout()
        is_golf = (layout, layout.rules) == (GOLF, GOLF.rules)
        return is_golf and as_rules(self.rules, GOLF.rules) in course_rules(GOLF)

    def _layout(self) -> Layout:
        return GOLF if self.layout is None else as_layout(self.layout)

    def _only(self, layout: Layout | None, what: str) -> Layout | None:
        asked = self._layout()  # Under Wrap, Double Golf is Double Putt.
        as_ruled = replace(asked, rules=as_rules(self.rules, asked.rules))
        if self.layout is not None and layout not in (asked, as_ruled):
            own = f"is {printable(layout.title)}" if layout else "has a layout for each hole"
            raise ArgumentError(f"that {what} {own}, not another layout")
        return layout

    def _terms(self, layout: Layout | None, usual: Rules) -> Terms:
        tour = self.settings.tour if self.tour is None else instance(self.tour, bool, "tour")
        return Terms(layout, as_rules(self.rules, usual), tour)

    def _course_terms(self, layout: Layout | None, own: Rules) -> Terms:
        """A setting chooses the rules of a Golf course that has none of its own."""
        usual = self.settings.course_rules if (layout, own) == (GOLF, GOLF.rules) else own
        terms = self._terms(self._only(layout, "course"), usual)
        if terms.rules not in (allowed := course_rules(layout, own) if layout else (own,)):
            raise ArgumentError(
                f"this course is played under {' or '.join(map(str, allowed))}, not "
                f"{terms.rules}; quick rounds and single deals take any rules"
            )
        return terms

    def _course_plan(
        self, occasion: Occasion, title: str, length: int, course: Callable[[], Course]
    ) -> Plan:
        only = 0 if self.hole is None else whole_number(self.hole, "the hole", 1, length)

        def deal_holes() -> list[HolePlay]:
            holes, solver = [], _Solver()
            for hole in course().holes[only - 1 : only] if only else course().holes:
                start = hole.position.with_rules(occasion.terms.rules)
                name = checked_name(hole.name, "a hole's name")
                holes.append(solver.hole(name, start, hole.deal))
            return holes

        return Plan(occasion._replace(only_hole=only), title, deal_holes)


class _Solver:
    """Solves a round's holes. Once one is past exact solving, the rest get less time."""

    def __init__(self) -> None:
        self.work, self._budget = 0, DEFAULT_BUDGET

    def hole(self, name: str, start: Position, number: int | None) -> HolePlay:
        solution = solve(start, budget=self._budget)
        self.work += solution.work
        if solution.exact:
            return HolePlay(name, start, solution.best, number)
        self._budget = _HURRIED_BUDGET
        return HolePlay(name, start, solution.bounds[1], number, floor=solution.bounds[0])

    def dealt(self, index: int, number: int, terms: Terms) -> HolePlay:
        start = deal(number, terms.rules, layout=terms.layout or GOLF)
        return self.hole(green_name(index), start, number)


def _fresh_holes(terms: Terms, clearable: bool) -> list[HolePlay]:
    holes, solver = list[HolePlay](), _Solver()
    for number in random.SystemRandom().sample(_QUICK_DEALS, _QUICK_TRIES):
        hole = solver.dealt(len(holes), number, terms)
        if not hole.start.is_over and (hole.best <= 0 or not clearable):
            holes.append(hole)
        if len(holes) == len(GREENS):
            return holes
        if solver.work > _QUICK_WORK * (1 + len(holes)):
            break
    wanted = "can be cleared" if clearable else "have a first move"
    raise LimitError(f"too few deals of this game {wanted} to make a round")


def _cards_of(board: Position) -> str:
    """Saved rounds are found by a digest of this, so it may not change. Terms hold the rules."""
    text = str(board.with_rules(named.rules) if (named := named_like(board.layout)) else board)
    return re.sub(r"\nAbsent:.*", "", text)


def _digest(*parts: object) -> str:
    return hashlib.sha256("\n\n".join(map(str, parts)).encode()).hexdigest()[:20]
