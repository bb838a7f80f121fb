"""Choosing a course on the map."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from garden_golf._courses.course_file import shipped_name
from garden_golf._game.clubhouse import Clubhouse
from garden_golf._game.records import Records
from garden_golf._game.round import Kind, describe_game
from garden_golf._model.position import deal
from garden_golf._terminal.bars import Button, draw_buttons, draw_heading
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.course_map import draw_map, neighbour
from garden_golf._tui.base import CanvasView, GolfScreen, keys
from garden_golf._words.sentences import against_par

_BUTTONS = (
    Button("enter", "play", "play"),
    Button("w", "Classic or Wrap", "switch('wrap_courses')"),
    Button("t", "Tour", "switch('tour')"),
    Button("esc", "back", "back"),
    Button("q", "quit", "app.quit"),
)


class MapScreen(GolfScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(
        {"escape" if button.key == "esc" else button.key: button.action for button in _BUTTONS}
        | {"left": "go(-1, 0)", "right": "go(1, 0)", "up": "go(0, -1)", "down": "go(0, 1)"}
    )

    def __init__(self, records: Records) -> None:
        super().__init__()
        self._records = records
        self._chosen = records.last_open_course()
        self.view = CanvasView(self._draw)

    def compose(self) -> ComposeResult:
        yield self.view

    async def clicked(self, target: str) -> None:
        if not target.isdigit():
            await super().clicked(target)
        elif int(target) == self._chosen:
            self.action_play()
        else:
            self._chosen = int(target)
            self.view.redraw()

    def action_go(self, across: int, down: int) -> None:
        self._chosen = neighbour(self._chosen, across, down)
        self.view.redraw()

    def action_switch(self, setting: str) -> None:
        self.host.progress.switch(setting)
        self.view.redraw()

    def action_play(self) -> None:
        progress = self.host.progress
        clubhouse = Clubhouse(progress, progress.settings.tour)
        self.host.open_round(clubhouse.course(self._chosen, progress.settings.course_rules))

    def _draw(self, width: int, height: int) -> Canvas:
        settings = self.host.progress.settings
        game = describe_game(deal(1, settings.course_rules), settings.tour)
        canvas = Canvas(width, height, self.host.palette)
        draw_heading(canvas, "Course map", " · an open course has its (number) ringed", game)
        draw_map(canvas, Box(0, 2, width, height - 4), self._records, game, self._chosen)
        canvas.write(1, height - 2, self._about_chosen(game), "gold", bold=True)
        draw_buttons(canvas, _BUTTONS)
        return canvas

    def _about_chosen(self, game: str) -> str:
        name = f"{self._chosen}. {shipped_name(self._chosen)}"
        if best := self._records.best_round(Kind.COURSE, str(self._chosen), game):
            return f"{name}: best round {against_par(best.over_par)}, {best.stars} of 27 stars."
        is_open = self._chosen <= self._records.last_open_course()
        return f"{name}: {'open' if is_open else 'not open yet, so it plays as practice'}."
