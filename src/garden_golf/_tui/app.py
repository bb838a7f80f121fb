"""The application: the table is at the bottom, and every other screen lies on it."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar

from rich.console import RenderableType
from rich.segment import Segment
from textual.app import App, SuspendNotSupported
from textual.binding import BindingType
from textual.color import Color
from textual.driver import Driver
from textual.filter import LineFilter
from textual.reactive import Reactive
from textual.screen import Screen

from garden_golf._game.golfer import Golfer
from garden_golf._screens import screen as game
from garden_golf._screens.play import PlayScreen
from garden_golf._support.errors import GardenGolfError
from garden_golf._support.platform import on_stop_signals, suspend_job
from garden_golf._terminal.ascii import can_show_suits, to_ascii
from garden_golf._terminal.palette import Palette
from garden_golf._tui.base import Draft
from garden_golf._tui.driver import leave_with_the_terminal, skip_bad_bytes
from garden_golf._tui.keys import Key, bindings
from garden_golf._tui.table_screen import TableScreen
from garden_golf._words.wording import PICTURED

INTERRUPTED = 130


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]


class GolfApp(App[None]):
    """Screens other than the table are imported when first shown, so that the game opens sooner.

    With `first`, the app is only the screen which that opens, and ends with it.
    """

    TITLE = "Garden Golf"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        Key("ctrl+c", "interrupt"), Key("ctrl+z", "suspend_process")
    )
    # Choosing it later would have the styles parsed twice before the first frame.
    theme = Reactive("ansi-dark", init=False)

    def __init__(self, golfer: Golfer, first: game.Opener | None = None) -> None:
        super().__init__(ansi_color=True)
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (76, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (22, "-tall")]
        self.golfer = golfer
        pick = "click it or press its key"
        self.context = game.Context(golfer, PICTURED, pick, "press space", game.PAGE_ONLY)
        self.draft = Draft()
        self._first = first
        self._ascii = AsciiFilter()
        self._has_suits = can_show_suits(getattr(sys.__stdout__, "encoding", None))

    @property
    def palette(self) -> Palette:
        settings = self.golfer.settings
        return Palette.for_terminal(
            self.console.color_system,
            self.no_color,
            settings.four_colours,
            self._uses_ascii(),
            settings.own_background,
        )

    def get_default_screen(self) -> Screen[Any]:
        return Screen() if self._first else TableScreen(PlayScreen(self.context))

    def get_driver_class(self) -> type[Driver]:
        driver = super().get_driver_class()
        skip_bad_bytes(driver)
        return driver

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self._uses_ascii() else filters

    def panic(self, *renderables: RenderableType) -> None:
        """Textual would end with status 0 when the fault is in one of its own threads."""
        self._return_code = self._return_code or 1
        super().panic(*renderables)

    def on_mount(self) -> None:
        if not self.is_headless:
            on_stop_signals(asyncio.get_running_loop(), self.action_interrupt)
            leave_with_the_terminal(self.golfer.close)
        if self._first:
            from garden_golf._tui.drawers import drawer_for

            self.push_screen(drawer_for(self._first(self.context)))
        elif self.golfer.scorecard.closed:
            self.open("home")

    def open(self, route: str) -> None:
        if route in ("play", "home"):
            while len(self.screen_stack) > 1:
                self.pop_screen()
        if route == "play":
            if isinstance(table := self.screen, TableScreen):
                table.link.refresh()  # at once, for the keys that have been typed ahead
        elif route == "build":
            from garden_golf._tui.builder_screen import BuilderScreen

            self.push_screen(BuilderScreen())
        else:
            if route.startswith("card") and len(self.screen_stack) == 1:
                self.action_leave_table()  # The round is over, so the card leads back there.
            self._push(route)

    def go_back(self) -> None:
        if self._first and len(self.screen_stack) <= 2:
            self.exit()
        else:
            self.pop_screen()

    def action_interrupt(self) -> None:
        self.exit(return_code=INTERRUPTED)

    def action_suspend_process(self) -> None:
        """Textual would stop only this process, and leave `make` holding the terminal."""
        with suppress(SuspendNotSupported), self.suspend():
            suspend_job()

    def action_leave_table(self) -> None:
        self.open("home")
        if self.draft.trial == self.golfer.scorecard.id:
            self.open("build")

    def _push(self, route: str) -> None:
        from garden_golf._screens.routes import open_screen
        from garden_golf._tui.drawers import drawer_for

        try:
            self.push_screen(drawer_for(open_screen(self.context, route)))
        except GardenGolfError as error:
            self.notify(PICTURED.error(error), severity="warning", markup=False)

    def _uses_ascii(self) -> bool:
        return self.golfer.settings.ascii or not self._has_suits
