"""Shaping a course by hand: difficulties by name, and changes to single holes."""

import random
import re
from dataclasses import replace

from garden_golf._courses.builder import build_course
from garden_golf._courses.candidates import mean_difficulty
from garden_golf._courses.course import GREENS, Course, green_name
from garden_golf._courses.course_file import checked_name
from garden_golf._support.checks import quoted
from garden_golf._support.errors import ArgumentError
from garden_golf._support.reporting import Reporter

DIFFICULTIES = {
    "gentle": (1.5, 3.8),
    "easy": (2.5, 5.0),
    "medium": (4.0, 7.0),
    "hard": (6.0, 9.0),
    "tough": (7.5, 11.0),
}
_AROUND = 1.0  # strokes to either side of a single figure
_RATE_AROUND = 5  # per cent, likewise


def read_difficulty(text: str) -> tuple[float, float]:
    """A name, a figure or a range."""
    word = text.replace(" ", "").lower()
    if word in DIFFICULTIES:
        return DIFFICULTIES[word]
    found = re.fullmatch(r"([0-9]+\.?[0-9]*)(?:-([0-9]+\.?[0-9]*))?", word)
    if not found:
        raise ArgumentError(
            f"{quoted(text)} is not a difficulty such as 4, 3-6.5 or {', '.join(DIFFICULTIES)}"
        )
    return (float(found[1]), float(found[2])) if found[2] else _around(float(found[1]))


def read_clear_rate(text: str) -> tuple[float, float]:
    """A figure or a range, in per cent. Returns shares."""
    word = re.sub(r"[\s%]", "", text).replace("\u2013", "-")
    if found := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]+)?)(?:-([0-9]{1,3}(?:\.[0-9]+)?))?", word):
        low, high = float(found[1]), float(found[2] or found[1])
        if 0 < high < 1:
            raise ArgumentError(f"a clear rate is in per cent: write 40-60, not {quoted(text)}")
        if low <= high <= 100:
            slack = 0 if found[2] else _RATE_AROUND
            return max(low - slack, 0) / 100, min(high + slack, 100) / 100
    raise ArgumentError(f"{quoted(text)} is not a clear rate such as 50 or 40-60, up to 100")


def fresh_seed() -> int:
    return random.SystemRandom().randrange(1, 10**6)


def file_name_for(name: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:50]
    return f"{stem or 'course'}.toml"


def rerolled(course: Course, index: int, progress: Reporter) -> Course:
    """With another deal of about the same difficulty for one hole."""
    old = course.holes[index]
    wish = _around(mean_difficulty(old))
    (new,) = build_course(
        course.name, seed=fresh_seed(), holes=1, difficulty=wish, layout=old.position.layout,
        progress=progress,
    ).holes  # fmt: skip
    holes = list(course.holes)
    holes[index] = replace(new, name=old.name)
    return replace(course, holes=tuple(holes))


def swapped(course: Course, index: int, other: int) -> Course:
    """The greens stay in their order, and a name that was chosen goes with its hole."""
    holes = list(course.holes)
    holes[index], holes[other] = holes[other], holes[index]
    for place in (index, other):
        if holes[place].name in GREENS:
            holes[place] = replace(holes[place], name=green_name(place))
    return replace(course, holes=tuple(holes))


def renamed(course: Course, index: int | None, name: str) -> Course:
    """One hole, or with None the course itself."""
    checked = checked_name(name, "the name")
    if index is None:
        return replace(course, name=checked)
    holes = list(course.holes)
    holes[index] = replace(holes[index], name=checked)
    return replace(course, holes=tuple(holes))


def _around(difficulty: float) -> tuple[float, float]:
    return max(difficulty - _AROUND, 0.0), difficulty + _AROUND
