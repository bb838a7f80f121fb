"""Choosing a course, or one of its holes, on the map."""

import textwrap
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from garden_golf._game.terms import Terms
from garden_golf._model.layout import GOLF
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.garden_map import draw_map, neighbour
from garden_golf._tui.base import CanvasView
from garden_golf._tui.keys import BACK, QUIT, Key, bindings
from garden_golf._tui.pages import Framed
from garden_golf._tui.settings_menu import flip
from garden_golf._words.record import course_stops, stop_in_words
from garden_golf._words.wording import star_row

_COMPASS = {"left": "-1, 0", "right": "1, 0", "up": "0, -1", "down": "0, 1"}
_HINT = "Keys 1-9 play one hole for its stars."
_ROOM_FOR_STARS, _ROOM_FOR_ONE_LINE = 56, 96  # columns


class MapScreen(Framed):
    KEYS = (
        Key("enter", "play(None)", "play"),
        Key("w", "flip('wrap_courses')", "Classic or Wrap", short="rules"),
        Key("t", "flip('tour')", "Tour"),
        BACK,
        QUIT,
    )
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *KEYS,
        *(Key(key, f"go({way})") for key, way in _COMPASS.items()),
        *(Key(str(hole), f"play({hole})") for hole in range(1, 10)),
    )

    def __init__(self) -> None:
        super().__init__("Course map")

    def body(self) -> ComposeResult:
        self._record = self.golfer.record()
        self._chosen = self._record.courses_open
        yield CanvasView(self._draw, id="map")

    def note(self) -> str:
        return str(self._terms())

    async def clicked(self, target: str) -> None:
        if not target.isdigit():
            await super().clicked(target)
        elif int(target) == self._chosen:
            self.action_play(None)
        else:
            self._chosen = int(target)
            self.redraw()

    def action_go(self, across: int, down: int) -> None:
        self._chosen = neighbour(self._chosen, across, down, self.size.width)
        self.redraw()

    def action_flip(self, setting: str) -> None:
        flip(self.golfer, setting)
        self.redraw()

    def action_play(self, hole: int | None) -> None:
        self.play(lambda: self.golfer.start(course=self._chosen, hole=hole))

    def _terms(self) -> Terms:
        return Terms(GOLF, self.golfer.settings.course_rules, self.golfer.settings.tour)

    def _draw(self, width: int, height: int) -> Canvas:
        canvas, stops = (
            Canvas(width, height, self.host.palette),
            course_stops(self._record, self._terms()),
        )
        stop = stops[self._chosen - 1]
        about = f"{stop.number}. {stop.name}: {stop_in_words(stop)}."
        lines = textwrap.wrap(about, max(width - 2, 9))[:2]
        top = height - (2 if width >= _ROOM_FOR_ONE_LINE else 3 if width >= _ROOM_FOR_STARS else 4)
        draw_map(canvas, Box(0, 0, width, top), stops, self._chosen)
        for y, line in enumerate(lines, top):
            canvas.write(1, y, line, "gold", bold=True)
        canvas.write(len(about) + 2 if top == height - 2 else 1, height - 2, _HINT, "felt_faint")
        best = self._record.course(stop.number, self._terms())
        x = 1
        for hole, stars in enumerate(best.stars if best else (0,) * 9, 1):
            end = canvas.write(x, height - 1, f"{hole}:", "felt_ink")
            end = canvas.write(
                end, height - 1, star_row(stars) if width >= _ROOM_FOR_STARS else str(stars), "gold"
            )
            canvas.add_target(Box(x, height - 1, end - x, 1), f"play({hole})")
            x = end + (2 if width >= 66 else 1)
        return canvas
