"""A month of official dailies."""

import calendar
import datetime

from garden_golf._game.records import RoundRecord
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._words.wording import against_par

_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WEEKS = 6


def draw_calendar(
    canvas: Canvas,
    box: Box,
    chosen: datetime.date,
    today: datetime.date,
    official: dict[datetime.date, RoundRecord],
) -> None:
    """The month of `chosen`. Each day is a target for its ordinal."""
    width, height = min(box.width // 7, 14), min(max((box.height - 2) // _WEEKS, 1), 5)
    left = box.x + (box.width - 7 * width) // 2
    top = box.y + max(box.height - 2 - _WEEKS * height, 0) // 2
    canvas.centre(box, top, f"{calendar.month_name[chosen.month]} {chosen.year}", "gold", bold=True)
    for column, name in enumerate(_DAYS):
        canvas.centre(Box(left + column * width, 0, width - 1, 1), top + 1, name, "felt_faint")
    for row, week in enumerate(calendar.monthcalendar(chosen.year, chosen.month)):
        for column, number in enumerate(week):
            if number:
                day = chosen.replace(day=number)
                gap = 1 if height > 2 else 0
                cell = Box(left + column * width, top + 2 + row * height, width - 1, height - gap)
                _draw_day(canvas, cell, day, day == chosen, today, official.get(day))


def _draw_day(
    canvas: Canvas,
    cell: Box,
    day: datetime.date,
    is_chosen: bool,
    today: datetime.date,
    round_: RoundRecord | None,
) -> None:
    ink = "felt_faint" if day > today else "felt_ink"
    if is_chosen or round_:
        canvas.fill(cell, "fits" if is_chosen else "paper")
        ink = "pencil"
    canvas.centre(cell, cell.y, f"►{day.day}◄" if is_chosen else str(day.day), ink, day == today)
    if cell.height > 1 and round_ and round_.holes_done == round_.holes:
        stars = f" {round_.stars}★" if cell.width >= 9 else ""
        colour = "over" if round_.over_par > 0 else "under"
        canvas.centre(cell, cell.y + 1, against_par(round_.over_par) + stars, colour, bold=True)
    elif cell.height > 1 and round_:
        canvas.centre(cell, cell.y + 1, f"{round_.holes_done}/{round_.holes}", ink)
    elif cell.height > 1 and day == today:
        canvas.centre(cell, cell.y + 1, "today" if cell.width > 4 else "now", ink)
    canvas.add_target(cell, str(day.toordinal()))
