"""Keys are declared once. Their bindings and their buttons both come from that."""

import string
from collections.abc import Iterable
from typing import NamedTuple

from textual.binding import Binding, BindingType

from garden_golf._terminal.bars import Button

_SHOWN_AS = {
    "escape": "esc",
    "question_mark": "?",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


class Key(NamedTuple):
    """`keys` are Textual's names, with commas. One with a `label` gets a `Button`."""

    keys: str
    action: str
    label: str = ""
    short: str | None = None
    spare: bool = False

    @property
    def names(self) -> list[str]:
        return [_SHOWN_AS.get(key, key) for key in self.keys.split(",")]


BACK = Key("escape", "back", "back", short="")
QUIT = Key("q", "app.quit", "quit")
# What these do is up to the screen of the game that is shown.
LETTERS = [
    Key(key, f"key('{key}')") for key in string.ascii_lowercase + string.digits if key != "q"
]


def bindings(*keys: Key) -> list[BindingType]:
    """Priority bindings run in the order typed, even across a change of screen."""
    return [Binding(key.keys, key.action, priority=True) for key in keys]


def buttons(keys: Iterable[Key]) -> tuple[Button, ...]:
    return tuple(
        Button(key.names[0], key.label, key.action, key.short, key.spare)
        for key in keys
        if key.label
    )
