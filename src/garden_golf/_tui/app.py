"""The application: the table is always at the bottom, and every other screen lies on it."""

import asyncio
import signal
import sys
import threading
from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from textual.app import App
from textual.binding import BindingType
from textual.color import Color
from textual.filter import LineFilter

from garden_golf._game.records import Records
from garden_golf._game.round import Round
from garden_golf._game.store.progress import Progress
from garden_golf._terminal.ascii import can_show_suits, to_ascii
from garden_golf._terminal.palette import Palette
from garden_golf._tui.base import keys
from garden_golf._tui.play_screen import PlayScreen

INTERRUPTED = 130


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]


class GolfApp(App[None]):
    """Screens other than the table are imported when first shown, so that the game opens sooner."""

    TITLE = "Garden Golf"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = keys({"ctrl+c": "interrupt"})

    def __init__(self, progress: Progress, round_: Round) -> None:
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"
        self.progress = progress
        self.table = PlayScreen(round_)
        self._ascii = AsciiFilter()
        self._has_suits = can_show_suits(getattr(sys.__stdout__, "encoding", None))

    @property
    def palette(self) -> Palette:
        four_colours = self.progress.settings.four_colours
        return Palette.for_terminal(self.console.color_system, self.no_color, four_colours)

    def get_default_screen(self) -> PlayScreen:
        return self.table

    def get_line_filters(self) -> Sequence[LineFilter]:
        use_ascii = self.progress.settings.ascii or not self._has_suits
        return [*super().get_line_filters(), *[self._ascii] * use_ascii]

    def on_mount(self) -> None:
        if threading.current_thread() is threading.main_thread() and not self.is_headless:
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.action_interrupt)
        if self.table.round.closed:
            self.action_clubhouse()

    def open_round(self, round_: Round) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.table.show_round(round_)

    def action_interrupt(self) -> None:
        self.exit(return_code=INTERRUPTED)

    def action_clubhouse(self) -> None:
        from garden_golf._tui.menus import ClubhouseMenu

        self.push_screen(ClubhouseMenu())

    def action_help(self) -> None:
        from garden_golf._terminal.guide import keys_page
        from garden_golf._tui.pages import Page

        self.push_screen(Page("How to play", keys_page(self.table.round.position)))

    def action_round_card(self) -> None:
        from garden_golf._tui.card_screen import CardScreen
        from garden_golf._words.sentences import round_news

        round_ = self.table.round
        news = round_news(round_, Records(self.progress))
        self.action_clubhouse()
        self.push_screen(CardScreen(round_, self.palette, self.size.width, news))
