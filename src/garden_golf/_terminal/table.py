"""Drawing the table: the cards, the pile and the stock."""

from dataclasses import dataclass

from garden_golf._model.cards import Card
from garden_golf._model.view import DRAW, View
from garden_golf._terminal.arrangement import Arrangement
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.cards import Face, draw_card
from garden_golf._words.keys import keys_of
from garden_golf._words.reasons import NAMED_MARK
from garden_golf._words.wording import card_label


@dataclass(frozen=True)
class Marks:
    fits: bool = True
    cursor: str | None = None  # a move
    advised: str | None = None
    run: tuple[Card, ...] = ()  # the cards played since the last draw
    worse: str | None = None  # a move
    named_places: tuple[int, ...] = ()  # of the cards that a reason names
    move_names: bool = False  # label cards with their moves, not their keys


def draw_table(canvas: Canvas, x: int, y: int, view: View, plan: Arrangement, marks: Marks) -> None:
    """Each card becomes a target for its move."""
    for place, box in plan.boxes.items():
        card, move = view.table[place - 1], view.layout.move_for(place)
        if card or place in view.face_down:
            tint = "named" if place in marks.named_places else ""
            face, name_at = _face(view, place, marks), plan.names.get(place)
            draw_card(canvas, box.moved(x, y), card, face, tint, name_at, plan.keys_below)
            if tint and not name_at:  # for those who cannot see the tint
                canvas.write(x + box.right - 1 - (box.width > 5), y + box.y, NAMED_MARK, "black")
            canvas.add_target(box.moved(x, y), move)
    for place in view.free:
        move = view.layout.move_for(place)
        key = move if marks.move_names else keys_of(view.layout)[place]
        _draw_key(canvas, plan.boxes[place].moved(x, y), key, move, marks, plan.keys_below)
    _draw_pile(canvas, plan.pile.moved(x, y), view, plan, marks)
    if plan.stock:
        _draw_stock(canvas, plan.stock.moved(x, y), view, plan, marks)


def _face(view: View, place: int, marks: Marks) -> Face:
    if place in view.face_down:
        return Face.BACK
    if place not in view.free:
        return Face.COVERED
    fits = view.layout.move_for(place) in view.legal_moves()
    return Face.FITS if fits and marks.fits else Face.FREE


def _draw_key(canvas: Canvas, box: Box, key: str, move: str, marks: Marks, below: bool) -> None:
    """The cursor and the caddie's choice are shown by shape as well as colour."""
    text, lit = _key_label(key, move, marks), move in (marks.cursor, marks.advised, marks.worse)
    x, y = box.x + (box.width - len(text)) // 2, box.bottom - (not below)
    ink = "gold" if lit else "felt_ink" if below else "good"
    canvas.write(x, y, text, *((ink, "felt") if below else ("black", ink)), bold=lit)
    if not canvas.target_at(x - 1, y) and not canvas.target_at(x + len(text), y):
        canvas.add_target(Box(x - 1, y, len(text) + 2, 1), move)


def _key_label(key: str, move: str, marks: Marks) -> str:
    if move == marks.cursor:
        return f"‹{key}›"
    if move == marks.advised:
        return f"▲{key}▲"
    return f"✗{key}✗" if move == marks.worse else key


def _draw_pile(canvas: Canvas, box: Box, view: View, plan: Arrangement, marks: Marks) -> None:
    if plan.tray == "among":
        canvas.fill(Box(box.x - 1, box.y - 1, box.width + 2, box.height + 2), "black")
    draw_card(canvas, box, view.top, Face.FREE if view.top else Face.GAP)
    if plan.tray == "among":
        canvas.centre(box, box.bottom, "pile", "gold", bold=True)
        return
    if plan.tray == "beside":
        _write_by(canvas, box, box.y - 1, "Pile", "felt_ink")
        _write_by(canvas, box, box.bottom, f"Run of {len(marks.run)}" * bool(marks.run), "gold")
        return
    canvas.write(box.right + 2, box.y + 1, "Pile", "felt_ink")
    if marks.run:
        x = canvas.write(box.right + 2, box.y + 2, f"Run of {len(marks.run)}", "gold", bold=True)
        if plan.width > 60:
            run = marks.run[-5:]
            canvas.write(x + 1, box.y + 2, " ".join(map(card_label, run)), "felt_faint")


def _draw_stock(canvas: Canvas, box: Box, view: View, plan: Arrangement, marks: Marks) -> None:
    count = view.stock_left
    draw_card(canvas, box, None, Face.BACK if count else Face.GAP)
    label = f"Stock {count}"
    nudged = marks.fits and view.legal_moves() == (DRAW,)
    lit = nudged or DRAW in (marks.cursor, marks.advised, marks.worse)
    key = "d" if marks.move_names else "space"
    text = _key_label(key, DRAW, marks)
    if nudged and text == key:
        text += " ►"
    text, ink = text if count else "", "gold" if lit else "felt_faint"
    if plan.tray == "beside":
        _write_by(canvas, box, box.y - 1, label, "felt_ink")
        _write_by(canvas, box, box.bottom, text, ink)
        canvas.add_target(Box(box.x, box.y - 1, box.width, box.height + 2), DRAW)
    else:
        canvas.write(box.x - 2 - len(label), box.y + 1, label, "felt_ink")
        canvas.write(box.x - 2 - len(text), box.y + 2, text, ink, bold=lit)
        canvas.add_target(Box(box.x - 10, box.y, box.width + 10, box.height), DRAW)


def _write_by(canvas: Canvas, box: Box, y: int, text: str, ink: str) -> None:
    canvas.write(box.x + (box.width - len(text)) // 2, y, text, ink, bold=ink == "gold")
