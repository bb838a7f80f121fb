"""Drawing one card."""

from enum import Enum

from garden_golf._model.cards import Card
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._words.wording import SUIT_SYMBOLS, card_label


class Face(Enum):
    """The ground, and the border: corners, then the horizontal and the vertical."""

    FREE = ("card", "╭╮╰╯─│")
    COVERED = ("covered", "╭╮╰╯─│")
    FITS = ("fits", "╔╗╚╝═║")
    BACK = ("back", "╭╮╰╯─│")
    GAP = ("felt", "╭╮╰╯─│")


def draw_card(canvas: Canvas, box: Box, card: Card | None, face: Face, tint: str = "") -> None:
    """The name stands in the top edge, which is all that shows of a covered card."""
    ground, border = tint or face.value[0], face.value[1]
    edge = {Face.BACK: "back_ink", Face.GAP: "felt_faint"}.get(face, "edge")
    inner = box.width - 2
    middle = ("░" if face == Face.BACK else " ") * inner
    canvas.write(box.x, box.y, border[0] + border[4] * inner + border[1], edge, ground)
    for y in range(box.y + 1, box.bottom - 1):
        canvas.write(box.x, y, border[5] + middle + border[5], edge, ground)
    canvas.write(box.x, box.bottom - 1, border[2] + border[4] * inner + border[3], edge, ground)
    if card is None:
        return
    ink, label = canvas.palette.suit_ink(card.suit), card_label(card)
    canvas.write(box.x + 1, box.y, label, ink, bold=True)
    if face != Face.COVERED:
        canvas.centre(box, box.y + box.height // 2, SUIT_SYMBOLS[card.suit], ink)
        if box.height > 3:
            canvas.write(box.right - 1 - len(label), box.bottom - 1, label, ink, bold=True)
