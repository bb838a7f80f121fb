"""The page behind `?`."""

from collections.abc import Iterable

from rich.console import Group
from rich.table import Table
from rich.text import Text

from garden_golf._model.layout import rows_of
from garden_golf._model.view import View
from garden_golf._tui.keys import Key
from garden_golf._tui.pages import Page
from garden_golf._words.rounds import LEGEND
from garden_golf._words.table import how_to_play


def help_page(view: View, keys: Iterable[Key]) -> Page:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold green", no_wrap=True)
    table.add_row("1 2 … a b …", "play the card above that key, or click it")
    table.add_row("arrows, enter", "choose a card, and play it")
    for key in keys:
        if key.help:
            table.add_row(", ".join(key.names), key.help)
    scoring = (
        "Each card left is a stroke. Par is the best possible score plus two; beat it for three "
        "stars. Cards that fit have a double border."
    )
    notes = [
        "Hints and peeks mark the hole as helped. With a hint, a card that is likely to be left "
        "at the end is shaded and has a !.",
        f"On the card: {LEGEND}",
    ]
    if not view.layout.columns:
        front = rows_of(view.layout)[-1]
        notes.append(
            f"`solve` and the plain game name places: keys 1 to 0 begin as places {front[0]} to "
            f"{front[-1]}, and pass to the cards behind."
        )
    content = Group(Text(f"{how_to_play(view)} {scoring}\n"), table, Text("\n".join(["", *notes])))
    return Page("How to play", content)
