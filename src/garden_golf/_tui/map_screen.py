"""Choosing a course, or one of its holes, on the map."""

import textwrap
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from garden_golf._screens.values import Action, Trail
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.garden_map import draw_map, neighbour
from garden_golf._tui.base import CanvasView
from garden_golf._tui.keys import Key, bindings
from garden_golf._tui.rooms import Room
from garden_golf._words.record import stop_in_words
from garden_golf._words.wording import star_row

_COMPASS = {"left": "-1, 0", "right": "1, 0", "up": "0, -1", "down": "0, 1"}
_HINT = "Keys 1-9 play one hole for its stars."
_ROOM_FOR_STARS, _ROOM_FOR_ONE_LINE = 56, 96  # columns


class MapScreen(Room[Trail]):
    KEYS = (Key("enter", "key('enter')", "play"),)
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *KEYS,
        *(Key(key, f"go({way})") for key, way in _COMPASS.items()),
        *(Key(str(hole), f"play({hole})") for hole in range(1, 10)),
    )

    @property
    def _chosen(self) -> int:
        return self.link.shown.body.chosen.number

    def body(self) -> ComposeResult:
        yield CanvasView(self._draw, id="map")

    async def clicked(self, target: str) -> None:
        if not target.isdigit():
            await super().clicked(target)
        else:
            self.link.act(Action("course" if int(target) == self._chosen else "seek", target))

    def action_go(self, across: int, down: int) -> None:
        self.link.act(Action("seek", str(neighbour(self._chosen, across, down, self.size.width))))

    def action_play(self, hole: int) -> None:
        self.link.act(Action("course", f"{self._chosen}/{hole}"))

    def _draw(self, width: int, height: int) -> Canvas:
        canvas, (stops, stop, most) = Canvas(width, height, self.host.palette), self.link.shown.body
        about = f"{stop.number}. {stop.name}: {stop_in_words(stop)}."
        lines = textwrap.wrap(about, max(width - 2, 9))[:2]
        top = height - (2 if width >= _ROOM_FOR_ONE_LINE else 3 if width >= _ROOM_FOR_STARS else 4)
        draw_map(canvas, Box(0, 0, width, top), list(stops), stop.number)
        for y, line in enumerate(lines, top):
            canvas.write(1, y, line, "gold", bold=True)
        canvas.write(len(about) + 2 if top == height - 2 else 1, height - 2, _HINT, "felt_faint")
        x = 1
        for hole, stars in enumerate(most, 1):
            end = canvas.write(x, height - 1, f"{hole}:", "felt_ink")
            end = canvas.write(
                end, height - 1, star_row(stars) if width >= _ROOM_FOR_STARS else str(stars), "gold"
            )
            canvas.add_target(Box(x, height - 1, end - x, 1), f"play({hole})")
            x = end + (2 if width >= 66 else 1)
        return canvas
