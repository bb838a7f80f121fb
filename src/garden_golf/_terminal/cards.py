"""Drawing one card."""

from enum import Enum

from garden_golf._model.cards import Card
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._words.wording import SUIT_SYMBOLS, card_label

_JOKER = ("▲▼▲", "•‿•")  # a frog in a jester's cap


class Face(Enum):
    """The ground, and the border: corners, then the horizontal and the vertical."""

    FREE = ("card", "╭╮╰╯─│")
    COVERED = ("covered", "╭╮╰╯─│")
    FITS = ("fits", "╔╗╚╝═║")
    BACK = ("back", "╭╮╰╯─│")
    GAP = ("felt", "╭╮╰╯─│")


def draw_card(
    canvas: Canvas,
    box: Box,
    card: Card | None,
    face: Face,
    tint: str = "",
    name_at: tuple[int, int] | None = None,
    name_twice: bool = True,
) -> None:
    """The name stands in the top edge; on a covered card, at `name_at` if that edge is hidden."""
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
    across, down = name_at if name_at and face == Face.COVERED else (1, 0)
    canvas.write(box.x + across, box.y + down, label, ink, bold=True)
    if face == Face.COVERED or box.height < 3:
        return
    emblem = _JOKER[-min(box.height - 2, 2) :] if card.is_joker else (SUIT_SYMBOLS[card.suit],)
    for y, row in enumerate(emblem, box.y + box.height // 2 + 1 - len(emblem)):
        canvas.centre(box, y, row if len(row) <= inner else row[::2], ink)
    if box.height > 3 and name_twice:
        canvas.write(box.right - 1 - len(label), box.bottom - 1, label, ink, bold=True)
