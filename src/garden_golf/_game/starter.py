"""What a round owes to the rest of the record: whether it counts, and what is known already."""

from garden_golf._courses import daily
from garden_golf._game.choosing import Offer
from garden_golf._game.hole import Event
from garden_golf._game.round import Occasion, Round
from garden_golf._game.store import record
from garden_golf._game.store.store import Store
from garden_golf._support.errors import ArgumentError


class Starter:
    def __init__(self, store: Store) -> None:
        self._store = store

    def round_for(self, offer: Offer, new: bool) -> Round:
        if not new and (unfinished := self._store.unfinished_round(offer.occasion)):
            return unfinished
        occasion = offer.occasion
        is_other_days = occasion.kind == "daily" and occasion.subject != str(daily.today())
        if occasion.kind == "daily" and occasion.only_hole and not is_other_days:
            official = self._store.official_round(occasion)
            if not (official and official.finished):
                raise ArgumentError("finish today's official round before playing one hole of it")
        return Round(occasion, offer.title, offer.deal_holes(), practice=is_other_days)

    def tee_off(self, round_: Round) -> None:
        """For a round that is begun or taken up again."""
        occasion = round_.occasion
        if occasion.kind == "course" and not round_.finished:
            round_.practice = int(occasion.subject) > self._store.courses_open()
        elif occasion.kind == "daily" and occasion.subject == str(daily.today()):
            # It may have been opened ahead of its day, and is begun today if it is untouched.
            round_.practice &= round_.finished
            if round_.is_untouched and not (occasion.only_hole or round_.official):
                round_.official = self._free_official_place(occasion)
        round_.tee_off()
        self.save(round_)

    def catch_up(self, round_: Round) -> None:
        """Before each change: note what the player has learnt elsewhere about the hole in play."""
        hole = round_.hole
        if hole.result and not hole.helped and self._store.was_studied(hole.result.id):
            round_.note(Event.STUDY)
        if hole.is_being_rated and self._store.is_known_elsewhere(round_):
            round_.note(Event.KNOWN)

    def save(self, round_: Round) -> None:
        self._store.save(round_)
        if round_.opens_a_course:
            self._store.set(record.COURSES_OPEN, self._store.courses_open())

    def _free_official_place(self, today: Occasion) -> bool:
        """A round that was only looked at has not been begun, and gives its place up."""
        holder = self._store.official_round(today)
        if holder and holder.is_untouched:
            holder.official = False
            holder.revision += 1
            self._store.save(holder)
        return holder is None or not holder.official
