"""The application: the table is at the bottom, and every other screen lies on it."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from rich.console import RenderableType
from rich.segment import Segment
from textual.app import App
from textual.binding import BindingType
from textual.color import Color
from textual.driver import Driver
from textual.filter import LineFilter
from textual.reactive import Reactive
from textual.screen import Screen

from garden_golf._analysis.review import Review
from garden_golf._game.golfer import Golfer
from garden_golf._game.records import HoleRecord
from garden_golf._game.scorecard import Scorecard
from garden_golf._scenery.choice import backdrop_for
from garden_golf._support.platform import on_stop_signals
from garden_golf._terminal.ascii import can_show_suits, to_ascii
from garden_golf._terminal.palette import Palette
from garden_golf._tui.base import Draft
from garden_golf._tui.driver import leave_with_the_terminal, skip_bad_bytes
from garden_golf._tui.keys import Key, bindings
from garden_golf._tui.play_screen import PlayScreen
from garden_golf._words.tips import Tip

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

    def __init__(self, golfer: Golfer, first: Callable[["GolfApp"], object] | None = None) -> None:
        super().__init__(ansi_color=True)
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (76, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (22, "-tall")]
        self.golfer = golfer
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
        return Screen() if self._first else PlayScreen()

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
            # After Ctrl-Z and `fg`, Textual would leave the screen blank.
            self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh(layout=True))
        if self._first:
            self._first(self)
        elif self.golfer.scorecard.closed:
            self.action_clubhouse()

    def go_back(self) -> None:
        if self._first and len(self.screen_stack) <= 2:
            self.exit()
        else:
            self.pop_screen()

    def show_round(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        if isinstance(table := self.screen_stack[0], PlayScreen):
            table.round_changed()

    def show_card(self, card: Scorecard) -> None:
        from garden_golf._tui.card_screen import CardScreen

        self.push_screen(CardScreen(card))

    def study(self, title: str, review: Review, record: HoleRecord | None) -> None:
        from garden_golf._tui.study_screen import StudyScreen, backdrop_of_record

        backdrop = backdrop_of_record(self.golfer, record) if record else backdrop_for(title, "", 1)
        self.push_screen(StudyScreen(title, backdrop, review))

    def practise(self, tip: Tip | None = None, rules: str | None = None) -> None:
        from garden_golf._tui.practice_screen import PracticeScreen

        self.push_screen(PracticeScreen(tip, rules))

    def action_interrupt(self) -> None:
        self.exit(return_code=INTERRUPTED)

    def action_clubhouse(self) -> None:
        from garden_golf._tui.clubhouse import ClubhouseMenu

        self.push_screen(ClubhouseMenu())

    def action_leave_table(self) -> None:
        self.action_clubhouse()
        if self.draft.trial == self.golfer.scorecard.id:
            from garden_golf._tui.builder_screen import BuilderScreen

            self.push_screen(BuilderScreen())

    def _uses_ascii(self) -> bool:
        return self.golfer.settings.ascii or not self._has_suits
