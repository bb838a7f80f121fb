"""The second half of reading a board: from its rows to a position."""

from collections import Counter

from garden_golf._boards.scanning import GONE, UNKNOWN, Row, Scan, ScanError
from garden_golf._boards.shapes import Shape
from garden_golf._model.board_text import cards_not_in
from garden_golf._model.cards import Card, one_too_many
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position, all_cards
from garden_golf._model.rules import Rules


def stock_is_out(scan: Scan, layout: Layout) -> bool:
    """PySolFC leaves out an empty `Talon:`. Before any card is played that is an unknown stock."""
    if scan.stock or scan.unseen or not (scan.like_pysol and layout.columns and layout.stock_size):
        return False
    return sum(len(row.cards) for row in scan.rows) < layout.places


def assemble(scan: Scan, shape: Shape, rules: Rules) -> Position:
    layout = shape.layout
    if scan.pile is None and layout.starts_pile:
        raise ScanError(
            "there is no `Foundations:` line to give the pile's top card, or `-` for none"
        )
    labelled = [*filter(None, [scan.stock, scan.pile, scan.unseen, scan.absent, scan.aside])]
    seen = _check_repeats([*scan.rows, *labelled], layout)
    if not (scan.unseen or scan.absent or scan.aside or layout.aside_size):
        _fill_in_last_card([*shape.rows, *labelled], seen, layout)
    _turn_first_card(scan, layout)
    table = _table(shape)
    pile = _refuse_marks(scan.pile or Row(0, []), "the pile")
    if scan.stock:
        marks = [card for card in scan.stock.cards if card is UNKNOWN]
        stock_unknown = 0 < len(marks) == len(scan.stock.cards)
    else:
        stock_unknown = bool(layout.stock_size)
    stock = [] if stock_unknown or not scan.stock else _refuse_marks(scan.stock, "this stock")
    if scan.stock and len(stock) > layout.stock_size and layout.aside_size:
        cause = f"the stock has {len(stock)} cards where {layout.title} has {layout.stock_size}"
        raise ScanError(f"{cause}; the pile's first card is not one of them", scan.stock.line)
    unknown = [place for place, card in enumerate(table, 1) if card is UNKNOWN]
    is_hidden = stock_unknown or bool(unknown)
    unseen: list[Card] = []
    if scan.unseen:
        unseen = _refuse_marks(scan.unseen, "`Unseen:`")
    elif is_hidden or scan.aside or layout.aside_size:
        unseen = cards_not_in(layout, seen)
    aside, count = _set_aside(scan, layout, len(unseen), is_hidden)
    if count:
        unseen, aside = unseen[:-count], unseen[-count:]
    if not (is_hidden or scan.unseen):
        unseen = []
    stock += _unknown_stock(scan, layout, unseen, len(unknown), stock_unknown)
    fill = iter(unseen)
    cards = [
        card if isinstance(card, Card) else next(fill) if card is UNKNOWN else None
        for card in table
    ]
    known = not unseen or len(unseen) + count < 2
    only_stock = bool(stock) and not (known or stock_unknown)
    parts = (tuple(cards), tuple(stock), tuple(pile))
    position = Position(layout, rules, *parts, known, only_stock, tuple(aside))
    for place in unknown:
        if place not in position.view.face_down:
            raise ScanError(f"place {place} is face up, so it cannot be `??`")
    if scan.absent:
        absent = _refuse_marks(scan.absent, "`Absent:`")
        if missing := cards_not_in(layout, [*all_cards(position), *absent]):
            cause = f"{' '.join(map(str, missing))}: neither on the board nor absent"
            raise ScanError(cause, scan.absent.line)
    return position


def _set_aside(scan: Scan, layout: Layout, unseen: int, is_hidden: bool) -> tuple[list[Card], int]:
    """The cards that are listed as set aside, or else how many of the `unseen` are."""
    row, count = scan.aside, scan.aside_count
    if row and count is None and set(row.cards) != {UNKNOWN}:
        if row.cards and is_hidden:
            raise ScanError(
                "cards that are known not to be among the `??` are `Absent:`; "
                f"for those set aside unseen, write `Aside: {len(row.cards)} unseen`",
                row.line,
            )
        return _refuse_marks(row, "`Aside:`"), 0
    if count is None:
        count = len(row.cards) if row and len(row.cards) > 1 else layout.aside_size
    line = row.line if row else None
    if count > unseen:
        raise ScanError(f"{count} cards are set aside, but only {unseen} are left over", line)
    if 0 < count < unseen and not is_hidden:
        if row or scan.unseen:
            raise ScanError(
                f"{count} cards are set aside, but {unseen} are left over: list the whole pile "
                "after `Foundations:`, or the cards that have gone after `Absent:`",
                line,
            )
        scan.notes.append(
            f"which {count} cards are set aside cannot be worked out, so they were read as absent; "
            "for honest advice, list the whole pile after `Foundations:`"
        )
        return [], 0
    return [], count


def _fill_in_last_card(rows: list[Row], seen: list[Card], layout: Layout) -> None:
    """Beside all the other cards, a `??` or a card without its suit can only be the last one."""
    size = layout.pack_size
    whole = seen if len(seen) == size - 1 else [card for card in seen if card.suit]
    if len(whole) != size - 1:
        return
    gaps = [
        (row, at)
        for row in rows
        for at, card in enumerate(row.cards)
        if card is UNKNOWN or (len(seen) == size and isinstance(card, Card) and not card.suit)
    ]
    if len(gaps) == 1:
        row, at = gaps[0]
        row.cards[at] = cards_not_in(layout, whole)[0]


def _turn_first_card(scan: Scan, layout: Layout) -> None:
    """Some programs deal with an empty pile, and their first move can only be a draw."""
    if not layout.starts_pile or not scan.pile or scan.pile.cards:
        return
    if not scan.stock or len(scan.stock.cards) != layout.stock_size + 1:
        raise ScanError(
            f"with an empty pile, list all {layout.stock_size + 1} cards of the stock; "
            "or draw one, and give the pile's top card",
            scan.pile.line,
        )
    scan.pile.cards = [scan.stock.cards.pop(0)]
    scan.notes.append(f"the pile is empty, so draw {scan.pile.cards[0]} first: play starts there")


def _table(shape: Shape) -> list[Card | str]:
    layout = shape.layout
    if not layout.columns:
        return [card for row in shape.rows for card in row.cards or [GONE]]
    table: list[Card | str] = [GONE] * layout.places
    for row, places in zip(shape.rows, layout.columns, strict=True):
        for place, card in zip(places, row.cards, strict=False):
            if card is GONE or (card is UNKNOWN and not layout.face_down):
                cause = f"`{card}` cannot stand in a column, whose cards are all in view"
                raise ScanError(cause, row.line)
            table[place - 1] = card
    return table


def _refuse_marks(row: Row, where: str) -> list[Card]:
    cards = [card for card in row.cards if isinstance(card, Card)]
    if len(cards) < len(row.cards):
        mark = next(card for card in row.cards if isinstance(card, str))
        raise ScanError(f"`{mark}` cannot stand in {where}", row.line)
    return cards


def _unknown_stock(
    scan: Scan, layout: Layout, unseen: list[Card], face_down: int, stock_unknown: bool
) -> list[Card]:
    """The unseen cards beyond the first `face_down`, once it is sure that they are the stock."""
    line = scan.stock.line if scan.stock else None
    marks = len(scan.stock.cards) if scan.stock and stock_unknown else 0
    most = layout.stock_size if stock_unknown else 0
    count = len(unseen) - face_down
    if count < 0 or (marks > 1 and marks != count):
        raise ScanError(
            f"{len(unseen)} cards are not on the board, but there are {face_down + marks} `??`",
            line,
        )
    if count > most:
        missing = "" if scan.stock else "there is no `Talon:` line, and "
        raise ScanError(
            f"{missing}the unseen cards cannot be worked out: {count} are left over where the "
            f"stock holds at most {most}; list the stock, or the whole pile after `Foundations:`",
            line,
        )
    return unseen[face_down:]


def _check_repeats(rows: list[Row], layout: Layout) -> list[Card]:
    cards = [card for row in rows for card in row.cards if isinstance(card, Card)]
    faces = {(card.rank, card.suit) for card in cards if card.suit and not card.is_joker}
    if len(faces) == len(cards):
        return cards
    found = [
        (card, row.line)
        for row in sorted(rows, key=lambda row: row.line)
        for card in row.cards
        if isinstance(card, Card)
    ]
    first_line: dict[Card, int] = {}
    copies, of_rank = Counter[Card](), Counter[int]()
    for card, line in found:
        copies[card] += 1
        of_rank[card.rank] += 1
        first = first_line.setdefault(card, line)
        also = f" (also on line {first})" if first < line else ""
        if not (cause := _why_too_many(card, copies[card], of_rank[card.rank], layout, also)):
            continue
        missing = cards_not_in(layout, cards)
        if 0 < len(missing) <= 4:
            verb = "is" if len(missing) == 1 else "are"
            cause += f", and {' '.join(map(str, missing))} {verb} missing"
        raise ScanError(cause, line)
    return cards


def _why_too_many(card: Card, copies: int, of_rank: int, layout: Layout, also: str) -> str | None:
    if card.is_joker:
        cause = f"{card} is joker {copies}, and {layout.title} has {layout.jokers or 'none'}"
        return cause if copies > layout.jokers else None
    if card.suit and copies > layout.packs:
        return f"{card} is there {'twice' if copies == 2 else f'{copies} times'}{also}"
    if of_rank > 4 * layout.packs:
        return f"{card} is {one_too_many(card.rank, layout.packs)}"
    return None
