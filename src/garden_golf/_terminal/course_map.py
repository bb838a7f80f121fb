"""The course map: thirty stops on a winding garden path."""

from garden_golf._courses.course_file import SHIPPED_COURSES, shipped_name
from garden_golf._game.records import Records
from garden_golf._game.round import Kind
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._words.sentences import against_par

ACROSS = 6
_DOWN = SHIPPED_COURSES // ACROSS


def grid_position(number: int) -> tuple[int, int]:
    """Column and row. The path turns back at the end of each row."""
    row, step = divmod(number - 1, ACROSS)
    return (ACROSS - 1 - step if row % 2 else step), row


def neighbour(number: int, across: int, down: int) -> int:
    column, row = grid_position(number)
    wanted = (column + across, row + down)
    return next((n for n in range(1, SHIPPED_COURSES + 1) if grid_position(n) == wanted), number)


def draw_map(canvas: Canvas, box: Box, records: Records, game: str, chosen: int) -> None:
    """Each stop is a target for its number."""
    width, height = min((box.width - 2) // ACROSS, 20), max(min(box.height // _DOWN, 5), 1)
    left = box.x + (box.width - width * ACROSS) // 2
    top = box.y + (box.height - height * _DOWN) // 2
    last_open = records.last_open_course()
    for row in range(_DOWN):
        _draw_path(canvas, Box(left, top + row * height, width * ACROSS, height), row, width // 2)
    for number in range(1, SHIPPED_COURSES + 1):
        column, row = grid_position(number)
        stop = Box(left + column * width, top + row * height, width, height)
        is_open = number <= last_open
        label = f"({number})" if is_open else f" {number} "
        if number == chosen:
            canvas.fill(Box(stop.x + 1, stop.y, width - 1, min(height, 4)), "fits")
            label = f"►{label}◄"
        ink = "black" if number == chosen else "felt_ink" if is_open else "felt_faint"
        lines = [label, *shipped_name(number).split(" ", 1)]
        if best := records.best_round(Kind.COURSE, str(number), game):
            lines.append(f"{best.stars}★ {against_par(best.over_par)}")
        inside = Box(stop.x + 1, stop.y, width - 1, height)
        for y, line in enumerate(lines[:height] if height > 2 else lines[:1], stop.y):
            gold = "★" in line and number != chosen
            canvas.centre(inside, y, line, "gold" if gold else ink, bold=is_open)
        canvas.add_target(stop, str(number))


def _draw_path(canvas: Canvas, row: Box, index: int, inset: int) -> None:
    start = row.x + inset * (index == 0)
    end = row.right - inset * (index == _DOWN - 1)
    canvas.write(start, row.y, "─" * (end - start), "felt_faint")
    arrive, leave = (row.right, row.x - 1) if index % 2 else (row.x - 1, row.right)
    if index:
        canvas.write(arrive, row.y, "╯" if index % 2 else "╰", "felt_faint")
    if index < _DOWN - 1:
        canvas.write(leave, row.y, "╭" if index % 2 else "╮", "felt_faint")
        for y in range(row.y + 1, row.bottom):
            canvas.write(leave, y, "│", "felt_faint")
