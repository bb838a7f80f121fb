"""Course files: TOML, written whole by the builder or briefly by hand."""

import os
import re
import warnings
from dataclasses import asdict
from importlib.resources import files
from typing import Any

from garden_golf._boards.layout_file import as_table, from_table
from garden_golf._boards.reading import is_from_deal, read_board
from garden_golf._courses.course import (
    LONGEST_NAME,
    MOST_HOLES,
    Course,
    Grade,
    Hole,
    corrected,
    grade,
    graded_games,
    green_name,
    layout_of,
    naming_hole,
    rules_of,
)
from garden_golf._courses.topiary import TOPIARY, TOPIARY_TITLE, topiary
from garden_golf._model.layout import GOLF, TOLD_BY_SHAPE, Layout, as_layout, named_like
from garden_golf._model.notation import layout_text, need_rules, read_layout, rules_text
from garden_golf._model.position import Position, deal, is_whole
from garden_golf._model.rules import CLASSIC, RuleChoice, Rules
from garden_golf._model.score import HIGHEST_SCORE, LOWEST_SCORE, PAR_MARGIN
from garden_golf._support.checks import deal_number, instance, quoted, shown_name, whole_number
from garden_golf._support.errors import CourseError
from garden_golf._support.reporting import Reporter
from garden_golf._support.textfile import StrPath, as_path, decode, name_of, read_limited
from garden_golf._support.toml import as_number, fields_of, read_toml
from garden_golf._support.writing import save_file

# Format 1 has no `rules`. Only 3 has any layout, for the course or for each hole.
FORMAT = 3  # A course is written in the oldest that can hold it.
SHIPPED_COURSES = 30
LARGEST_FILE = 1024 * 1024
_GRADES = ("classic", "queens", "wrap", "one-way", "custom")
_MISPRINTS_NAMED = 5
_HIGHEST_PAR = HIGHEST_SCORE + PAR_MARGIN
_GAME_LINE = re.compile(r"^(Layout|Rules):.*\n", re.MULTILINE)


def load_course(source: StrPath | int) -> Course:
    """Shipped course 1 to 30, "topiary", or a course file.

    Figures that a file leaves out are worked out. A wrong best or par is corrected, with a warning.
    """
    if isinstance(source, str) and source.lower() in (TOPIARY, TOPIARY_TITLE.lower()):
        return topiary()
    if isinstance(source, int):
        return _shipped(whole_number(source, "a course number", 1, SHIPPED_COURSES))
    if (
        isinstance(source, str)
        and re.fullmatch("[0-9]{1,2}", source)
        and not os.path.lexists(source)
    ):
        raise CourseError(f"there is no file {quoted(source)}; give a course's number as an int")
    course, notes = read_course(read_limited(source, LARGEST_FILE, CourseError), name_of(source))
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return course


def save_course(course: Course, path: StrPath, *, overwrite: bool = False) -> None:
    """Write a course file. An existing file raises FileExistsError, unless `overwrite`."""
    data = course_text(course).encode()
    parse_course(data, name_of(as_path(path)))  # What would not open again is not saved.
    save_file(data, path, overwrite, CourseError)


def read_course(
    data: bytes, source: str, progress: Reporter = lambda _share: None
) -> tuple[Course, list[str]]:
    """With notes on what was corrected, or taken for granted."""
    notes: list[str] = []
    course = corrected(parse_course(data, source, notes, progress))
    notes += [f"{each}; the right figure is used" for each in course.misprints[:_MISPRINTS_NAMED]]
    if (more := len(course.misprints) - _MISPRINTS_NAMED) > 0:
        notes.append(f"wrong figures not named here: {more}")
    return course, [f"{source}: {note}" for note in notes]


def shipped_file_name(number: int) -> str:
    return f"{number:02}.toml"


def _shipped(number: int) -> Course:
    text = (files("garden_golf._shipped") / shipped_file_name(number)).read_text("utf-8")
    return parse_course(text, f"course {number}")


def course_text(course: Course) -> str:
    import tomli_w

    shared, rules = layout_of(instance(course, Course, "course")), rules_of(course)
    written = shared and _layout_value(shared)
    fits_format_2 = isinstance(written, str) and (shared in TOLD_BY_SHAPE or written[0].isdigit())
    usual = shared and _layout(written).rules
    version = FORMAT if not fits_format_2 else 1 if rules == usual else 2
    head = {"format": version, "name": course.name} | ({"layout": written} if shared else {})
    if rules != usual:
        head["rules"] = rules_text(rules)
    holes = [
        {"name": hole.name}
        | ({"deal": str(hole.deal)} if hole.deal else {})
        | {
            "board": f"{hole.position}\n"
            if fits_format_2
            else _GAME_LINE.sub("", f"{hole.position}\n")
        }
        | ({} if shared else {"layout": _layout_value(hole.position.layout)})
        | {rules: asdict(figures) for rules, figures in hole.grades.items()}
        for hole in course.holes
    ]
    return tomli_w.dumps(head | {"holes": holes}, multiline_strings=True)


def _layout_value(layout: Layout) -> str | dict[str, Any]:
    """A name or plain columns where that says it all, and otherwise a table."""
    text = layout_text(layout)
    is_said = named_like(layout) or (layout.columns and layout.name in ("custom", text))
    return text if is_said and " " not in text else as_table(layout)


def _layout(value: object) -> Layout:
    if isinstance(value, dict):
        try:
            return from_table(value)
        except ValueError as error:
            raise CourseError(f"its layout: {error}") from None
    if (text := str(value).strip()).lower().endswith(".toml"):
        raise CourseError("a course holds its layout whole: make it with `course build --layout`")
    return read_layout(text) or as_layout(text)


def parse_course(
    data: str | bytes,
    source: str,
    notes: list[str] | None = None,
    progress: Reporter = lambda _share: None,
) -> Course:
    try:
        document = read_toml(decode(data, LARGEST_FILE), "course", FORMAT)
        return _course(document, [] if notes is None else notes, progress)
    except ValueError as error:
        raise CourseError(f"{source}: {error}") from None


def checked_name(name: object, what: str) -> str:
    return shown_name(name, what, LONGEST_NAME, CourseError)


def checked_board(position: Position) -> Position:
    if not position.order_known:
        raise CourseError("a hole needs the whole stock in order")
    return position


def _course(document: dict[str, Any], notes: list[str], progress: Reporter) -> Course:
    fields = fields_of(
        document, ("format", "name", "layout", "rules", "deals", "holes"), "a course"
    )
    if "name" not in fields:
        raise CourseError('the course has no name: add name = "..."')
    name = checked_name(fields["name"], "the name")
    if ("deals" in fields) == ("holes" in fields):
        raise CourseError("give either deals = [1, 2, 3] or [[holes]] tables")
    entries = fields.get("deals", fields.get("holes"))
    if not isinstance(entries, list) or not 1 <= len(entries) <= MOST_HOLES:
        raise CourseError(f"a course needs a list of 1 to {MOST_HOLES} holes")
    layout = _layout(fields["layout"]) if "layout" in fields else None
    rules = need_rules(str(fields["rules"])).over(CLASSIC) if "rules" in fields else None
    holes = []
    for index, entry in enumerate(entries):
        try:
            table = {"deal": entry} if "deals" in fields else entry
            with naming_hole(f"hole {index + 1}"):
                hole, note = _hole(table, index, layout, rules)
        except ValueError as error:
            raise CourseError(f"hole {index + 1}: {error}") from None
        holes.append(hole)
        notes += [f"hole {index + 1}: {note}"] if note else []
        if layout is None and "layout" not in map(str.lower, table):
            layout = hole.position.layout
        progress(len(holes) / len(entries))
    return Course(name, tuple(holes))


def _hole(
    entry: object, index: int, layout: Layout | None, rules: Rules | None
) -> tuple[Hole, str | None]:
    fields = fields_of(entry, ("name", "deal", "board", "layout", *_GRADES), "a hole")
    layout = _layout(fields["layout"]) if "layout" in fields else layout
    number = deal_number(as_number(fields["deal"])) if "deal" in fields else None
    if "board" in fields:
        is_typed = not fields.keys() & _GRADES  # The builder writes a hole's grades too.
        position, note = _board(fields["board"], layout, rules, is_typed)
        if number and not (is_whole(position) and is_from_deal(position, number)):
            raise CourseError(f"the board is not deal {number}: take out `deal`, or the board")
    elif number:
        position, note = deal(number, rules, layout=layout or GOLF), None
    else:
        raise CourseError("it needs a deal number or a board")
    games = graded_games(position)
    if strays := (fields.keys() & _GRADES) - games.keys():
        raise CourseError(f"{position.layout.title}, {position.rules} has no {strays.pop()} grade")
    grades = {name: _grade(fields.get(name, {}), name, game) for name, game in games.items()}
    name = checked_name(fields.get("name", green_name(index)), "its name")
    return Hole(name, position, grades, number), note


def _board(
    text: object, layout: Layout | None, rules: Rules | None, typed: bool
) -> tuple[Position, str | None]:
    given = RuleChoice.of(rules)
    reading = read_board(instance(text, str, "the board"), "the board", given, layout, typed=typed)
    if layout and reading.layout not in (None, layout):
        raise CourseError(f"the board names another layout than the course's, {layout}")
    if rules and reading.rules.over(rules) != rules:
        raise CourseError(f"the board names other rules than the course's, {rules}")
    return checked_board(reading.position), reading.warning


def _grade(table: object, rules: str, position: Position) -> Grade:
    figures = fields_of(table, ("best", "par", "difficulty"), f"its {rules} grade")
    if len(figures) < 3:
        figures = asdict(grade(position)) | figures
    difficulty, most = as_number(figures["difficulty"]), HIGHEST_SCORE - LOWEST_SCORE
    if not ((type(difficulty) is int or type(difficulty) is float) and 0 <= difficulty <= most):
        raise CourseError(f"{rules} difficulty must be from 0 to {most}, not {quoted(difficulty)}")
    best, par = (
        whole_number(as_number(figures[part]), f"{rules} {part}", LOWEST_SCORE, _HIGHEST_PAR)
        for part in ("best", "par")
    )
    return Grade(best, par, float(difficulty))
