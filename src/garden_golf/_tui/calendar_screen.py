"""The calendar of dailies."""

import datetime
import textwrap
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from garden_golf._courses import daily
from garden_golf._game.records import RoundRecord
from garden_golf._terminal.calendar import draw_calendar
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._tui.base import CanvasView
from garden_golf._tui.keys import BACK, QUIT, Key, bindings
from garden_golf._tui.pages import Framed
from garden_golf._tui.settings_menu import flip
from garden_golf._words.rounds import daily_in_words

_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7, "pageup": -28, "pagedown": 28}
_ROOM_FOR_ONE_LINE = 76  # columns


class CalendarScreen(Framed):
    KEYS = (
        Key("enter", "open", "open"),
        Key("p", "play", "play"),
        Key("w", "flip", "Classic or Wrap", short="rules"),
        BACK,
        QUIT,
    )
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *KEYS, *(Key(key, f"go({days})") for key, days in _STEPS.items())
    )

    def __init__(self) -> None:
        super().__init__("Official dailies")
        self._day = daily.today()

    def body(self) -> ComposeResult:
        self._record = self.golfer.record()
        yield CanvasView(self._draw, id="calendar")

    def note(self) -> str:
        return self.golfer.settings.course_rules.name.capitalize()

    async def clicked(self, target: str) -> None:
        if not target.isdigit():
            await super().clicked(target)
        elif int(target) == self._day.toordinal():
            self.action_open()
        else:
            self.action_go(int(target) - self._day.toordinal())

    def action_go(self, days: int) -> None:
        ordinal = min(max(self._day.toordinal() + days, 1), daily.today().toordinal())
        self._day = datetime.date.fromordinal(ordinal)
        self.redraw()

    def action_flip(self) -> None:
        flip(self.golfer, "wrap_courses")
        self.redraw()

    def action_open(self) -> None:
        official = self._official().get(self._day)
        card = self.golfer.card(official.id) if official else None
        if card is None:
            self.action_play()
        elif card.finished:
            self.host.show_card(card)
        else:
            self.play(lambda: self.golfer.resume(card.id))

    def action_play(self) -> None:
        self.play(lambda: self.golfer.start(daily=self._day))

    def _official(self) -> dict[datetime.date, RoundRecord]:
        return self._record.official(self.golfer.settings.course_rules)

    def _draw(self, width: int, height: int) -> Canvas:
        canvas, official = Canvas(width, height, self.host.palette), self._official()
        rows = 1 if width >= _ROOM_FOR_ONE_LINE else 2
        month = Box(0, 1, width, height - 1 - rows)
        draw_calendar(canvas, month, self._day, daily.today(), official)
        if round_ := official.get(self._day):
            about = f"{daily_in_words(round_)}. Enter opens it, and p plays a replay."
        elif self._day == daily.today():
            about = "your first go is the official one."
        else:
            about = "not played on the day, so it plays as practice."
        lines = textwrap.wrap(f"{self._day}: {about}", max(width - 2, 9))
        for y, line in enumerate(lines, height - rows):
            canvas.write(1, y, line, "gold", bold=True)
        return canvas
