"""Drawing the table: the cards, the pile and the stock."""

from dataclasses import dataclass

from garden_golf._model.layout import BLACK_HOLE
from garden_golf._model.position import DRAW, Position
from garden_golf._terminal.arrangement import Arrangement
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.cards import Face, card_label, draw_card


@dataclass(frozen=True)
class Marks:
    fits: bool = True
    cursor: str | None = None  # a move
    advised: str | None = None
    run: int | None = None
    move_names: bool = False  # label cards with their moves, not their keys


def free_places(position: Position) -> dict[str, int]:
    """The place that each move would play from, whether it fits or not."""
    names = position.layout._move_names
    return {names[p]: p for p in range(position.layout.places) if position._is_free(p)}


def moved(box: Box, x: int, y: int) -> Box:
    return Box(box.x + x, box.y + y, box.width, box.height)


def draw_table(
    canvas: Canvas, x: int, y: int, position: Position, plan: Arrangement, marks: Marks
) -> None:
    """Each card becomes a target for its move."""
    names, legal = position.layout._move_names, position._moves
    free = free_places(position)
    for place in _back_to_front(position):
        box, move = moved(plan.places[place], x, y), names[place]
        card = position.table[place]
        if position._is_hidden(place):
            draw_card(canvas, box, None, Face.BACK)
        elif free.get(move) != place:
            draw_card(canvas, box, card, Face.COVERED)
        else:
            draw_card(canvas, box, card, Face.FITS if marks.fits and move in legal else Face.FREE)
        canvas.add_target(box, move)
    for move, place in free.items():
        box = moved(plan.places[place], x, y)
        key = move if marks.move_names else plan.keys[place]
        _draw_key(canvas, box, key, move, marks)
    _draw_pile(canvas, moved(plan.pile, x, y), position, plan, marks)
    if plan.stock:
        _draw_stock(canvas, moved(plan.stock, x, y), position, marks)


def _back_to_front(position: Position) -> list[int]:
    columns = position.layout._columns or [range(position.layout.places)]
    return [place for column in columns for place in column if position.table[place]]


def _draw_key(canvas: Canvas, box: Box, key: str, move: str, marks: Marks) -> None:
    """The cursor and the caddie's choice are shown by shape as well as colour."""
    text = f"[{key}]" if move == marks.cursor else f"▲{key}▲" if move == marks.advised else key
    lit = move in (marks.cursor, marks.advised)
    x = box.x + (box.width - len(text)) // 2
    canvas.write(x, box.bottom, text, "gold" if lit else "felt_ink", "felt", bold=lit)
    canvas.add_target(Box(x - 1, box.bottom, len(text) + 2, 1), move)


def _draw_pile(
    canvas: Canvas, box: Box, position: Position, plan: Arrangement, marks: Marks
) -> None:
    if position.layout == BLACK_HOLE:
        canvas.fill(Box(box.x - 1, box.y - 1, box.width + 2, box.height + 2), "black")
    draw_card(canvas, box, position.top, Face.FREE if position.top else Face.GAP)
    if position.layout == BLACK_HOLE:
        canvas.centre(box, box.bottom, "pile", "gold", bold=True)
        return
    canvas.write(box.right + 2, box.y + 1, "Pile", "felt_ink")
    if marks.run:
        x = canvas.write(box.right + 2, box.y + 2, f"Run of {marks.run}", "gold", bold=True)
        if plan.width > 60:
            run = position.pile[-marks.run :][-5:]
            canvas.write(x + 1, box.y + 2, " ".join(map(card_label, run)), "felt_faint")


def _draw_stock(canvas: Canvas, box: Box, position: Position, marks: Marks) -> None:
    count = len(position.stock)
    draw_card(canvas, box, None, Face.BACK if count else Face.GAP)
    label = f"Stock {count}"
    canvas.write(box.x - 2 - len(label), box.y + 1, label, "felt_ink")
    nudged = marks.fits and position.legal_moves() == (DRAW,)
    lit = nudged or DRAW in (marks.cursor, marks.advised)
    key = "d" if marks.move_names else "space"
    text = f"[{key}]" if marks.cursor == DRAW else f"{key} ►" if lit else key
    if count:
        canvas.write(
            box.x - 2 - len(text), box.y + 2, text, "gold" if lit else "felt_faint", None, lit
        )
    canvas.add_target(Box(box.x - 10, box.y, box.width + 10, box.height), DRAW)
