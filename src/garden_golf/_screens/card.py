"""A round's card: what it earned, how to share it, and where to go from there."""

import datetime

from garden_golf._courses import daily
from garden_golf._game.coach import Split
from garden_golf._game.golfer import slow_work_of
from garden_golf._game.leaks import Loss
from garden_golf._game.scorecard import Scorecard
from garden_golf._scenery.trail import Stop, medal_for
from garden_golf._screens.clubhouse import TICK, newer_daily
from garden_golf._screens.finished import green_of
from garden_golf._screens.putting_green import after_sure_hole
from garden_golf._screens.rounds import hole_entries
from garden_golf._screens.screen import Context, Screen, go
from garden_golf._screens.values import Action, Keepsake, Offer, Shown, Summary
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.jobs import Work
from garden_golf._words import rounds
from garden_golf._words.leaks import work_on
from garden_golf._words.record import course_stops, medal_in_words
from garden_golf._words.review import split_in_words


class CardScreen(Screen[Summary]):
    def __init__(self, context: Context, card: Scorecard) -> None:
        super().__init__(context)
        self._card, self._record = card, self.golfer.record()
        self._split: Split | None = None
        self._worst: Loss | None = None
        self._share = rounds.share_text(card, self.golfer.official(card))
        self._code = self.golfer.code(card)
        self._stops = course_stops(self._record, card.terms) if card.course else []
        if not card.sure:
            self.begin(self._look_back(), "The caddie is working out what your choices cost…")

    def compose(self) -> Shown[Summary]:
        card, split = self._card, self._split
        stop = self._stops[card.course - 1] if card.course else None
        medal = medal_for(stop.stars) if stop else None
        earned = rounds.round_news(card, self._record, self.golfer.handicaps(catch_up=False), split)
        earned += [work_on(self._worst)] if self._worst else []
        summary = Summary(
            card,
            green_of(card, card.index),
            rounds.total_in_words(card),
            medal,
            [medal_in_words(stop), *earned] if stop and medal else earned,
            split_in_words(split, card) if split else [],
            self._share,
            self._code,
        )
        title, notes, offers = f"Your card: {card.title}", rounds.round_notes(card), self._offers()
        entries = [hole_entries(card)]
        return Shown(f"card/{card.id}", title, summary, "", notes, offers, entries, TICK)

    def _offers(self) -> list[Offer]:
        """Everyone has the same daily, so that is shared first."""
        card, following, worst = self._card, self._following(), self._worst
        onward = (Action("next"), f"On to {following.name}") if following else None
        onward = onward or after_sure_hole(card, self._record)
        is_daily = bool(card.date) or isinstance(card.sure, datetime.date)
        share = Offer(Action("copy", "share"), "Share", "c", "main" if is_daily else "spare")
        replay = Offer(Action("replay"), "Replay", "r")
        has_played_today = daily.today() in self._record.official(card.terms.rules)
        return [
            *([Offer(*onward, "n", "main")] if onward else []),
            *([] if has_played_today else newer_daily(card)),
            *([share, replay] if is_daily else [replay, share]),
            *([Offer(go(f"practice/{worst.theme}"), "Practise", "o")] if worst else []),
            *([Offer(Action("copy", "code"), "Code", "k", "spare")] if self._code else []),
            Offer(go("home"), "Clubhouse", "m", "usual" if onward or is_daily else "main"),
        ]

    def do(self, action: Action) -> None:
        golfer, terms = self.golfer, self._card.terms
        match action.verb:
            case "next" if following := self._following():
                self.tee_off(
                    golfer.start(course=following.number, rules=terms.rules, tour=terms.tour)
                )
            case "replay":
                self.tee_off(golfer.replay(self._card))
            case "copy":
                if (text := self._code if action.value == "code" else self._share) is None:
                    raise IllegalMoveError("only a round of numbered deals has a code")
                self.keepsake = Keepsake(text)
            case _:
                super().do(action)

    def _following(self) -> Stop | None:
        """The next course, or after a practice round the one that is open."""
        card = self._card
        if card.course is None or len(card.holes) == 1:
            return None
        number = min(card.course + 1, self._record.courses_open)
        return None if number == card.course else self._stops[number - 1]

    def _look_back(self) -> Work[None]:
        """Until the round is closed, its last hole could be finished again with what this tells."""
        coach, card = slow_work_of(self.golfer).coach, self._card
        if card.closed:
            self._split = yield from coach.split(card, range(len(card.holes)))
            self._worst = coach.worst_of(card)
        yield from coach.catch_up()
