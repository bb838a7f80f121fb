"""Screens with a heading, a body and a row of buttons."""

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
from garden_golf._terminal.bars import Button, draw_buttons, draw_heading
from garden_golf._terminal.canvas import Canvas
from garden_golf._tui.base import CanvasView, GolfScreen, keys
from garden_golf._words.sentences import sentence

BACK = Button("esc", "back", "back")


class Framed(GolfScreen):
    DEFAULT_CSS = """
    Framed VerticalScroll { height: 1fr; scrollbar-size-vertical: 1; align-horizontal: center; }
    Framed .body { max-width: 100; padding: 1 1 0 1; }
    Framed .remark { padding: 0 2; text-style: bold; }
    Framed OptionList, Framed OptionList:focus { height: 1fr; border: none; padding: 1 2; }
    Framed OptionList > .option-list--option-highlighted,
    Framed OptionList:focus > .option-list--option-highlighted {
        color: ansi_black; background: ansi_green; text-style: none;
    }
    Framed Input, Framed Input:focus { margin: 1 2; border: round ansi_green; }
    Framed Input > .input--cursor {
        color: ansi_default; background: ansi_default; text-style: reverse;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = keys({"escape": "back"})

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading
        self.remark = Static(classes="remark")
        self.bar = CanvasView(self._draw_bar, 1)

    def compose(self) -> ComposeResult:
        yield CanvasView(self._draw_heading, 1)
        yield from self.body()
        yield self.remark
        yield self.bar

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def buttons(self) -> tuple[Button, ...]:
        return (BACK,)

    def say(self, text: str) -> None:
        self.remark.update(Text(text))

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except GardenGolfError as error:
            self.say(sentence(str(error)) if ": " not in str(error) else str(error))

    def _draw_heading(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.host.palette)
        draw_heading(canvas, self.heading)
        return canvas

    def _draw_bar(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.host.palette)
        draw_buttons(canvas, self.buttons())
        return canvas


class Page(Framed):
    """Something to read."""

    BINDINGS: ClassVar[list[BindingType]] = keys({"q,enter,question_mark": "back"})

    def __init__(self, heading: str, content: RenderableType) -> None:
        super().__init__(heading)
        self.content = Static(content, classes="body")

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield self.content

    def buttons(self) -> tuple[Button, ...]:
        return (Button("↑↓", "scroll", "page_down"), BACK)

    def action_page_down(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)


@dataclass(frozen=True)
class Entry:
    label: str
    choose: Callable[[], object]


class Menu(Framed):
    """Choices. They are listed afresh after each one, so a switch shows its new state."""

    BINDINGS: ClassVar[list[BindingType]] = keys({"q": "app.quit", "space": "choose"})

    def __init__(self, heading: str) -> None:
        super().__init__(heading)
        self.options = OptionList()
        self._entries: list[Entry | None] = []

    def entries(self) -> list[Entry | None]:
        """None leaves a gap."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self.options

    def buttons(self) -> tuple[Button, ...]:
        return (Button("enter", "choose", "choose"), BACK, Button("q", "quit", "app.quit"))

    def on_screen_resume(self) -> None:
        self.list_entries()

    def list_entries(self) -> None:
        chosen = self.options.highlighted or 0
        self._entries = self.entries()
        self.options.set_options(" " for _ in self._entries)
        for index, entry in enumerate(self._entries):
            if entry is None:
                self.options.disable_option_at_index(index)
        chosen = min(chosen, len(self._entries) - 1)
        self.options.highlighted = chosen if self._entries[chosen] else 0
        self._label_entries()
        if notices := self.host.progress.take_notices():
            self.say(" ".join(notices))

    def _label_entries(self) -> None:
        for index, entry in enumerate(self._entries):
            mark = "►" if index == self.options.highlighted else " "
            label = Text(f"{mark} {entry.label if entry else ''}")
            self.options.replace_option_prompt_at_index(index, label)

    def on_option_list_option_highlighted(self) -> None:
        self._label_entries()

    def action_choose(self) -> None:
        self.options.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.app.screen is self and (entry := self._entries[event.option_index]):
            self.attempt(entry.choose)
        if self.app.screen is self:
            self.list_entries()


class Question(Framed):
    """Asks for a line of text until `use` takes it without complaint."""

    def __init__(self, heading: str, question: str, use: Callable[[str], object]) -> None:
        super().__init__(heading)
        self._question, self._use = question, use

    def body(self) -> ComposeResult:
        yield Static(Text(self._question), classes="body")
        yield Input(max_length=1000)

    def on_mount(self) -> None:
        self.bar.styles.dock = "bottom"

    def buttons(self) -> tuple[Button, ...]:
        return (Button("enter", "open", "answer"), BACK)

    def on_input_changed(self) -> None:
        self.say("")

    def on_input_submitted(self) -> None:
        self.action_answer()

    def action_answer(self) -> None:
        self.attempt(lambda: self._use(self.query_one(Input).value.strip()))
