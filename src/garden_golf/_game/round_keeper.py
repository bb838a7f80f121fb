"""What a round owes to the rest of the record: whether it counts, and what is known already."""

import datetime
from functools import lru_cache

from garden_golf._courses import daily
from garden_golf._courses.course import GREENS, course_rules
from garden_golf._game import notes, totals
from garden_golf._game.choosing import Plan
from garden_golf._game.hole import Event, now
from garden_golf._game.round import Round
from garden_golf._game.saving import game_text, load_round, round_entry
from garden_golf._game.terms import Terms
from garden_golf._model.layout import GOLF
from garden_golf._model.position import Position
from garden_golf._model.rules import Rules
from garden_golf._store import queries
from garden_golf._store.entries import COURSES_OPEN, TIME, moment_of
from garden_golf._store.store import Store
from garden_golf._support.errors import ArgumentError


class RoundKeeper:
    def __init__(self, store: Store) -> None:
        self._store = store

    def round_for(self, plan: Plan, new: bool) -> Round:
        kind, subject, terms, only_hole = plan.occasion
        if not new:
            key = (kind, subject, game_text(terms), terms.tour, only_hole)
            latest = load_round(self._store, queries.LAST_OF.round, *key)
            if latest and not (latest.finished or latest.discarded):
                return latest
        if kind == "daily" and only_hole and subject == str(daily.today()):
            official = self.official(daily.today(), terms)
            if not (official and (official.finished or official.discarded)):
                raise ArgumentError("finish today's official round before playing one hole of it")
        return Round(plan.occasion, plan.title, plan.deal_holes())

    def official(self, date: datetime.date, terms: Terms) -> Round | None:
        """The first with a move on that date under those rules, with Tour rules or without."""
        return load_round(self._store, queries.OFFICIAL.round, str(date), game_text(terms))

    def take_up(self, round_: Round) -> None:
        """For a round that is begun, or resumed."""
        if round_.occasion.kind == "course" and not round_.finished:
            round_.practice = int(round_.occasion.subject) > self._store.read(totals.courses_open)
        self._stamp(round_)
        round_.tee_off()
        self.save(round_)

    def before_change(self, round_: Round) -> None:
        """Note what the player has learnt elsewhere about the hole in play."""
        hole, where = round_.hole, (round_.id, round_.index)
        self._stamp(round_)
        self.classify(round_, in_play=True)
        if hole.result and not hole.helped and notes.STUDIED in notes.read(self._store, *where):
            round_.note(Event.STUDY)
        if hole.is_being_rated and self._store.read(queries.SEEN.number, hole.stock_key, *where):
            round_.note(Event.KNOWN)

    def save(self, round_: Round) -> None:
        if (saved_as := self._store.put(round_entry(round_))) != round_.id:
            round_.id = saved_as
            self._store.notices.append(
                "Another game has moved this round on, so this one goes on as a replay."
            )
        self.classify(round_, in_play=True)
        if round_.opens_a_course:
            count = self._store.read(totals.courses_open)
            self._store.put({"id": COURSES_OPEN, "value": count, "stamp": count})

    def classify(self, round_: Round, in_play: bool = False) -> Round:
        """Work out which date's daily it is, if any, and whether it counts for that date."""
        kind, subject, terms, only_hole = round_.occasion
        today = daily.today()
        if kind == "daily":
            round_.date = datetime.date.fromisoformat(subject)
            round_.practice = not round_.daily_begun and (round_.date != today or round_.finished)
        elif round_.daily_begun:
            round_.date = moment_of(round_.daily_begun).date()
        else:
            round_.date = today if in_play and _has_holes_of(today, round_) else None
        if kind == "sure":
            began = round_.hole.began or TIME.stop
            round_.go = 1 + self._store.read(queries.GOES_BEFORE.number, subject, began)
        round_.official = False
        if round_.date and not (only_hole or round_.practice):
            first = self._store.read(queries.OFFICIAL.rows, str(round_.date), game_text(terms))
            round_.official = first[0]["id"] == round_.id if first else in_play
        return round_

    def _stamp(self, round_: Round) -> None:
        round_.played = now()
        round_.stamp = max(round_.played, self._store.read(queries.LAST_STAMP.number) + 1)


def _has_holes_of(date: datetime.date, round_: Round) -> bool:
    """A friend's code, or a course file, may be the daily."""
    kind, _, terms, _ = round_.occasion
    if kind not in ("challenge", "file") or len(round_.holes) != len(GREENS) or round_.finished:
        return False
    is_daily_game = terms.layout == GOLF and terms.rules in course_rules(GOLF)
    return is_daily_game and [hole.start for hole in round_.holes] == _tees(date, terms.rules)


@lru_cache(maxsize=2)
def _tees(date: datetime.date, rules: Rules) -> list[Position]:
    return [hole.position.with_rules(rules) for hole in daily.daily_course(date).holes]
