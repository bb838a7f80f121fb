"""The clubhouse, where everything starts."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from garden_golf._courses import daily
from garden_golf._courses.course_file import shipped_name
from garden_golf._game.records import Record
from garden_golf._scenery.choice import backdrop_for
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.garden import draw_garden
from garden_golf._tui.base import CanvasView
from garden_golf._tui.builder_screen import BuilderScreen
from garden_golf._tui.calendar_screen import CalendarScreen
from garden_golf._tui.free_play import FreePlayMenu
from garden_golf._tui.map_screen import MapScreen
from garden_golf._tui.pages import Entry, Menu
from garden_golf._tui.reading_room import GuidePage, HolesMenu, RecordPage
from garden_golf._tui.settings_menu import SettingsMenu
from garden_golf._words.record import unfinished_in_words
from garden_golf._words.rounds import daily_in_words
from garden_golf._words.wording import counted

_ROUNDS_LISTED = 9
_NINETEENTH_HOLE = 19


class ClubhouseMenu(Menu):
    def __init__(self) -> None:
        super().__init__("Garden Golf clubhouse")
        self._course = 1

    def body(self) -> ComposeResult:
        yield Horizontal(self.options, CanvasView(self._draw_garden, id="garden"))

    def on_mount(self) -> None:
        self.set_interval(30, self.list_entries)  # for the countdown

    def entries(self) -> list[Entry | None]:
        golfer, push = self.golfer, self.app.push_screen
        record = golfer.record()
        self._course = record.courses_open
        self.redraw()
        in_play = golfer.scorecard.id
        waiting = sorted(record.unfinished, key=lambda each: (each.id != in_play, each.holes == 1))
        entries: list[Entry | None] = [
            Entry(
                f"Carry on: {unfinished_in_words(each)}",
                partial(self.play, partial(golfer.resume, each.id)),
            )
            for each in waiting[:_ROUNDS_LISTED]
        ]
        if entries:
            entries.append(None)
        return [
            *entries,
            Entry(
                f"Your course, number {self._course}: {shipped_name(self._course)}",
                lambda: self.play(lambda: golfer.start(course=self._course)),
            ),
            Entry("Course map", lambda: push(MapScreen())),
            self._daily(record),
            Entry("Calendar of dailies", lambda: push(CalendarScreen())),
            Entry("Quick round, a deal, a code or a file", lambda: push(FreePlayMenu())),
            Entry("Build a course", lambda: push(BuilderScreen())),
            None,
            Entry("Practice", self.host.practise),
            Entry("Review a hole", lambda: push(HolesMenu())),
            Entry("Your record and handicap", lambda: push(RecordPage())),
            Entry("Guide", lambda: push(GuidePage())),
            Entry("Settings", lambda: push(SettingsMenu())),
        ]

    def _daily(self, record: Record) -> Entry:
        golfer, today = self.golfer, daily.today()
        rules = golfer.settings.course_rules
        hours, minutes = divmod(int(daily.time_to_next_course().total_seconds()) // 60, 60)
        official = record.official(rules).get(today)
        if official is None:
            label = f"Daily: {hours}h {minutes:02}m left, streak {counted(record.streak, 'day')}"
            return Entry(label, lambda: self.play(lambda: golfer.start(daily=True)))
        label = f"Today's daily: {daily_in_words(official)}"
        if official.holes_done < official.holes:
            return Entry(label, lambda: self.play(lambda: golfer.resume(official.id)))
        return Entry(
            f"{label}; next in {hours}h {minutes:02}m",
            partial(self._show_card, official.id),
        )

    def _show_card(self, round_id: str) -> None:
        if card := self.golfer.card(round_id):
            self.host.show_card(card)

    def _draw_garden(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.host.palette)
        garden, green, _ = backdrop_for(self._course, "", daily.today().toordinal())
        draw_garden(canvas, Box(0, 0, width, height), garden, green, _NINETEENTH_HOLE, 0.6)
        return canvas
