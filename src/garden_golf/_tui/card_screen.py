"""The full card at the end of a round."""

from itertools import count
from pathlib import Path
from textwrap import fill
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from garden_golf._game.coach import Split
from garden_golf._game.handicap import Handicap
from garden_golf._game.scorecard import Scorecard
from garden_golf._scenery.choice import backdrop_of
from garden_golf._support.reporting import Reporter
from garden_golf._support.textfile import name_of
from garden_golf._svg.scorecard import scorecard_svg
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.garden import draw_garden
from garden_golf._terminal.scorecard import card_height, card_width, draw_scorecard, holes_across
from garden_golf._tui.base import CanvasView
from garden_golf._tui.keys import QUIT, Key, bindings
from garden_golf._tui.pages import Page
from garden_golf._words import rounds
from garden_golf._words.record import course_stops, stop_in_words
from garden_golf._words.review import split_in_words

_FRAME, _FRAMES = 1 / 20, 40
_UNDER_WORDS = " " * 8  # of a line that starts with a figure


class CardScreen(Page):
    KEYS = (
        Key("n,m,escape,enter", "back", "onward"),
        Key("c", "copy_text", "copy to share", short="copy"),
        Key("k", "copy_code", "challenge code", short="code"),
        Key("s", "save", "save as SVG", short="save"),
        Key("space", "page_down", "more", spare=True),
        QUIT,
    )
    BINDINGS: ClassVar[list[BindingType]] = bindings(*KEYS)

    def __init__(self, card: Scorecard) -> None:
        super().__init__(f"Your card: {card.title}", "")
        self._card = card
        self._garden = CanvasView(self._draw_garden, id="garden")
        self._frame = 0
        self._split: Split | None = None
        self._sum: list[str] = ["The caddie is working out your skill and your luck…"]
        self._handicaps: tuple[Handicap, ...] = ()

    def body(self) -> ComposeResult:
        yield self._garden
        yield from super().body()

    def note(self) -> str:
        return " · ".join(rounds.round_notes(self._card))

    def on_mount(self) -> None:
        golfer, card = self.golfer, self._card

        def look_back(report: Reporter) -> tuple[Split | None, tuple[Handicap, ...]]:
            split = golfer.split(card, report) if card.closed else None
            return split, golfer.handicaps(progress=report)

        self._handicaps = golfer.handicaps(catch_up=False)
        self.think(look_back, self._looked_back, self.say)
        if golfer.settings.animation:
            self._timer = self.set_interval(_FRAME, self._next_frame)

    def on_resize(self) -> None:
        self.content.update(self._page())

    def action_copy_text(self) -> None:
        self.app.copy_to_clipboard(self._share_text())
        self.say("Copied, if your terminal allows it. `garden-golf stats --share` prints it too.")

    def action_copy_code(self) -> None:
        if code := self.golfer.code(self._card):
            self.app.copy_to_clipboard(code)
            self.say(f"Copied, if your terminal allows it:\n{code}")
        else:
            self.say("Only a round of numbered deals has a code.")

    def action_save(self) -> None:
        folder = self.golfer.folder or Path()
        path = next(p for n in count(1) if not (p := folder / f"scorecard-{n}.svg").exists())
        try:
            path.write_text(scorecard_svg(self._card), encoding="utf-8")
        except OSError as error:
            self.say(f"Cannot save the card: {error.strerror}.")
        else:
            self.say(f"Saved as {name_of(path)}")

    def _looked_back(self, found: tuple[Split | None, tuple[Handicap, ...]]) -> None:
        split, self._handicaps = found
        self._split = split
        self._sum = split_in_words(split, self._card.score) if split else []
        self.on_resize()

    def _share_text(self) -> str:
        return rounds.share_text(self._card, self.golfer.official(self._card))

    def _page(self) -> RenderableType:
        card, record = self._card, self.golfer.record()
        room = max(min(self.size.width, 100) - 3, 24)
        width = card_width(card, room)
        sections: list[RenderableType] = []
        for first in range(0, len(card.holes), holes_across(width)):
            canvas = Canvas(width, card_height(card, roomy=True), self.host.palette, "paper")
            draw_scorecard(canvas, Box(0, 0, width, canvas.height), card, first)
            sections.append(canvas)
        news = rounds.round_news(card, record, self._handicaps, self._split)
        if card.course:
            stop = course_stops(record, card.terms)[card.course - 1]
            if stop.stars:
                news.insert(0, f"{stop.name}: {stop_in_words(stop)}.")
        sections += [
            Text.assemble((rounds.total_in_words(card), "bold"), f"\n{' '.join(news)}".rstrip()),
            Text("\n".join(fill(line, room, subsequent_indent=_UNDER_WORDS) for line in self._sum)),
            Text.assemble(f"{self._share_text()}\n", (rounds.FLOWER_LEGEND, "dim")),
        ]
        return Group(*(Padding(section, (1, 0, 0, 0)) for section in sections if section))

    def _next_frame(self) -> None:
        self._frame += 1
        if self._frame >= _FRAMES:
            self._timer.stop()
        self._garden.redraw()

    def _draw_garden(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.host.palette)
        cheer = self._frame / _FRAMES if self._frame < _FRAMES else 0.0
        draw_garden(canvas, Box(0, 0, width, height), *backdrop_of(self._card), 1.1, cheer)
        return canvas
