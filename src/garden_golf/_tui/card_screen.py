"""The full card at the end of a round."""

from collections.abc import Iterable
from textwrap import fill
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from garden_golf._screens.screen import Screen
from garden_golf._screens.values import Keepsake, Summary
from garden_golf._svg.scorecard import scorecard_svg
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.scorecard import card_height, card_width, draw_scorecard, holes_across
from garden_golf._tui.base import CanvasView
from garden_golf._tui.keys import Key, bindings
from garden_golf._tui.rooms import Reading
from garden_golf._words.rounds import FLOWER_LEGEND
from garden_golf._words.table import IN_THE_CUP

_FRAME, _FRAMES = 1 / 20, 40
_UNDER_WORDS = " " * 8  # of a line that starts with a figure
_SAVE = Key("s", "save", "save", spare=True)
_REVIEW = Key("v", "review", "review")


class CardScreen(Reading[Summary]):
    BINDINGS: ClassVar[list[BindingType]] = bindings(_SAVE, _REVIEW, Key("n,enter", "onward"))

    def __init__(self, screen: Screen[Summary]) -> None:
        super().__init__(screen)
        self._garden = CanvasView(self._draw_garden, id="garden")
        self._frame = 0

    def body(self) -> ComposeResult:
        yield self._garden
        yield from super().body()

    def keys(self) -> Iterable[Key]:
        *offered, clubhouse = self.link.keys()
        return (*offered, _REVIEW, _SAVE, *self.KEYS, clubhouse._replace(label="menu", short=None))

    def on_mount(self) -> None:
        if self.golfer.settings.animation:
            self._timer = self.set_interval(_FRAME, self._next_frame)

    def on_resize(self) -> None:
        self.fill()

    def action_onward(self) -> None:
        if not self.link.press("n"):
            self.action_back()

    def action_review(self) -> None:
        (holes,) = self.link.shown.entries
        if len(holes) == 1:
            self.link.act(holes[0].action)
        else:
            self.host.open(f"{self.link.shown.route}/holes")

    def action_save(self) -> None:
        self.link.keep(Keepsake(scorecard_svg(self.link.shown.body.card), "scorecard.svg"))

    def page(self) -> RenderableType:
        summary = self.link.shown.body
        card, room = summary.card, max(min(self.size.width, 100) - 3, 24)
        width = card_width(card, room)
        sections: list[RenderableType] = []
        for first in range(0, len(card.holes), holes_across(width)):
            canvas = Canvas(width, card_height(card, roomy=True), self.host.palette, "paper")
            draw_scorecard(canvas, Box(0, 0, width, canvas.height), card, first)
            sections.append(canvas)
        split = (fill(line, room, subsequent_indent=_UNDER_WORDS) for line in summary.split)
        sections += [
            Text.assemble((summary.total, "bold"), f"\n{' '.join(summary.earned)}".rstrip()),
            Text("\n".join(split)),
            Text.assemble(f"{summary.share}\n", (FLOWER_LEGEND, "dim")),
        ]
        return Group(*(Padding(section, (1, 0, 0, 0)) for section in sections if section))

    def _next_frame(self) -> None:
        self._frame += 1
        if self._frame >= _FRAMES:
            self._timer.stop()
        self._garden.redraw()

    def _draw_garden(self, width: int, height: int) -> Canvas:
        cheer = self._frame / _FRAMES if self._frame < _FRAMES else 0.0
        return self.garden_picture(width, height, self.link.shown.body.green, IN_THE_CUP, cheer)
