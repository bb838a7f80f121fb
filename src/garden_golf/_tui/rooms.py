"""Screens of the game that have no table: lists to choose from, and pages to read."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar, Generic, TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList, Static

from garden_golf._scenery.choice import backdrop_for
from garden_golf._screens.screen import Screen
from garden_golf._screens.values import Action, Entry, Green, Standing
from garden_golf._support.errors import ArgumentError
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.entries import chosen, entry_line, prompt_for
from garden_golf._terminal.garden import draw_garden
from garden_golf._terminal.guide_page import guide_page
from garden_golf._terminal.stats_page import stats_page
from garden_golf._terminal.typed_files import answered
from garden_golf._tui.base import CanvasView
from garden_golf._tui.keys import BACK, LETTERS, QUIT, Key, bindings
from garden_golf._tui.link import Link
from garden_golf._tui.pages import Framed, Prompt

B = TypeVar("B")

_MORE = Key("space", "page_down", "more", spare=True)


class Room(Framed, Generic[B]):
    """`KEYS` are its own buttons. Those that the game offers come after them."""

    KEYS: ClassVar[tuple[Key, ...]] = ()
    BINDINGS: ClassVar[list[BindingType]] = bindings(*LETTERS, QUIT)

    def __init__(self, screen: Screen[B]) -> None:
        super().__init__("")
        self.link = Link(self, screen, self._changed)

    def on_mount(self) -> None:
        self.link.start()

    def on_screen_resume(self) -> None:
        self.link.refresh()

    def note(self) -> str:
        shown = self.link.shown
        return " · ".join(filter(None, [*shown.warnings, shown.detail, *shown.notes]))

    def keys(self) -> Iterable[Key]:
        return (*self.KEYS, *self.link.keys(), BACK, QUIT)

    def action_key(self, key: str) -> None:
        self.link.press(key)

    def action_back(self) -> None:
        if self.link.shown.question:
            self.link.act(Action("cancel"))
        else:
            super().action_back()

    def fill(self) -> None:
        """Bring the widgets up to date."""

    def garden_picture(
        self, width: int, height: int, green: Green, rolled: float, cheer: float = 0.0
    ) -> Canvas:
        canvas = Canvas(width, height, self.host.palette)
        draw_garden(canvas, Box(0, 0, width, height), *backdrop_for(*green), rolled, cheer)
        return canvas

    def _changed(self) -> None:
        self.heading = self.link.shown.title
        self.fill()
        self.say(" ".join(self.link.message))
        self.redraw()


class Menu(Room[B]):
    KEYS: ClassVar[tuple[Key, ...]] = (Key("enter,space", "choose", "choose"),)
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *KEYS,
        Key("down", "step(1)"),  # The list's own would be overtaken by a quick Enter.
        Key("up", "step(-1)"),
        Key("pagedown", "leap(1)"),
        Key("pageup", "leap(-1)"),
    )

    def __init__(self, screen: Screen[B]) -> None:
        super().__init__(screen)
        self.options = OptionList()

    @property
    def entries(self) -> list[Entry]:
        return [entry for group in self.link.shown.entries for entry in group]

    def body(self) -> ComposeResult:
        yield self.options

    def fill(self) -> None:
        before, groups = self.options.highlighted or 0, filter(None, self.link.shown.entries)
        lines = [line for group in groups for line in [None, *[" "] * len(group)]]
        self.options.set_options(lines[1:])  # None is a line between groups.
        self.options.highlighted = min(before, len(self.entries) - 1) if lines else None
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        for index, entry in enumerate(self.entries):
            mark = "►" if index == self.options.highlighted else " "
            line = Text(f"{mark} {entry_line(entry)}")
            if self.link.shown.body is None and entry.kind == "button":
                line.append(f"  {entry.tip}", "dim")
            self.options.replace_option_prompt_at_index(index, line)

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if self.app.screen is not self or self.options.highlighted is None:
            return
        entry = self.entries[self.options.highlighted]
        if self.link.shown.question:  # A second Enter is too easily pressed to mean yes.
            self.link.act(Action("cancel"))
        elif entry.kind in ("line", "file"):
            self.app.push_screen(Prompt(self.heading, prompt_for(entry), partial(self._use, entry)))
        else:
            self.link.act(chosen(entry))

    def action_step(self, step: int) -> None:
        if self.entries:
            self.options.highlighted = ((self.options.highlighted or 0) + step) % len(self.entries)

    def action_leap(self, pages: int) -> None:
        """Textual's own paging fails in a list with no room."""
        if self.entries:
            wanted = (self.options.highlighted or 0) + pages * max(self.options.size.height, 1)
            self.options.highlighted = min(max(wanted, 0), len(self.entries) - 1)

    def _use(self, entry: Entry, text: str) -> None:
        """A refusal stays with the prompt, so that what was typed can be mended."""
        self.link.act(answered(entry, text))
        if self.link.shown.is_refusal:
            raise ArgumentError(self.link.shown.said[-1].removesuffix("."))


class ClubhouseMenu(Menu[Green]):
    def body(self) -> ComposeResult:
        yield Horizontal(self.options, CanvasView(self._draw_garden, id="garden"))

    def _draw_garden(self, width: int, height: int) -> Canvas:
        return self.garden_picture(width, height, self.link.shown.body, rolled=0.6)


class Reading(Room[B]):
    KEYS: ClassVar[tuple[Key, ...]] = (_MORE,)
    BINDINGS: ClassVar[list[BindingType]] = bindings(_MORE)

    def __init__(self, screen: Screen[B]) -> None:
        super().__init__(screen)
        self.content = Static(classes="body")

    def body(self) -> ComposeResult:
        yield VerticalScroll(self.content)

    def page(self) -> RenderableType:
        raise NotImplementedError

    def fill(self) -> None:
        self.content.update(self.page())


class RecordPage(Reading[Standing]):
    def page(self) -> RenderableType:
        return stats_page(*self.link.shown.body)


class GuidePage(Reading[None]):
    KEYS = (Key("t", "tips", "try a tip"), _MORE)
    BINDINGS: ClassVar[list[BindingType]] = bindings(*KEYS)

    def page(self) -> RenderableType:
        return guide_page("Press t for a position to try for each.")

    def action_tips(self) -> None:
        self.host.open("tips")
