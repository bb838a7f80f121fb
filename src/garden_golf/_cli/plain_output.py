"""What the plain game prints of each kind of screen."""

from collections.abc import Iterator
from typing import Any

from garden_golf._cli.output import print_lines, show
from garden_golf._game.scorecard import Scorecard
from garden_golf._game.study import Study
from garden_golf._screens.values import Entry, Shown, Standing, Summary, Table
from garden_golf._terminal.entries import entry_line
from garden_golf._words import table as words
from garden_golf._words.holes import aim_in_words
from garden_golf._words.review import MARK_SYMBOLS
from garden_golf._words.rounds import card_in_words
from garden_golf._words.wording import PLAIN

_ARROWS = {"left": "<", "right": ">"}


def entries_of(shown: Shown[Any]) -> list[Entry]:
    return [entry for group in shown.entries for entry in group]


def key_for(offer_key: str) -> str:
    return _ARROWS.get(offer_key, offer_key) or "z"


def choices_in_words(shown: Shown[Any]) -> str:
    offers = [offer for offer in shown.offers if offer.rank != "hidden" and offer.enabled]
    parts = [f"{key_for(offer.key)} {offer.label[0].lower()}{offer.label[1:]}" for offer in offers]
    if not isinstance(shown.body, Table):
        parts = [*["a number to choose"] * bool(entries_of(shown)), *parts, "z back", "q quit"]
    return f"Type {', '.join(parts)}."


def heading_of(shown: Shown[Any]) -> str:
    """It is printed whenever it changes."""
    panel = shown.body.panel if isinstance(shown.body, Table) else None
    if isinstance(panel, Scorecard):
        hole = f"{shown.detail or 'Hole 1 of 1'}: {panel.hole.name}. {aim_in_words(panel.hole)}."
        return f"\n{hole}"
    if isinstance(panel, Study):
        grades = [MARK_SYMBOLS[mark] for mark in panel.marks]
        grades.insert(panel.index, "►")
        return f"\n{shown.detail}. {''.join(grades)}"
    return f"\n{title_of(shown)}"


def title_of(shown: Shown[Any]) -> str:
    return f"{shown.title} ({', '.join(shown.notes)})" if shown.notes else shown.title


def print_table(table: Table, brief: bool = False) -> None:
    view = table.view
    lines = [words.free_in_words(view)] if brief else words.table_in_words(view)
    lines.append(words.standing_in_words(view, len(table.run), table.mark_fits))
    if table.show_unseen and (unseen := words.unseen_in_words(view, PLAIN)):
        lines.append(f"{unseen}.")
    print_lines([*lines, *table.lesson[:1]])


def print_page(shown: Shown[Any]) -> None:
    """Of a screen that has no table."""
    if isinstance(shown.body, Standing):
        print_record(shown.body)
    elif isinstance(shown.body, Summary):
        print_lines(list(_card_lines(shown.body)))
    elif shown.route == "guide":
        from garden_golf._terminal.guide_page import guide_page

        show(guide_page("Choose one below for a position to try."))
    numbered = enumerate(entries_of(shown), 1)
    lines = [f"{number}. {entry_line(entry)}" for number, entry in numbered]
    print_lines([*lines, choices_in_words(shown)])


def print_record(standing: Standing) -> None:
    from garden_golf._terminal.stats_page import stats_page

    show(stats_page(*standing))


def _card_lines(summary: Summary) -> Iterator[str]:
    yield from (*card_in_words(summary.card), *summary.earned, *summary.split, "", summary.share)
    if summary.code:
        yield f"Challenge a friend: garden-golf play --code {summary.code}"
    yield ""
