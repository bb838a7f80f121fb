"""The putting green, and what comes after one of its holes."""

from garden_golf._courses.putting_green import (
    GREEN_NAME,
    LESSONS,
    SET_SIZE,
    SURE_HOLES,
    green_hole,
    set_of,
)
from garden_golf._courses.titles import title_of
from garden_golf._game.records import Record
from garden_golf._game.scorecard import Scorecard
from garden_golf._screens.screen import Context, Screen, go, number
from garden_golf._screens.values import Action, Entry, Shown
from garden_golf._support.checks import whole_number
from garden_golf._words.sure import green_in_words, marks_in_words, size_in_words, sure_in_words

_SETS = set_of(SURE_HOLES)


class PuttingGreenScreen(Screen[None]):
    """With a `chosen` set, it lists that one's holes; and without, the sets."""

    def __init__(self, context: Context, chosen: str) -> None:
        super().__init__(context)
        self._set = whole_number(number(chosen), "a set", 1, _SETS) if chosen else 0
        self.parent = "green" if chosen else "home"

    def compose(self) -> Shown[None]:
        record = self.golfer.record()
        if self._set:
            holes = [_hole_entry(record, each) for each in _numbers(self._set)]
            return Shown(
                f"green/{self._set}", GREEN_NAME, None, f"Set {self._set}", entries=[holes]
            )
        sets = [_set_entry(record, each) for each in range(1, _SETS + 1)]
        first = first_uncleared(record)
        onward = [_hole_entry(record, first)._replace(label=f"Next: hole {first}")] if first else []
        return Shown("green", GREEN_NAME, None, green_in_words(record), entries=[onward, sets])


def first_uncleared(record: Record) -> int | None:
    cleared = {each.hole for each in record.sure_holes if each.cleared}
    return next((hole for hole in range(1, SURE_HOLES + 1) if hole not in cleared), None)


def after_sure_hole(card: Scorecard, record: Record) -> tuple[Action, str] | None:
    """Where a cleared hole of the green leads. After the lessons, a newcomer's way is a course."""
    if not isinstance(card.sure, int) or card.sure == SURE_HOLES or not card.hole.cleared:
        return None
    if card.sure == LESSONS and not record.tallies:
        return Action("course", "1"), f"On to {title_of(1)}"
    return Action("sure", str(card.sure + 1)), "Next hole"


def _numbers(chosen: int) -> range:
    return range((chosen - 1) * SET_SIZE + 1, chosen * SET_SIZE + 1)


def _set_entry(record: Record, chosen: int) -> Entry:
    numbers = _numbers(chosen)
    sizes = [green_hole(each).cards_left for each in numbers]
    cards = "-".join(map(str, sorted({min(sizes), max(sizes)})))
    marks = marks_in_words([record.sure(each) for each in numbers])
    return Entry(go(f"green/{chosen}"), f"Set {chosen}", marks, tip=f"{cards} cards")


def _hole_entry(record: Record, hole: int) -> Entry:
    standing, size = sure_in_words(record.sure(hole)), size_in_words(green_hole(hole))
    return Entry(Action("sure", str(hole)), f"Hole {hole}", standing, tip=size)
