"""The pencil scorecard. A ring is under par and a box over it; nothing else has either."""

from garden_golf._game.scorecard import HoleScore, Scorecard
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._words.holes import aim_of, is_perfect
from garden_golf._words.rounds import marked_score
from garden_golf._words.wording import against_par, hole_marks, rival_score

PAGE = 9

_LABEL_WIDTH = 6
_TOTAL_WIDTH = 9
_NARROWEST_HOLE = 6
_WIDEST_HOLE = 11
# Corners, then the horizontal and the vertical.
_RING, _DOUBLE_RING, _BOX = "╭╮╰╯─│", "╭╮╰╯═│", "┌┐└┘─│"


def card_height(card: Scorecard, roomy: bool) -> int:
    """A roomy card has rings and boxes drawn round its scores, and not brackets."""
    return (6 if roomy else 4) + (card.hole.rival is not None)


def draw_scorecard(canvas: Canvas, box: Box, card: Scorecard, first: int | None = None) -> None:
    """As many holes as fit, from the index `first`; by default, those around the one in play."""
    roomy = box.height >= card_height(card, roomy=True)
    room = box.width - _LABEL_WIDTH - _TOTAL_WIDTH
    count = min(holes_across(box.width), len(card.holes))
    step = min(room // count, _WIDEST_HOLE)
    in_play = card.index if first is None else None
    if first is None:
        first = min(card.index // count * count, len(card.holes) - count)
    x = box.x + (room - step * count) // 2
    is_short = len(card.holes) < holes_across(box.width)
    canvas.fill(
        Box(x, box.y, card_width(card, box.width), box.height) if is_short else box, "paper"
    )
    rows = {"Hole": 0, "Par": 1, "Score": 3 if roomy else 2, "Stars": 5 if roomy else 3}
    if card.hole.rival is not None:
        rows["Rival"] = rows["Stars"] + 1
    for label, row in rows.items():
        shown = aim_of(*card.holes).capitalize() if label == "Par" else label
        canvas.write(x + (len(shown) < _LABEL_WIDTH), box.y + row, shown, "pencil", bold=True)
    x += _LABEL_WIDTH
    for index, hole in enumerate(card.holes[first : first + count], first):
        cell = _ruled(canvas, Box(x, box.y, step, box.height))
        number = f"►{hole.number} " if index == in_play else str(hole.number)
        _write_rows(canvas, cell, rows, Hole=number, Par=str(hole.target), Rival=rival_score(hole))
        if hole.stars:
            _draw_score(canvas, cell, box.y + rows["Score"], hole, roomy)
            stars = hole_marks(hole) + ("h" if hole.helped else "")
            canvas.centre(cell, box.y + rows["Stars"], stars, "star")
        x += step
    last = _ruled(canvas, Box(x, box.y, _TOTAL_WIDTH, box.height))
    if in_play is not None or first + count >= len(card.holes):
        _draw_totals(canvas, last, rows, card)


def card_width(card: Scorecard, room: int) -> int:
    return min(_LABEL_WIDTH + _WIDEST_HOLE * len(card.holes) + _TOTAL_WIDTH, room)


def holes_across(width: int) -> int:
    return min(max((width - _LABEL_WIDTH - _TOTAL_WIDTH) // _NARROWEST_HOLE, 1), PAGE)


def _ruled(canvas: Canvas, box: Box) -> Box:
    for y in range(box.y, box.bottom):
        canvas.write(box.x, y, "│", "rule")
    return Box(box.x + 1, box.y, box.width - 1, box.height)


def _write_rows(canvas: Canvas, cell: Box, rows: dict[str, int], **texts: str) -> None:
    for label, text in texts.items():
        if label in rows:
            canvas.centre(cell, cell.y + rows[label], text, "pencil", bold=label == "Hole")


def _ink(over_par: int) -> str:
    return "under" if over_par < 0 else "over" if over_par > 0 else "pencil"


def _draw_score(canvas: Canvas, cell: Box, y: int, hole: HoleScore, roomy: bool) -> None:
    ink, text = _ink(hole.over_par), str(hole.score)
    if not (roomy and hole.over_par):
        marked = marked_score(hole)
        wide = Box(cell.x - 1, cell.y, cell.width + 1, cell.height)
        canvas.centre(wide if len(marked) > cell.width else cell, y, marked, ink, bold=True)
        return
    edge = _BOX if hole.over_par > 0 else _DOUBLE_RING if is_perfect(hole) else _RING
    inside = text.center(max(len(text), min(len(text) + 2, cell.width - 2)))
    left, right = (
        ("(", ")") if hole.over_par < 0 and not canvas.palette.pixels else (edge[5], edge[5])
    )
    canvas.centre(cell, y - 1, edge[0] + edge[4] * len(inside) + edge[1], ink)
    canvas.centre(cell, y, left + inside + right, ink, bold=True)
    canvas.centre(cell, y + 1, edge[2] + edge[4] * len(inside) + edge[3], ink)


def _draw_totals(canvas: Canvas, cell: Box, rows: dict[str, int], card: Scorecard) -> None:
    par, rival = sum(h.target for h in card.holes), sum(h.rival or 0 for h in card.holes)
    _write_rows(canvas, cell, rows, Hole="Total", Par=str(par), Rival=str(rival))
    if card.stars:
        score = f"{card.score} {against_par(card.over_par)}"
        canvas.centre(cell, cell.y + rows["Score"], score, _ink(card.over_par), bold=True)
        canvas.centre(cell, cell.y + rows["Stars"], f"{card.stars}★", "star")
