"""Two runs side by side, each after the mark that its first card has on the table."""

from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._words.reasons import NAMED_LEGEND, NAMED_MARK, Comparison, ShownRun
from garden_golf._words.wording import card_label

_LEGEND = f"{NAMED_MARK} {NAMED_LEGEND}"
_LABEL = len("▲ Worse ")


def rows_for(found: Comparison, width: int, room: int) -> int:
    """One for each run, and one more if the legend cannot stand beside them."""
    rows = 2 + bool(found.named and not _has_room_beside(found, width))
    return min(rows, room) if room >= 2 else 0


def draw_comparison(canvas: Canvas, box: Box, found: Comparison) -> None:
    _draw_run(canvas, box, box.y, f"▲ {found.best.label}", "good", found.best)
    _draw_run(canvas, box, box.y + 1, f"✗ {found.worse.label}", "bad", found.worse)
    if found.named and box.height > 2:
        _draw_legend(canvas, box.x + 1, box.y + 2)
    elif found.named and _has_room_beside(found, box.width):
        _draw_legend(canvas, box.right - len(_LEGEND) - 1, box.y)


def _has_room_beside(found: Comparison, width: int) -> bool:
    return _length(found.best) + len(_LEGEND) + 4 <= width


def _length(run: ShownRun) -> int:
    return _LABEL + sum(len(card_label(card)) + 1 for card, _ in run.cards) + len(run.rest)


def _draw_run(canvas: Canvas, box: Box, y: int, label: str, ink: str, run: ShownRun) -> None:
    canvas.write(box.x + 1, y, label, ink, bold=True)
    while _length(run) > box.width - 2 and run.cards[1:]:
        run = run.shorter()
    x = box.x + 1 + _LABEL
    for card, is_named in run.cards:
        suit, ground = canvas.palette.suit_ink(card.suit), "named" if is_named else "card"
        x = canvas.write(x, y, card_label(card), suit, ground, bold=True) + 1
    canvas.write(x, y, run.rest, "felt_ink")


def _draw_legend(canvas: Canvas, x: int, y: int) -> None:
    canvas.write(canvas.write(x, y, NAMED_MARK, "black", "named") + 1, y, NAMED_LEGEND, "felt_ink")
