"""A course's greens, each with its par and difficulty."""

import math

from garden_golf._courses.course import Course
from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._courses.titles import title_of
from garden_golf._model.score import par_for
from garden_golf._scenery.choice import backdrop_for
from garden_golf._svg.elements import PAPER, PENCIL, element, picture, text
from garden_golf._svg.garden import garden_svg

_ACROSS, _MOST_SHOWN = 3, 18
_WIDTH, _PICTURE, _CAPTION, _GAP, _TITLE = 230, 120, 58, 12, 46
_LONGEST_NAME = 24


def course_svg(course: Course) -> str:
    shipped = (n for n in range(1, SHIPPED_COURSES + 1) if title_of(n) == course.name)
    garden = course.date or next(shipped, course.name)
    holes = course.holes[:_MOST_SHOWN]
    more = (
        f" (the first {len(holes)} of {len(course.holes)} holes)" if holes != course.holes else ""
    )
    parts = [text(course.name[:60] + more, x=_GAP, y=31, font_size=20, font_weight="bold")]
    for index, hole in enumerate(holes):
        x = _GAP + index % _ACROSS * (_WIDTH + _GAP)
        y = _TITLE + index // _ACROSS * (_PICTURE + _CAPTION)
        green = garden_svg(
            *backdrop_for(garden, hole.name, index + 1), _WIDTH, _PICTURE, rolled=0.0
        )
        lines = [
            text(f"{index + 1}. {hole.name[:_LONGEST_NAME]}", y=_PICTURE + 17, font_weight="bold")
        ]
        for row, (rules, grade) in enumerate(hole.grades.items()):
            par = par_for(grade.best)
            words = f"{rules.capitalize()}: par {par}, difficulty {grade.difficulty:.1f}"
            lines.append(text(words, y=_PICTURE + 32 + 14 * row, font_size=12))
        parts.append(element("g", green, *lines, transform=f"translate({x} {y})"))
    width = _GAP + _ACROSS * (_WIDTH + _GAP)
    height = _TITLE + math.ceil(len(holes) / _ACROSS) * (_PICTURE + _CAPTION)
    paper = element("rect", width=width, height=height, rx=10, fill=PAPER)
    writing = element("g", *parts, fill=PENCIL, font_size=14, font_family="Georgia,serif")
    return picture(width, height, course.name, paper, writing)
