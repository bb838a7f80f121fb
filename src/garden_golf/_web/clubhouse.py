"""Messages about everything off the course: the map, the calendar, the record and the rest."""

import calendar
import datetime

from garden_golf._courses import daily
from garden_golf._courses.course import GREENS
from garden_golf._courses.course_file import shipped_name
from garden_golf._game.golfer import Golfer
from garden_golf._game.records import Record, RoundRecord
from garden_golf._game.scorecard import Scorecard
from garden_golf._game.terms import Terms
from garden_golf._model.layout import GOLF, LAYOUTS
from garden_golf._model.rules import RULE_SETS
from garden_golf._scenery.choice import garden_key
from garden_golf._scenery.gardens import garden_of
from garden_golf._scenery.trail import medal_for
from garden_golf._support.errors import IllegalMoveError
from garden_golf._svg.garden import emblem_svg
from garden_golf._svg.scorecard import scorecard_svg
from garden_golf._svg.trend import trend_svg
from garden_golf._web import tables
from garden_golf._web.message import Message, Reply
from garden_golf._web.pictures import garden_request
from garden_golf._words import rounds
from garden_golf._words.guide import SECTIONS, SETTING_LABELS
from garden_golf._words.record import (
    TALLY_HEADINGS,
    course_stops,
    hole_in_words,
    stop_in_words,
    tally_cells,
    unfinished_in_words,
)
from garden_golf._words.review import split_in_words
from garden_golf._words.tips import TIPS, TIPS_NOTE
from garden_golf._words.wording import against_par, counted, star_row

_TERMINAL_ONLY = ("ascii", "own_background")
_SWITCHES = {name: label for name, label in SETTING_LABELS.items() if name not in _TERMINAL_ONLY}
_ROUNDS_LISTED = 4
_HOLES_LISTED = 20
_NINETEENTH_HOLE = 19


class Clubhouse:
    def __init__(self, golfer: Golfer) -> None:
        self._golfer = golfer

    def home(self, _message: Message) -> Reply:
        record, today = self._golfer.record(), daily.today()
        official = self._official(record).get(today)
        streak = f"Streak: {counted(record.streak, 'day')}"
        return {
            "garden": garden_request(
                record.courses_open, GREENS[today.toordinal() % 9], _NINETEENTH_HOLE
            ),
            "unfinished": [
                {"round": each.id, "label": unfinished_in_words(each)}
                for each in record.unfinished[:_ROUNDS_LISTED]
            ],
            "course": {"number": record.courses_open, "name": shipped_name(record.courses_open)},
            "daily": _day(today, official)
            | {"about": f"Today: {rounds.daily_in_words(official)}" if official else streak},
        }

    def course_map(self, _message: Message) -> Reply:
        record, settings = self._golfer.record(), self._golfer.settings
        terms = Terms(GOLF, settings.course_rules, settings.tour)
        stops = []
        for stop in course_stops(record, terms):
            best = record.course(stop.number, terms)
            stars = best.stars if best else (0,) * len(GREENS)
            stops.append(
                {
                    "number": stop.number,
                    "name": stop.name,
                    "open": stop.is_open,
                    "medal": medal_for(stop.stars),
                    "stars": stop.stars,
                    "about": stop_in_words(stop),
                    "emblem": emblem_svg(garden_of(stop.number)),
                    "garden": garden_request(stop.number, GREENS[0], 1),
                    "holes": [[name, star_row(n)] for name, n in zip(GREENS, stars, strict=True)],
                }
            )
        return {"terms": str(terms), "stops": stops}

    def calendar(self, message: Message) -> Reply:
        today = daily.today()
        first = min(max(message.date("month") or today, datetime.date(2, 1, 1)), today).replace(
            day=1
        )
        official = self._official(self._golfer.record())
        weeks = [
            [
                _day(day, official.get(day)) | {"today": day == today, "future": day > today}
                if day.month == first.month
                else None
                for day in week
            ]
            for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
        ]
        following = (first + datetime.timedelta(days=31)).replace(day=1)
        return {
            "title": f"{calendar.month_name[first.month]} {first.year}",
            "rules": self._golfer.settings.course_rules.name.capitalize(),
            "weeks": weeks,
            "before": str(first - datetime.timedelta(days=1)),
            "after": str(following) if following <= today else None,
        }

    def card(self, message: Message) -> Reply:
        golfer, card = self._golfer, self._card(message)
        return {
            "title": card.title,
            "detail": " · ".join(rounds.round_notes(card)),
            "garden": garden_request(garden_key(card), card.hole.name, card.hole.number),
            "scorecard": tables.scorecard(card),
            "total": rounds.total_in_words(card),
            "news": rounds.round_news(card, golfer.record(), golfer.handicaps(catch_up=False)),
            "share": rounds.share_text(card, golfer.official(card)),
            "code": golfer.code(card),
            "svg": scorecard_svg(card),
            "again": {"date": str(card.date), "new": True} if card.date else None,
        }

    def split(self, message: Message) -> Reply:
        golfer, card = self._golfer, self._card(message)
        split = golfer.split(card) if card.closed else None
        lines = split_in_words(split, card.score) if split else []
        news = rounds.round_news(card, golfer.record(), golfer.handicaps(), split)
        return {"sum": [line.split(maxsplit=1) for line in lines], "news": news}

    def record(self, message: Message) -> Reply:
        record = self._golfer.record()
        last = message.get("last", int) or sum(tally.holes for tally in record.tallies)
        first = max(last - _HOLES_LISTED + 1, 1)
        return {
            "headings": TALLY_HEADINGS,
            "tallies": [tally_cells(tally) for tally in record.tallies],
            "holes": [
                {
                    "number": each.number,
                    "label": hole_in_words(each),
                    "stars": star_row(each.hole.stars or 0),
                }
                for each in reversed(self._golfer.holes(first, last))
            ],
            "older": first - 1,
        }

    def handicaps(self, _message: Message) -> Reply:
        return {
            "handicaps": [
                {
                    "words": rounds.handicap_in_words(each),
                    "chart": trend_svg(each.trend) if len(each.trend) > 1 else None,
                }
                for each in self._golfer.handicaps()
            ]
        }

    def guide(self, _message: Message) -> Reply:
        return {"sections": list(SECTIONS.items()), "tips": list(map(str, TIPS)), "note": TIPS_NOTE}

    def settings(self, message: Message) -> Reply:
        if message.get("name", str) is not None:
            name = message.choice("name", {name: name for name in _SWITCHES})
            self._golfer.change_settings(**{name: message.need("value", bool)})
        values = vars(self._golfer.settings)
        return {
            "values": values,
            "labels": _SWITCHES,
            "layouts": {layout.name: layout.title for layout in LAYOUTS.values()},
            "rules": {rules.name: rules.name.capitalize() for rules in RULE_SETS.values()},
        }

    def _card(self, message: Message) -> Scorecard:
        card = self._golfer.card(message.need("round", str))
        if card is None or not card.finished:
            raise IllegalMoveError("there is no such finished round")
        return card

    def _official(self, record: Record) -> dict[datetime.date, RoundRecord]:
        return record.official(self._golfer.settings.course_rules)


def _day(day: datetime.date, official: RoundRecord | None) -> Reply:
    reply: Reply = {"date": str(day), "day": day.day}
    if official:
        is_done = official.holes_done == official.holes
        short = (
            against_par(official.over_par) if is_done else f"{official.holes_done}/{official.holes}"
        )
        reply |= {"round": official.id, "done": is_done, "result": short}
    return reply
