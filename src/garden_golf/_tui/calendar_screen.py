"""The calendar of dailies."""

import datetime
import textwrap
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from garden_golf._screens.values import Action, Month
from garden_golf._terminal.calendar import draw_calendar
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._tui.base import CanvasView
from garden_golf._tui.keys import Key, bindings
from garden_golf._tui.rooms import Room

_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7, "pageup": -28, "pagedown": 28}
_ROOM_FOR_ONE_LINE = 76  # columns


class CalendarScreen(Room[Month]):
    KEYS = (Key("enter", "key('enter')", "open"), Key("p", "key('p')", "play"))
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *KEYS, *(Key(key, f"go({days})") for key, days in _STEPS.items())
    )

    def body(self) -> ComposeResult:
        yield CanvasView(self._draw, id="calendar")

    async def clicked(self, target: str) -> None:
        if not target.isdigit():
            await super().clicked(target)
        elif days := int(target) - self.link.shown.body.chosen.toordinal():
            self.action_go(days)
        else:
            self.link.press("enter")

    def action_go(self, days: int) -> None:
        self.link.act(Action("seek", str(self.link.shown.body.chosen + datetime.timedelta(days))))

    def _draw(self, width: int, height: int) -> Canvas:
        canvas, month = Canvas(width, height, self.host.palette), self.link.shown.body
        rows = 1 if width >= _ROOM_FOR_ONE_LINE else 2
        box = Box(0, 1, width, height - 1 - rows)
        draw_calendar(canvas, box, month.chosen, month.today, month.official)
        for y, line in enumerate(textwrap.wrap(month.about, max(width - 2, 9)), height - rows):
            canvas.write(1, y, line, "gold", bold=True)
        return canvas
