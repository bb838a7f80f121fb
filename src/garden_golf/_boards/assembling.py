"""The second half of reading a board: from its rows to a position."""

from collections import defaultdict

from garden_golf._boards.scanning import GONE, UNKNOWN, Row, Scan, ScanError
from garden_golf._boards.shapes import Shape
from garden_golf._model.cards import RANK_NAMES, Card, rest_of_pack
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position, all_cards
from garden_golf._model.rules import Rules


def stock_is_out(scan: Scan, layout: Layout) -> bool:
    """PySolFC leaves out an empty `Talon:`. Before any card is played that is an unknown stock."""
    if (
        scan.stock
        or scan.unseen
        or not scan.like_pysol
        or not layout.columns
        or not layout.stock_size
    ):
        return False
    return sum(len(row.cards) for row in scan.rows) < layout.places


def assemble(scan: Scan, shape: Shape, rules: Rules) -> Position:
    layout = shape.layout
    if scan.pile is None and layout.starts_pile:
        raise ScanError(
            "there is no `Foundations:` line to give the pile's top card, or `-` for none"
        )
    labelled = [*filter(None, [scan.stock, scan.pile, scan.unseen, scan.absent])]
    seen = _check_repeats([*scan.rows, *labelled])
    if not (scan.unseen or scan.absent):
        _fill_in_last_card([*shape.rows, *labelled], seen)
    _turn_first_card(scan, layout)
    table = _table(shape)
    pile = _refuse_marks(scan.pile or Row(0, []), "the pile")
    if scan.stock:
        marks = [card for card in scan.stock.cards if card is UNKNOWN]
        stock_unknown = 0 < len(marks) == len(scan.stock.cards)
    else:
        stock_unknown = bool(layout.stock_size)
    stock = [] if stock_unknown or not scan.stock else _refuse_marks(scan.stock, "this stock")
    unknown = [place for place, card in enumerate(table, 1) if card is UNKNOWN]
    unseen = _refuse_marks(scan.unseen, "`Unseen:`") if scan.unseen else []
    if stock_unknown or unknown or unseen:
        unseen = unseen if scan.unseen else rest_of_pack(seen)
        stock += _unknown_stock(scan, layout, unseen, len(unknown), stock_unknown)
    fill = iter(unseen)
    cards = [
        card if isinstance(card, Card) else next(fill) if card is UNKNOWN else None
        for card in table
    ]
    known = len(unseen) < 2
    only_stock = bool(stock) and not (known or stock_unknown)
    position = Position(layout, rules, tuple(cards), tuple(stock), tuple(pile), known, only_stock)
    for place in unknown:
        if place not in position.view.face_down:
            raise ScanError(f"place {place} is face up, so it cannot be `??`")
    if scan.absent:
        absent = _refuse_marks(scan.absent, "`Absent:`")
        if missing := rest_of_pack([*all_cards(position), *absent]):
            cause = f"{' '.join(map(str, missing))}: neither on the board nor absent"
            raise ScanError(cause, scan.absent.line)
    return position


def _fill_in_last_card(rows: list[Row], seen: list[Card]) -> None:
    """Beside 51 whole cards, a `??` or a card without its suit can only be the other one."""
    whole = seen if len(seen) == 51 else [card for card in seen if card.suit]
    if len(whole) != 51:
        return
    gaps = [
        (row, at)
        for row in rows
        for at, card in enumerate(row.cards)
        if card is UNKNOWN or (len(seen) == 52 and isinstance(card, Card) and not card.suit)
    ]
    if len(gaps) == 1:
        row, at = gaps[0]
        row.cards[at] = rest_of_pack(whole)[0]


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


def _check_repeats(rows: list[Row]) -> list[Card]:
    cards = [card for row in rows for card in row.cards if isinstance(card, Card)]
    if len({(card.rank, card.suit) for card in cards if card.suit}) == len(cards):
        return cards
    found = [
        (card, row.line)
        for row in sorted(rows, key=lambda row: row.line)
        for card in row.cards
        if isinstance(card, Card)
    ]
    first_line: dict[Card, int] = {}
    of_rank: dict[int, int] = defaultdict(int)
    for card, line in found:
        of_rank[card.rank] += 1
        if card.suit and card in first_line:
            also = "" if first_line[card] == line else f" (also on line {first_line[card]})"
            cause = f"{card} is there twice{also}"
        elif of_rank[card.rank] > 4:
            cause = f"{card} is a fifth {RANK_NAMES[card.rank - 1]}"
        else:
            first_line[card] = line
            continue
        missing = rest_of_pack(cards)
        if 0 < len(missing) <= 4:
            verb = "is" if len(missing) == 1 else "are"
            cause += f", and {' '.join(map(str, missing))} {verb} missing"
        raise ScanError(cause, line)
    return cards
