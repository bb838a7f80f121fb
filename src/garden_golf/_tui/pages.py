"""Screens with a heading, a body and a row of buttons."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Input, OptionList, Static

from garden_golf._support.errors import GardenGolfError
from garden_golf._terminal.bars import draw_buttons, draw_heading
from garden_golf._terminal.canvas import Canvas
from garden_golf._tui.base import CanvasView, GolfScreen
from garden_golf._tui.keys import BACK, QUIT, Key, bindings, buttons
from garden_golf._words.wording import PLAIN

_WARNING_SECONDS = 15


class Framed(GolfScreen):
    """`KEYS` are the buttons along the bottom."""

    KEYS: ClassVar[tuple[Key, ...]] = (BACK,)
    BINDINGS: ClassVar[list[BindingType]] = bindings(*KEYS)

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading
        self.remark = Static(classes="remark")
        self.remark.display = False

    def compose(self) -> ComposeResult:
        yield CanvasView(self._draw_heading, id="heading", classes="bar")
        yield from self.body()
        yield self.remark
        yield CanvasView(self._draw_buttons, id="buttons", classes="bar")

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def note(self) -> str:
        """For the right of the heading."""
        return ""

    def say(self, text: str) -> None:
        self.remark.update(Text(text))
        self.remark.display = bool(text)

    def redraw(self) -> None:
        for picture in self.query(CanvasView):
            picture.redraw()

    def attempt(self, action: Callable[[], object]) -> None:
        """An error stays on this screen, and a warning follows the player to the next."""
        with warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught:
            try:
                action()
            except GardenGolfError as error:
                self.say(PLAIN.error(error))
        for warning in caught:
            text = str(warning.message)
            self.app.notify(text, severity="warning", timeout=_WARNING_SECONDS, markup=False)

    def play(self, start: Callable[[], object]) -> None:
        """Go to the table, if `start` gives the golfer a round."""

        def go() -> None:
            if start():
                self.host.show_round()

        self.attempt(go)

    def _draw_heading(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.host.palette)
        draw_heading(canvas, self.heading, note=self.note())
        return canvas

    def _draw_buttons(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.host.palette)
        draw_buttons(canvas, buttons(self.KEYS))
        return canvas


class Page(Framed):
    """Something to read."""

    KEYS: ClassVar[tuple[Key, ...]] = (
        Key("space", "page_down", "more"),
        Key("escape,q,enter,question_mark", "back", "back"),
    )
    BINDINGS: ClassVar[list[BindingType]] = bindings(*KEYS)

    def __init__(self, heading: str, content: RenderableType) -> None:
        super().__init__(heading)
        self.content = Static(content, classes="body")

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield self.content

    def action_page_down(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)


@dataclass(frozen=True)
class Entry:
    label: str
    choose: Callable[[], object]


class Menu(Framed):
    """Choices. They are listed afresh after each one, so a switch shows its new state."""

    KEYS: ClassVar[tuple[Key, ...]] = (Key("enter,space", "choose", "choose"), BACK, QUIT)
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *KEYS, Key("pagedown", "leap(1)"), Key("pageup", "leap(-1)")
    )

    def __init__(self, heading: str) -> None:
        super().__init__(heading)
        self.options = OptionList()
        self._entries: list[Entry] = []

    def entries(self) -> list[Entry | None]:
        """None is a line between groups."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self.options

    def on_screen_resume(self) -> None:
        self.list_entries()

    def list_entries(self) -> None:
        chosen, entries = self.options.highlighted or 0, self.entries()
        self._entries = [entry for entry in entries if entry]
        self.options.set_options(" " if entry else None for entry in entries)
        self.options.highlighted = min(chosen, len(self._entries) - 1) if self._entries else None
        self._label_entries()
        if notices := self.golfer.notices():
            self.say(" ".join(notices))

    def on_option_list_option_highlighted(self) -> None:
        self._label_entries()

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if self.app.screen is self and self.options.highlighted is not None:
            self.attempt(self._entries[self.options.highlighted].choose)
        if self.app.screen is self:
            self.list_entries()

    def action_leap(self, pages: int) -> None:
        """Textual's own paging fails in a list with no room."""
        if self._entries:
            wanted = (self.options.highlighted or 0) + pages * max(self.options.size.height, 1)
            self.options.highlighted = min(max(wanted, 0), len(self._entries) - 1)

    def _label_entries(self) -> None:
        for index, entry in enumerate(self._entries):
            mark = "►" if index == self.options.highlighted else " "
            self.options.replace_option_prompt_at_index(index, Text(f"{mark} {entry.label}"))


class Question(Framed):
    """Asks for a line of text until `use` takes it without complaint."""

    KEYS: ClassVar[tuple[Key, ...]] = (Key("enter", "answer", "done"), BACK)

    def __init__(
        self, heading: str, question: str, use: Callable[[str], object], value: str = ""
    ) -> None:
        super().__init__(heading)
        self._question, self._use, self._value = question, use, value

    def body(self) -> ComposeResult:
        yield Static(Text(self._question), classes="body")
        yield Input(self._value, max_length=20_000)

    def on_input_changed(self) -> None:
        self.say("")

    def on_input_submitted(self) -> None:
        self.action_answer()

    def action_answer(self) -> None:
        def use() -> None:
            self._use(self.query_one(Input).value.strip())
            self.action_back()

        self.attempt(use)
