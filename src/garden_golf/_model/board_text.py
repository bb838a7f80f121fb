"""Writing board text. Whatever is written here reads back as the same game."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from garden_golf._model.cards import Card, rest_of_pack
from garden_golf._model.layout import TOLD_BY_SHAPE, Layout, named_like, text_rows
from garden_golf._model.notation import layout_text, rules_text

if TYPE_CHECKING:
    from garden_golf._model.view import View

_SUITED_FROM = 4  # cards; among fewer, one without a suit does not stand out


def board_text(
    view: "View",
    pile: Sequence[Card],
    stock: Sequence[Card] | None = None,
    table: Sequence[Card | None] | None = None,
) -> str:
    """Without `stock`, or a `table` that has the face-down cards, those are written as `??`.

    A line that other programs do not know is added only where the rest would mislead.
    """
    layout, named = view.layout, named_like(view.layout)
    cards = {place: card for place, card in enumerate(table or view.table, 1) if card}
    words = dict.fromkeys(view.face_down, "??") | {place: str(c) for place, c in cards.items()}
    talon = ["??"] if stock is None and view.stock_left else stock or []
    lines = [_line("Talon:", talon)] if layout.stock_size else []
    lines.append(_line("Foundations:", pile or ["-"]))
    for column in layout.columns:
        lines.append(" ".join(words[place] for place in column if place in words) or ":")
    for row in text_rows(layout):
        lines.append(" ".join(words.get(place, "--") for place in row))
    listed = [*cards.values(), *(stock or ()), *pile]
    unseen = _without(view.unseen, [*(stock or ()), *map(cards.get, view.face_down)])
    if unseen and unseen != cards_not_in(layout, listed):
        lines.append(_line("Unseen:", unseen))
    if view.set_aside or layout.aside_size:
        lines.append(f"Aside: {view.set_aside} unseen")
    listed += unseen
    if likely_slip(view, pile, listed):
        lines.append(_line("Absent:", cards_not_in(layout, listed)))
    if layout not in TOLD_BY_SHAPE:
        lines.append(f"Layout: {layout_text(layout)}")
    if not named or view.rules != named.rules:
        lines.append(f"Rules: {rules_text(view.rules)}")
    return "\n".join(lines)


def cards_not_in(layout: Layout, cards: Iterable[Card]) -> list[Card]:
    """The rest of the layout's packs and jokers."""
    return rest_of_pack(cards, layout.packs, layout.jokers)


def likely_slip(view: "View", pile: Sequence[Card], cards: list[Card]) -> str | None:
    """What suggests that a board with these `cards` has lost a card, or a suit, in the typing."""
    if len(cards) == view.layout.pack_size:
        return None
    bare = [card for card in cards if not card.suit]
    if len(bare) == 1 and len(cards) > _SUITED_FROM:
        return f"the {bare[0]} has no suit, where every other card has one"
    if len(cards) == view.layout.pack_size - 1:
        lost = cards_not_in(view.layout, cards)[0]
        if not _is_one_move_on(view, pile, lost):
            return f"{lost} is missing, and no move could have covered it"
    return None


def _is_one_move_on(view: "View", pile: Sequence[Card], covered: Card) -> bool:
    if len(pile) != 1 or (view.layout.ace_of_spades == "pile" and covered.rank != 1):
        return False
    return view.cards_left == view.layout.places or view.rules.fits(pile[0], covered)


def _without(cards: Sequence[Card], others: Sequence[Card | None]) -> list[Card]:
    rest = list(cards)
    for card in filter(None, others):
        rest.remove(card)
    return rest


def _line(label: str, cards: Sequence[object]) -> str:
    return " ".join([label, *map(str, cards)])
