"""The trail through the shipped courses: its stops, their medals and where they lie."""

from typing import Literal, NamedTuple

from garden_golf._scenery.course_gardens import COURSE_GARDENS

STOPS = len(COURSE_GARDENS)
Medal = Literal["bronze", "silver", "gold"]


class Stop(NamedTuple):
    """`stars` and `over_par` are the best round's, and None until the course is finished."""

    number: int
    name: str
    is_open: bool
    stars: int | None = None
    over_par: int | None = None


def medal_for(stars: int | None) -> Medal | None:
    """Of a course's 27 stars."""
    if stars is None:
        return None
    return "gold" if stars >= 24 else "silver" if stars >= 18 else "bronze"


def plot_of(number: int, columns: int) -> tuple[int, int]:
    """Column and row. The trail turns back at the end of each row."""
    row, step = divmod(number - 1, columns)
    return (columns - 1 - step if row % 2 else step), row


def stop_beside(number: int, across: int, down: int, columns: int) -> int:
    """At the edge of the map it is the same stop."""
    column, row = plot_of(number, columns)
    wanted = (column + across, row + down)
    return next((n for n in range(1, STOPS + 1) if plot_of(n, columns) == wanted), number)
