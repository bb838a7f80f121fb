"""Courses and their graded holes."""

import datetime
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from garden_golf._analysis.club import club_scores, gap
from garden_golf._analysis.solver import solve
from garden_golf._model.layout import GOLF, Layout
from garden_golf._model.notation import ranks_text
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import CLASSIC, RULE_SETS, WRAP, Rules
from garden_golf._model.score import par_for
from garden_golf._support.checks import deal_number, instance, items, printable
from garden_golf._support.errors import CourseError, LimitError

if TYPE_CHECKING:
    from rich.console import RenderableType

GREENS = (
    "Daisy Tee",
    "Tulip Row",
    "Lily Pond",
    "Beehive Bend",
    "Toadstool Ring",
    "Rose Arch",
    "Sundial Lawn",
    "Hedge Maze",
    "Old Oak",
)
MOST_HOLES = 500
LONGEST_NAME = 200


@dataclass(frozen=True)
class Grade:
    """A hole under one rule set. `difficulty` is the club player's mean score less `best`."""

    best: int
    par: int
    difficulty: float


@dataclass(frozen=True)
class Hole:
    """A board and its grades by rule set's name. `deal` is its number, if it has one."""

    name: str
    position: Position
    grades: dict[str, Grade] = field(hash=False)
    deal: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", printable(instance(self.name, str, "a hole's name")))
        instance(self.position, Position, "a hole's position")
        instance(self.grades, dict, "a hole's grades")
        if self.deal is not None:
            object.__setattr__(self, "deal", deal_number(self.deal))


@dataclass(frozen=True)
class Course:
    """Holes of one rule set, in playing order. Only a daily course has a `date`.

    `misprints` are the figures that its file had wrong. The holes have the right ones.
    """

    name: str
    holes: tuple[Hole, ...]
    date: datetime.date | None = None
    misprints: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", printable(instance(self.name, str, "a course's name")))
        holes = tuple(
            instance(h, Hole, "each hole") for h in items(self.holes, "holes", MOST_HOLES)
        )
        object.__setattr__(self, "holes", holes)
        if self.date is not None:
            instance(self.date, datetime.date, "a course's date")
        instance(self.misprints, tuple, "misprints")
        check_one_game([hole.position for hole in holes])
        for number, hole in enumerate(holes, 1):
            wanted, grades = list(graded_games(hole.position)), hole.grades
            if {*grades} != {*wanted} or not all(isinstance(grades[n], Grade) for n in wanted):
                raise CourseError(f"hole {number} needs a Grade for {' and '.join(wanted)}")

    def __str__(self) -> str:
        lines = [self.name]
        for number, hole in enumerate(self.holes, 1):
            grades = "; ".join(
                f"{rules} par {par_for(grade.best)}, difficulty {grade.difficulty:.1f}"
                for rules, grade in hole.grades.items()
            )
            lines.append(f"{number}. {hole.name}: {grades}")
        return "\n".join(lines)

    def __rich__(self) -> "RenderableType":
        from garden_golf._terminal.course_card import course_card

        return course_card(self)

    def _repr_svg_(self) -> str:
        from garden_golf._svg.course import course_svg

        return course_svg(self)


def green_name(index: int) -> str:
    return GREENS[index % len(GREENS)]


def named_for_greens(holes: Iterable[Hole]) -> tuple[Hole, ...]:
    return tuple(replace(hole, name=green_name(index)) for index, hole in enumerate(holes))


def check_one_game(boards: list[Position]) -> None:
    if not boards:
        raise CourseError("a course needs at least one hole")
    if other := next((board.rules for board in boards if board.rules != boards[0].rules), None):
        raise CourseError(
            f"some holes are under {boards[0].rules} and some under {other}; a course has one "
            "set of rules, so name it with --rules, or `rules` in its file"
        )


def layout_of(course: Course) -> Layout | None:
    """None if the holes differ in theirs."""
    first, *others = (hole.position.layout for hole in course.holes)
    return None if any(other != first for other in others) else first


def rules_of(course: Course) -> Rules:
    return course.holes[0].position.rules


def with_rules(course: Course, rules: Rules) -> Course:
    """`rules` must be among those that it is graded under."""
    holes = (replace(hole, position=hole.position.with_rules(rules)) for hole in course.holes)
    return replace(course, holes=tuple(holes))


def course_rules(layout: Layout, own: Rules | None = None) -> tuple[Rules, ...]:
    """The rule sets under which a course is graded, and can be played."""
    rules = own or layout.rules
    return (CLASSIC, WRAP) if layout == GOLF and rules in (CLASSIC, WRAP) else (rules,)


def graded_games(position: Position) -> dict[str, Position]:
    """A hole under each of its course's rule sets, by the name of that grade."""
    names = {ranks_text(rules): rules for rules in course_rules(position.layout, position.rules)}
    return {
        name if name in RULE_SETS else "custom": position.with_rules(rules)
        for name, rules in names.items()
    }


def grade(position: Position) -> Grade:
    """A hole's best score, par and difficulty under its own rules."""
    best = _best(position)
    return Grade(best, par_for(best), gap(club_scores(position), best))


def _best(position: Position) -> int:
    floor, best = solve(position).bounds
    if floor < best:
        raise LimitError(
            f"it is past exact solving: the best found is {best}, and nothing beats {floor}. "
            "With no par it cannot be graded for a course, though it can be played alone"
        )
    return best


@contextmanager
def naming_hole(hole: str) -> Iterator[None]:
    """Says which hole is past exact solving."""
    try:
        yield
    except LimitError as error:
        raise LimitError(f"{hole}: {error}") from None


def grades_of(position: Position) -> dict[str, Grade]:
    return {name: grade(game) for name, game in graded_games(position).items()}


def verify_course(course: Course) -> list[str]:
    """Solve and grade every hole again. Returns one line for each figure that disagrees."""
    faults = list(instance(course, Course, "course").misprints)
    for number, hole in enumerate(course.holes, 1):
        where = f"hole {number} ({hole.name})"
        position = hole.position
        if hole.deal and deal(hole.deal, position.rules, layout=position.layout) != position:
            faults.append(f"{where}: the board is not deal {hole.deal}")
        for rules, found in grades_of(position).items():
            faults += _differences(f"{where}: {rules}", hole.grades[rules], found)
    return faults


def corrected(course: Course) -> Course:
    """With the solver's best and par, which are what the game plays by."""
    holes, misprints = [], []
    for number, hole in enumerate(course.holes, 1):
        grades = {}
        for rules, game in graded_games(hole.position).items():
            with naming_hole(f"hole {number}"):
                stated, best = hole.grades[rules], _best(game)
            grades[rules] = Grade(best, par_for(best), stated.difficulty)
            misprints += _differences(
                f"hole {number} ({hole.name}): {rules}", stated, grades[rules]
            )
        holes.append(replace(hole, grades=grades))
    return replace(course, holes=tuple(holes), misprints=tuple(misprints))


def _differences(where: str, stated: Grade, true: Grade) -> list[str]:
    return [
        f"{where} {figure} is {value}, not {getattr(stated, figure)}"
        for figure, value in vars(true).items()
        if getattr(stated, figure) != value
    ]
