"""The clubhouse, where everything starts; and its map and its calendar."""

import datetime
from itertools import islice

from garden_golf._courses import daily
from garden_golf._courses.course import GREENS
from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._courses.putting_green import LESSONS
from garden_golf._courses.sure_holes import sure_title
from garden_golf._courses.titles import title_of
from garden_golf._courses.topiary import TOPIARY, TOPIARY_TITLE
from garden_golf._game.golfer import best_topiary, todays_record
from garden_golf._game.records import Record, RoundRecord
from garden_golf._game.scorecard import Scorecard
from garden_golf._game.terms import Terms
from garden_golf._model.layout import GOLF
from garden_golf._screens.putting_green import first_uncleared
from garden_golf._screens.screen import Context, Screen, date, go, number
from garden_golf._screens.values import Action, Entry, Green, Month, Offer, Shown, Trail
from garden_golf._support.checks import whole_number
from garden_golf._words.record import (
    course_stops,
    result_in_brief,
    stop_in_words,
    topiary_in_words,
    unfinished_in_words,
)
from garden_golf._words.sure import green_in_words, sure_in_words
from garden_golf._words.wording import counted, star_row

_CARRY_ON = 4  # The rest are under "Your rounds".
_NINETEENTH_HOLE = 19
TICK = 20.0  # seconds, for the countdown and for midnight
_FIRST_DAY = datetime.date(2, 1, 1)  # Its month can be drawn, with the days before it.
_ROOMS = (
    ("map", "Course map", "Thirty gardens and their medals"),
    ("calendar", "Calendar", "Your official dailies"),
    ("rounds", "Your rounds", "Carry on, or open a card"),
    ("holes", "Review a hole", "Any that you have finished"),
    ("practice", "Practice", "Find the best move"),
    ("record", "Your record", "Handicap, leaks and totals"),
    ("build", "Build a course", "Roll one, and change it"),
    ("guide", "Guide", "Rules and tips"),
    ("settings", "Settings", "Rules, colours and help"),
)


class ClubhouseScreen(Screen[Green]):
    parent = "play"

    def compose(self) -> Shown[Green]:
        record = todays_record(self.golfer, today := daily.today())
        course = record.courses_open
        waiting = [
            Entry(Action("resume", each.id), "Carry on", unfinished_in_words(each), icon="onward")
            for each in islice(filter(self._is_begun, record.unfinished), _CARRY_ON)
        ]
        dated = record.sure(today)
        about = sure_in_words(dated) if dated.goes else "two minutes, and no luck"
        shapes = topiary_in_words(best_topiary(self.golfer))
        starts = [
            *waiting,
            *_lesson(record),
            Entry(
                Action("course", str(course)), f"Course {course}", title_of(course), icon="course"
            ),
            self._daily(record, today),
            Entry(Action("sure", "today"), "Today's sure hole", about, icon="sure"),
            Entry(go("green"), "Putting green", green_in_words(record), icon="green"),
            Entry(Action("course", TOPIARY), TOPIARY_TITLE, shapes, icon=TOPIARY),
            Entry(go("quick"), "Quick round", "or a deal, a code or a file", icon="quick"),
        ]
        rooms = [
            Entry(go(route), label, tip=tip, icon=route)
            for route, label, tip in _ROOMS
            if route not in self.context.lacks
        ]
        green = Green(course, GREENS[today.toordinal() % len(GREENS)], _NINETEENTH_HOLE)
        groups = [starts[:1], starts[1:], rooms]
        return Shown("home", "Garden Golf", green, "The clubhouse", entries=groups, refresh=TICK)

    def _is_begun(self, round_: RoundRecord) -> bool:
        """A date's course or sure hole that was only looked at is nothing to carry on with."""
        card = self.golfer.card(round_.id) if round_.kind in ("daily", "sure") else None
        return not card or card.turn > 0 or isinstance(card.sure, int)

    def _daily(self, record: Record, today: datetime.date) -> Entry:
        hours, minutes = divmod(int(daily.time_to_next_course().total_seconds()) // 60, 60)
        left = f"{hours}h {minutes:02}m"
        official = record.official(self.golfer.settings.course_rules).get(today)
        streak = f"streak {counted(record.streak, 'day')}"
        if official is None:
            about = f"{left} left, {streak}"
        else:
            about = f"{result_in_brief(official)}, {streak}; next in {left}"
        # With no date it is the daily of whatever day it is by then.
        return Entry(_open_day(None, official), "Today's daily", about, icon="daily")


def _lesson(record: Record) -> list[Entry]:
    """A newcomer's next step, until they have learnt the rules or played some other hole."""
    hole = first_uncleared(record)
    if record.tallies or not hole or hole > LESSONS:
        return []
    if any(each.title == sure_title(hole) for each in record.unfinished[:_CARRY_ON]):
        return []
    about = f"lesson {hole} of {LESSONS}"
    return [Entry(Action("sure", str(hole)), "Learn to play", about, icon="onward")]


def newer_daily(card: Scorecard) -> list[Offer]:
    """For a round of a daily whose day is over."""
    is_past = card.date and card.date < daily.today()
    return [Offer(Action("daily"), "Today's daily", "y")] if is_past else []


def _open_day(day: datetime.date | None, official: RoundRecord | None) -> Action:
    if official is None or (official.discarded and not official.finished):
        return Action("daily", str(day or ""))
    return go(f"card/{official.id}") if official.finished else Action("resume", official.id)


class MapScreen(Screen[Trail]):
    """With a `course`, it lists that one's holes; and without, the courses."""

    def __init__(self, context: Context, course: str) -> None:
        super().__init__(context)
        self._record, self._is_close_up = self.golfer.record(), bool(course)
        self._choose(course or str(self._record.courses_open))

    def compose(self) -> Shown[Trail]:
        settings = self.golfer.settings
        terms = Terms(GOLF, settings.course_rules, settings.tour)
        stops = course_stops(self._record, terms)
        stop, best = stops[self._chosen - 1], self._record.course(self._chosen, terms)
        stars = best.stars if best else (0,) * len(GREENS)
        play = Action("course", str(stop.number))
        offers = [
            Offer(play, "Play", "enter", "hidden"),
            Offer(self.switch("wrap_courses").action, "Classic or Wrap", "w"),
            Offer(self.switch("tour").action, "Tour", "t"),
        ]
        trail = Trail(stops, stop, stars)
        if not self._is_close_up:
            courses = [Entry(go(f"map/{s.number}"), s.name, stop_in_words(s)) for s in stops]
            return Shown("map", "Course map", trail, "", [str(terms)], offers, [courses])
        holes = [
            Entry(Action("course", f"{stop.number}/{n}"), f"{n}. {name}", star_row(most))
            for n, (name, most) in enumerate(zip(GREENS, stars, strict=True), 1)
        ]
        groups = [[Entry(play, "Play the course", stop_in_words(stop), icon="course")], holes]
        detail = f"Course {stop.number}"
        return Shown(f"map/{stop.number}", stop.name, trail, detail, [str(terms)], offers, groups)

    def do(self, action: Action) -> None:
        if action.verb == "seek":
            self._choose(action.value)
        else:
            super().do(action)

    def _choose(self, course: str) -> None:
        self._chosen = whole_number(number(course), "a course", 1, SHIPPED_COURSES)


class CalendarScreen(Screen[Month]):
    """Its entries are the days of the chosen day's month, up to today."""

    def __init__(self, context: Context, day: str) -> None:
        super().__init__(context)
        self._record = self.golfer.record()
        self._choose(day)

    def compose(self) -> Shown[Month]:
        rules, day, today = self.golfer.settings.course_rules, self._day, daily.today()
        official = self._record.official(rules)
        if round_ := official.get(day):
            about = f"{result_in_brief(round_)}. Another go is a replay."
        elif day == today:
            about = "your first go is the official one."
        else:
            about = "not played on the day, so it plays as practice."
        first = day.replace(day=1)
        days = (first + datetime.timedelta(days=count) for count in range(31))
        entries = [
            Entry(_open_day(each, done), str(each), result_in_brief(done) if done else "not played")
            for each in days
            if each.month == day.month and each <= today
            for done in [official.get(each)]
        ]
        offers = [
            Offer(_open_day(day, round_), "Open", "enter", "hidden"),
            Offer(Action("daily", str(day)), "Play", "p", "hidden"),
            Offer(self.switch("wrap_courses").action, "Classic or Wrap", "w"),
        ]
        month, notes = Month(day, today, official, f"{day}: {about}"), [rules.name.capitalize()]
        route = f"calendar/{day}"
        return Shown(route, "Official dailies", month, "", notes, offers, [entries], TICK)

    def do(self, action: Action) -> None:
        if action.verb == "seek":
            self._choose(action.value)
        else:
            super().do(action)

    def _choose(self, day: str) -> None:
        self._day = min(max(date(day), _FIRST_DAY), daily.today())
