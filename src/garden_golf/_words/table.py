"""The table in words, for screen readers and pipes. It shows only what a player can see."""

from garden_golf._model.layout import rows_of
from garden_golf._model.position import Position
from garden_golf._model.view import DRAW, View
from garden_golf._words.sentences import counted, move_in_words


def table_in_words(view: View) -> list[str]:
    layout = view.layout
    words = {place: str(card) for place, card in enumerate(view.table, 1) if card}
    words |= dict.fromkeys(view.face_down, "??")
    if layout.columns:
        return [
            f"{layout.unit.capitalize()} {number}: "
            + (" ".join(words[place] for place in column if place in words) or "empty")
            for number, column in enumerate(layout.columns, 1)
        ]
    rows = [" ".join(words.get(place, "--") for place in row) for row in rows_of(layout)]
    return [*(f"Row {number}: {row}" for number, row in enumerate(rows, 1)), free_in_words(view)]


def free_in_words(view: View) -> str:
    moves = sorted(map(view.layout.move_for, view.free), key=int)
    return f"Free: {', '.join(f'{move} is {view.card_of(move)}' for move in moves)}."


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
