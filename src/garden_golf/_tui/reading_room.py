"""The clubhouse's reading: the record, past holes and the guide."""

from functools import partial
from typing import ClassVar

from textual.binding import BindingType

from garden_golf._game.handicap import Handicap
from garden_golf._game.records import HoleRecord
from garden_golf._terminal.guide_page import guide_page
from garden_golf._terminal.stats_page import stats_page
from garden_golf._tui.keys import Key, bindings
from garden_golf._tui.pages import Entry, Menu, Page
from garden_golf._tui.study_screen import StudyScreen, backdrop_of_record
from garden_golf._words.record import hole_in_words
from garden_golf._words.tips import TIPS

_HOLES_LISTED = 50


class RecordPage(Page):
    def __init__(self) -> None:
        super().__init__("Your record", "")

    def on_mount(self) -> None:
        record = self.golfer.record()

        def show(handicaps: tuple[Handicap, ...]) -> None:
            self.content.update(stats_page(record, handicaps))

        show(self.golfer.handicaps(catch_up=False))
        self.think(lambda report: self.golfer.handicaps(progress=report), show, self.say)


class HolesMenu(Menu):
    """Every finished hole, the latest first, so many at a time."""

    def __init__(self) -> None:
        super().__init__("Review a hole")
        self._last: int | None = None

    def entries(self) -> list[Entry | None]:
        if self._last is None:
            self._last = sum(tally.holes for tally in self.golfer.record().tallies)
        if not self._last:
            self.say("No finished holes yet. The first tee is waiting.")
        first = max(self._last - _HOLES_LISTED + 1, 1)
        entries: list[Entry | None] = [
            Entry(f"{each.number:4}  {hole_in_words(each)}", partial(self._study, each))
            for each in reversed(self.golfer.holes(first, self._last))
        ]
        if first > 1:
            entries.append(Entry("Older holes…", partial(self._turn_to, first - 1)))
        return entries

    def _turn_to(self, last: int) -> None:
        self._last, self.options.highlighted = last, 0

    def _study(self, record: HoleRecord) -> None:
        backdrop = backdrop_of_record(self.golfer, record)
        self.app.push_screen(StudyScreen(record.hole.name, backdrop, record.number))


class GuidePage(Page):
    KEYS = (Key("t", "tips", "try a tip"), *Page.KEYS)
    BINDINGS: ClassVar[list[BindingType]] = bindings(*KEYS)

    def __init__(self) -> None:
        super().__init__("Guide", guide_page("Press t for a position to try for each."))

    def action_tips(self) -> None:
        self.app.push_screen(TipsMenu("Try a tip"))


class TipsMenu(Menu):
    def entries(self) -> list[Entry | None]:
        return [Entry(str(tip), partial(self.host.practise, tip)) for tip in TIPS]
