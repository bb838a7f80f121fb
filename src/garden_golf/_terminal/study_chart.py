"""The review's chart: the expected score through a hole, with each decision's grade under it."""

from garden_golf._analysis.sure_review import curve_of
from garden_golf._game.study import Study
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.charts import EIGHTHS
from garden_golf._words.review import MARK_SYMBOLS

_SCALE_WIDTH = 6
_INKS = {"slip": "doubtful", "mistake": "bad", "blunder": "bad", "forced": "felt_faint"}


def draw_study_chart(canvas: Canvas, box: Box, study: Study) -> None:
    """Each column is a target for going to its move."""
    marks, (_, values) = study.marks, curve_of(study.review)
    low, rows = min(values), box.height - 1
    span = max(max(values) - low, 1.0)
    room = max(box.width - _SCALE_WIDTH - 1, 1)
    width = min(max(room // len(values), 1), 3)
    first = min(max(study.index - room // 2, 0), max(len(values) - room, 0))
    left = box.x + _SCALE_WIDTH + max(room - width * len(values), 0) // 2
    canvas.write(left - _SCALE_WIDTH, box.y, f"{low + span:5.1f}", "felt_faint")
    canvas.write(left - _SCALE_WIDTH, box.y + rows - 1, f"{low:5.1f}", "felt_faint")
    for index in range(first, min(first + room, len(values))):
        x, is_here = left + (index - first) * width, index == study.index
        mark = marks[index] if index < len(marks) else "forced"
        eighths = 1 + round((values[index] - low) / span * (8 * rows - 1))
        ink = "white" if is_here else _INKS.get(mark, "felt_faint")
        for row in range(rows):
            block = EIGHTHS[min(max(eighths - 8 * row, 0), 8)]
            canvas.write(x, box.y + rows - 1 - row, block * width, ink)
        symbol = "▲" if is_here else MARK_SYMBOLS[mark] if index < len(marks) else ""
        ink = "white" if is_here else _INKS.get(mark, "good")
        canvas.write(x + (width - 1) // 2, box.y + rows, symbol, ink, bold=True)
        canvas.add_target(Box(x, box.y, width, box.height), f"go({index})")
