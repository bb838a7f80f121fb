"""The table in words, for screen readers and pipes. It shows only what a player can see."""

from garden_golf._model.layout import PEAK_ROWS, unit_of
from garden_golf._model.position import DRAW, Position
from garden_golf._terminal.table import free_places
from garden_golf._words.sentences import counted, move_in_words


def table_in_words(position: Position) -> list[str]:
    if position.layout._columns:
        unit = unit_of(position.layout).capitalize()
        return [
            f"{unit} {number}: {' '.join(map(str, column)) or 'empty'}"
            for number, column in enumerate(position.columns, 1)
        ]
    rows = [
        " ".join("??" if position._is_hidden(p) else str(position.table[p] or "--") for p in row)
        for row in PEAK_ROWS
    ]
    return [
        *(f"Row {number}: {row}" for number, row in enumerate(rows, 1)),
        free_in_words(position),
    ]


def free_in_words(position: Position) -> str:
    free = sorted(free_places(position).items(), key=lambda pair: int(pair[0]))
    return f"Free: {', '.join(f'{move} is {position.table[place]}' for move, place in free)}."


def standing_in_words(position: Position, run: int, mark_fits: bool) -> str:
    parts = [f"Pile: {position.top or 'empty'}."]
    if position.layout.stock_size:
        parts.append(f"Stock: {len(position.stock)}.")
    parts.append(f"{counted(position.cards_left, 'card')} left.")
    if run:
        parts.append(f"Run of {run}.")
    if mark_fits:
        fits = [move_in_words(position, move) for move in position.legal_moves() if move != DRAW]
        parts.append(f"Fits: {', '.join(fits)}." if fits else "Nothing fits: draw.")
    return " ".join(parts)
