"""Blank lines, which PySolFC writes for empty columns and people write for room."""

from garden_golf._boards.scanning import Row, Scan
from garden_golf._model.cards import Card, rest_of_pack
from garden_golf._model.layout import Layout


def blanks_around(scan: Scan) -> tuple[list[int], list[int], list[int]]:
    """The blank lines from a label down to the first row, among the rows, and below the last."""
    labels = [row.line for row in (scan.stock, scan.pile) if row]
    blanks = set(scan.blank_lines)
    if not scan.rows:
        return _run(blanks, max(labels) + 1, 1) if labels else [], [], []
    first, last = scan.rows[0].line, scan.rows[-1].line
    above, below = _run(blanks, first - 1, -1)[::-1], _run(blanks, last + 1, 1)
    among = [line for line in scan.blank_lines if first < line < last]
    if scan.marks_columns or first - len(above) - 1 not in labels:
        return [], among, []
    return above, among, below


def _run(blanks: set[int], line: int, step: int) -> list[int]:
    run = []
    while line in blanks:
        run.append(line)
        line += step
    return run


def with_empty_columns(scan: Scan, blanks: list[int]) -> list[Row]:
    return sorted([*scan.rows, *(Row(line, []) for line in blanks)], key=lambda row: row.line)


def could_have_been_played(scan: Scan, layout: Layout) -> bool:
    """Do the cards that have left make few enough runs? If not, a column has been left out."""
    stock = scan.stock.cards if scan.stock else []
    in_play = [*stock, *(card for row in scan.rows for card in row.cards)]
    is_plain = layout.pack_size == 52 and not layout.aside_size
    if not is_plain or not all(isinstance(card, Card) for card in in_play):
        return True
    gone = {card.rank for card in rest_of_pack([c for c in in_play if isinstance(c, Card)])}
    runs = sum(rank % 13 + 1 not in gone for rank in gone)
    return runs <= 1 + layout.stock_size - len(stock)
