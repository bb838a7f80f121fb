"""The in-game guide."""

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from garden_golf._model.position import Position
from garden_golf._terminal.scorecard import LEGEND
from garden_golf._words.sentences import how_to_play

_SECTIONS = {
    "The game": (
        "Seven columns of five cards lie face up. One card starts the pile, and sixteen wait face "
        "down in the stock.",
        "Move a column's front card to the pile when it is one rank above or below the pile's top "
        "card. Suits do not matter, and a run may turn round: 7 8 9 8 7. Or draw the next card of "
        "the stock, which you go through once. The hole ends when the table is clear, or when the "
        "stock is out and nothing fits.",
    ),
    "Rule sets": (
        "Classic: nothing goes on a King, and only a Two on an Ace.",
        "Queens: as Classic, but a Queen may go on a King.",
        "Wrap, or Putt-Putt: Kings and Aces go on each other too.",
        "One-way: Kings go only on Aces, and Aces only on Twos.",
        "With must-play you may draw only when nothing fits. Without the stock bonus a cleared "
        "table scores 0. Under Tour rules each undo adds a stroke, and a restart one a move.",
    ),
    "Scoring": (
        "Low is good. Each card left on the table is a stroke. Clear it for a hole in one, and "
        "take off a stroke for each card still in the stock.",
        "The solver sees every card and finds the best score there is. Par is that plus two. Under "
        "par earns three stars and a (circle), par two stars, over par one star and a [box]. Match "
        "the solver for a ((double circle)).",
        "A hole finished after a hint, a peek, its review or the solver's line counts, and is "
        "marked with an h. The club player is a program that plays sensibly and sometimes slips.",
    ),
    "Courses": (
        "Thirty courses of nine holes lead from the Window Box to the Secret Garden. Finishing one "
        "opens the next; until then it plays as practice. The daily course is the same for all "
        "and changes at midnight in Singapore. On all of these you can beat par without "
        "drawing past a card that fits.",
    ),
    "The family": (
        "TriPeaks: three peaks of cards that turn up as they come free, with a stock of 23.",
        "Black Hole: seventeen fans of three round the Ace of spades, and no stock.",
        "All in a Row: thirteen columns of four and no stock; start with any front card.",
    ),
    "Tips": (
        "With two cards to choose from, follow each in your head. The longer run usually wins.",
        "Dig at the tall columns: an empty one is worth nothing in itself.",
        "In Classic a King stops you dead, so leave it for the end of a run.",
        "Watch the stock's count. The last few draws are the dearest.",
        "You need not play what fits. A card kept back can bridge a longer run later.",
    ),
    "History": (
        'Games of Patience, which "Tarbart" wrote for De La Rue in 1905, has a game with the same '
        "aim called One Foundation, and David Parlett gives that as another name for Golf. Nobody "
        "knows who first called it Golf, but the reason is plain: the low score wins.",
    ),
}


_KEYS = {
    "1 2 … a b …": "play the card above that key, or click it",
    "space, d": "draw, or click the stock, where there is one",
    "arrows, Enter": "choose a card, and play it",
    "u  r  x": "undo, redo, restart the hole",
    "h": "hint: the caddie's advice, who sees only what you see",
    "p": "peek: is par, or a clear, still possible?",
    "n": "next hole",
    "v  s  w": "after a hole: review it, watch the solver, watch the caddie",
    "m, Esc": "the clubhouse: courses, the daily, your record, guide, settings",
    "q": "quit; every move is already saved",
}


def keys_page(position: Position) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold green", no_wrap=True)
    for key, meaning in _KEYS.items():
        table.add_row(key, meaning)
    scoring = (
        "Each card left is a stroke. Par is the best possible score plus two; beat it for three "
        "stars. Cards that fit have a double border."
    )
    notes = "Hints and peeks mark the hole as helped. The club player is a program."
    return Group(
        Text(f"{how_to_play(position)} {scoring}\n"),
        table,
        Text(f"\n{notes}\nOn the card: {LEGEND}"),
    )


def guide_page() -> RenderableType:
    parts: list[RenderableType] = []
    for heading, paragraphs in _SECTIONS.items():
        parts += [
            Text(heading, "bold green"),
            Padding(Text("\n".join(paragraphs)), (0, 0, 1, 2), expand=False),
        ]
    return Group(*parts)
