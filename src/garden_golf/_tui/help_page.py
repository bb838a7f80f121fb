"""The page behind `?`."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from garden_golf._model.view import View
from garden_golf._tui.pages import Page
from garden_golf._words.rounds import LEGEND
from garden_golf._words.table import how_to_play

_KEYS = {
    "1 2 … a b …": "play the card with that key, or click it",
    "arrows, enter": "choose a card, and play it",
    "space, d": "draw, or click the stock, where there is one",
    "u, r, x": "undo, redo, restart the hole",
    "h": "a hint from the caddie, who sees only what you see",
    "p": "peek at the stock: is par, or a clear, still possible?",
    "n, v": "after a hole: walk to the next; study it on the board",
    "s, w": "after a hole: the solver, or the caddie, shows you how",
    "m, esc": "the clubhouse: courses, the daily, practice and more",
    "q": "quit; every move is already saved",
}


def help_page(view: View) -> Page:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold green", no_wrap=True)
    for row in _KEYS.items():
        table.add_row(*row)
    scoring = (
        "Each card left is a stroke. Par is the best possible score plus two; beat it for three "
        "stars. Cards that fit have a double border."
    )
    notes = [
        "Hints and peeks mark the hole as helped. With a hint, ▲ is the best move and ✗ a worse "
        "one, and ◆ marks the other cards that the reason names.",
        f"On the card: {LEGEND}",
    ]
    if not view.layout.columns:
        notes.append(
            "A key passes to a card behind its own. `solve` and the plain game do not use keys: "
            "they number the places as they are dealt."
        )
    content = Group(Text(f"{how_to_play(view)} {scoring}\n"), table, Text("\n".join(["", *notes])))
    return Page("How to play", content)
