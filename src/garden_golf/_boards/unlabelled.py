"""Boards without labels: a whole pack in dealing order, and TriPeaks as it lies."""

from garden_golf._boards.scanning import NEARLY_A_PACK, Row, Scan, ScanError
from garden_golf._boards.shapes import Shape, row_sizes
from garden_golf._model.board_text import cards_not_in
from garden_golf._model.cards import ACE_OF_SPADES, Card
from garden_golf._model.layout import GOLF, LAYOUTS, TRIPEAKS, Layout, text_rows

WHICH_GAME = f"say which game to deal with --layout ({', '.join(LAYOUTS)}, or such as 8x4)"

_PACK_SIZES = {layout.pack_size for layout in LAYOUTS.values()}


class PackError(ScanError):
    """A pack cannot be dealt."""


def take_pack(scan: Scan, layout: Layout | None) -> Row | None:
    """A board that is a whole pack: on one line, or on one for the table and one for the rest."""
    rows = [*scan.rows, *filter(None, [scan.stock])]
    sizes = [len(row.cards) for row in rows]
    is_bare = not scan.has_labels
    if layout and is_bare and sizes == [layout.places, layout.pack_size - layout.places]:
        # Without suits, these two lines are another program's, which begins with the front row.
        cards = rows[0].cards + rows[1].cards
        has_suits = all(isinstance(card, Card) and card.suit for card in cards)
        return Row(rows[0].line, cards) if has_suits else None
    if layout and is_bare and sizes == [_cards_in_play(layout)] != [layout.places]:
        return rows[0]
    if scan.pile or len(rows) != 1 or len(rows[0].cards) < NEARLY_A_PACK:
        return None
    is_the_table = layout and not layout.starts_pile and len(rows[0].cards) == layout.places
    return None if is_the_table and layout and len(row_sizes(layout)) == 1 else rows[0]


def _cards_in_play(layout: Layout) -> int:
    """A pack may be given without the cards that are set aside."""
    return layout.pack_size - layout.aside_size


def deal_pack(scan: Scan, pack: Row, layout: Layout | None) -> Shape:
    """Gives `scan` its rows, pile and stock."""
    cards = list(pack.cards)
    game = layout or GOLF
    sizes = (layout.pack_size, _cards_in_play(layout)) if layout else _PACK_SIZES
    if len(cards) not in sizes:
        missing = cards_not_in(game, [card for card in cards if isinstance(card, Card)])
        lacks = f" (it lacks {' '.join(map(str, missing))})" if missing else ""
        raise PackError(f"this pack has {len(cards)} cards, not {game.pack_size}{lacks}", pack.line)
    if layout is None:
        raise PackError(f"this is a whole pack: {WHICH_GAME}", pack.line)
    end = layout.places
    if layout.ace_of_spades == "pile" and cards[end] not in (ACE_OF_SPADES, Card(1)):
        if ACE_OF_SPADES not in cards:
            raise PackError(f"card {end + 1} must be the Ace that starts the pile", pack.line)
        cards.insert(end, cards.pop(cards.index(ACE_OF_SPADES)))
        scan.notes.append(f"AS was taken out of the pack to start the pile, as in {layout.title}")
    lines = layout.columns or text_rows(layout)
    scan.rows = [Row(pack.line, [cards[place - 1] for place in line]) for line in lines]
    scan.pile = Row(pack.line, cards[end : end + layout.starts_pile])
    rest = cards[end + layout.starts_pile :]
    scan.stock = Row(pack.line, rest[: layout.stock_size])
    if aside := rest[layout.stock_size :]:
        scan.aside = Row(pack.line, aside)
    return Shape(layout, scan.rows)


def label_peaks(scan: Scan) -> None:
    """Under TriPeaks' four rows, one card alone is the pile and the line after it is the stock."""
    sizes = tuple(len(row.cards) for row in scan.rows)
    if sizes[:5] == (*row_sizes(TRIPEAKS), 1) and len(sizes) <= 6:
        scan.pile = scan.rows[4]
        scan.stock = scan.rows[5] if len(sizes) == 6 else None
        del scan.rows[4:]
