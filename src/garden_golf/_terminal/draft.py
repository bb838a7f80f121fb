"""A course in the builder: its difficulty, its holes, and the chosen hole's green."""

import textwrap

from garden_golf._courses.course import Course
from garden_golf._courses.drafting import DIFFICULTIES
from garden_golf._scenery.choice import backdrop_for
from garden_golf._terminal.canvas import Box, Canvas, shorten
from garden_golf._terminal.garden import draw_garden

_LIST_WIDTH = 50
_LEAST_GARDEN = 24
_NAME_WIDTH = 16


def draw_draft(
    canvas: Canvas,
    course: Course | None,
    rules: str,
    level: str,
    seed: int | None,
    chosen: int,
    hints: str,
) -> None:
    """Each hole is a target for its index, and each difficulty for the step to it."""
    has_garden = canvas.width >= _LIST_WIDTH + _LEAST_GARDEN
    width = _LIST_WIDTH if has_garden else canvas.width
    x, levels = 1, list(DIFFICULTIES)
    for index, name in enumerate(levels):
        is_set = name == level
        label = f"‹{name}›" if is_set else f" {name} "
        end = canvas.write(x, 2, label, "gold" if is_set else "felt_faint", bold=is_set)
        canvas.add_target(Box(x, 2, end - x, 1), f"level({index - levels.index(level)})")
        x = end
    for y, line in enumerate(textwrap.wrap(hints, max(width - 3, 9)), 15):
        canvas.write(2, y, line, "felt_faint")
    if course is None:
        return
    end = canvas.write(2, 1, shorten(course.name, width - 18), "felt_ink", bold=True)
    canvas.write(end + 2, 1, "" if seed is None else f"seed {seed}", "felt_faint")
    canvas.fill(Box(1, 4, width - 2, len(course.holes) + 1), "paper")
    canvas.write(2, 4, f"{'':4}{'Hole':<{_NAME_WIDTH}} Par  Difficulty", "pencil", bold=True)
    for index, hole in enumerate(course.holes):
        grade, row = hole.grades[rules], Box(1, 5 + index, width - 2, 1)
        if index == chosen:
            canvas.fill(row, "fits")
        canvas.write(
            2, row.y, f"{'►' if index == chosen else ' '}{index + 1:2}", "pencil", bold=True
        )
        canvas.write(6, row.y, shorten(hole.name, _NAME_WIDTH), "pencil")
        end = canvas.write(
            6 + _NAME_WIDTH, row.y, f"{grade.par:4}{grade.difficulty:6.1f} ", "pencil"
        )
        canvas.write(end, row.y, ("▇" * round(grade.difficulty))[: row.right - end - 1], "green")
        canvas.add_target(row, str(index))
    if has_garden:
        backdrop = backdrop_for(course.name, course.holes[chosen].name, chosen + 1)
        draw_garden(canvas, Box(width, 0, canvas.width - width, canvas.height), *backdrop, 0.0)
