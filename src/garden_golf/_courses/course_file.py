"""Course files: TOML, written whole by the builder or briefly by hand."""

import os
import re
import tomllib
import warnings
from contextlib import suppress
from dataclasses import asdict
from importlib.resources import files
from typing import Any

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
    rules_of,
)
from garden_golf._model.layout import GOLF, Layout, as_layout, named_like
from garden_golf._model.notation import need_rules, rules_text
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import CLASSIC, RuleChoice, Rules
from garden_golf._support.checks import deal_number, instance, printable, quoted, whole_number
from garden_golf._support.errors import ArgumentError, CourseError
from garden_golf._support.reporting import Reporter
from garden_golf._support.textfile import StrPath, decode, name_of, read_limited

FORMAT = 2  # which adds `rules`. A course that has no need of them is written as format 1.
SHIPPED_COURSES = 30
LARGEST_FILE = 1024 * 1024
_GRADES = ("classic", "queens", "wrap", "one-way", "custom")
_MISPRINTS_NAMED = 5
# tomllib's time and memory grow with these, and with the square of a dotted key's length.
_MOST_MARKS = 20_000  # of `=,.[{` outside strings; a hole as the builder writes it has 17
_LONG_KEY = re.compile(r"(?:\.[^.=,\]\n]*+){9}")
# Word processors and web pages put these where TOML wants plain ones.
_TYPOGRAPHY = str.maketrans("\u00a0\u202f\u201c\u201d", '  ""')
_PIECES = re.compile(
    r"""
    (?P<sound> \#.* | "{3}(?s:.*?)(?:"{3}|\Z) | '{3}(?s:.*?)(?:'{3}|\Z) | '[^'\n]*' )
    | "(?:[^"\\\n]|\\.)*+(?P<closed>")?
    | [\u201c\u201d]{3}(?s:.*?)(?:["\u201c\u201d]{3}|\Z)
    | [\u201c\u201d][^"\u201c\u201d\n]*["\u201c\u201d]?
    | [\u00a0\u202f]
    """,
    re.VERBOSE,
)


def load_course(source: StrPath | int) -> Course:
    """Shipped course 1 to 30, or a course file. Figures that a file leaves out are worked out.

    A wrong best or par is corrected, with a warning.
    """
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


def _shipped_text(number: int) -> str:
    return (files("garden_golf._shipped") / shipped_file_name(number)).read_text("utf-8")


def _shipped(number: int) -> Course:
    return parse_course(_shipped_text(number), f"course {number}")


def _layout_name(layout: Layout) -> str:
    depths = [str(len(column)) for column in layout.columns]
    shape = ",".join(depths) if len(set(depths)) != 1 else f"{len(depths)}x{depths[0]}"
    with suppress(ArgumentError):
        known = named_like(layout) or as_layout(shape)
        if known == layout:
            return known.name
    raise CourseError("a course file can hold only a named layout, or columns such as 8x4")


def course_text(course: Course) -> str:
    import tomli_w

    if (shared := layout_of(instance(course, Course, "course"))) is None:
        raise CourseError("a course file holds one layout")
    layout = _layout_name(shared)
    head = {"format": 1, "name": course.name, "layout": layout}
    if rules_of(course) != as_layout(layout).rules:
        head |= {"format": FORMAT, "rules": rules_text(rules_of(course))}
    holes = [
        {"name": hole.name}
        | ({"deal": str(hole.deal)} if hole.deal else {})
        | {"board": f"{hole.position}\n"}
        | {rules: asdict(figures) for rules, figures in hole.grades.items()}
        for hole in course.holes
    ]
    return tomli_w.dumps(head | {"holes": holes}, multiline_strings=True)


def parse_course(
    data: str | bytes,
    source: str,
    notes: list[str] | None = None,
    progress: Reporter = lambda _share: None,
) -> Course:
    try:
        return _course(_toml(decode(data, LARGEST_FILE)), [] if notes is None else notes, progress)
    except ValueError as error:
        raise CourseError(f"{source}: {error}") from None


def checked_name(name: object, what: str) -> str:
    """A name that is safe to show anywhere."""
    if isinstance(name, int) and not isinstance(name, bool) and name.bit_length() < 64:
        name = str(name)
    if not isinstance(name, str) or not name.strip():
        raise CourseError(f"{what} must be some text in quotes, not {quoted(name)}")
    shown = printable(name.strip())
    if len(shown) > LONGEST_NAME:
        raise CourseError(f"{what} is longer than {LONGEST_NAME} characters")
    return shown


def checked_board(position: Position) -> Position:
    if not position.order_known:
        raise CourseError("a hole needs the whole stock in order")
    return position


def _toml(text: str) -> dict[str, Any]:
    outline = _PIECES.sub("_", text)
    if _LONG_KEY.search(outline):
        raise CourseError("it is nested too deeply")
    if sum(map(outline.count, "=,.[{")) > _MOST_MARKS:
        raise CourseError(f"it has more in it than a course of {MOST_HOLES} holes can have")
    try:
        return tomllib.loads(_PIECES.sub(_plain_outside_strings, text))
    except tomllib.TOMLDecodeError as error:
        if re.match(r"\s*(talon|foundations):", text, re.IGNORECASE):
            raise CourseError("this is a board, not a course: open it as a board") from None
        line = re.search(r"at line (\d+)", str(error))
        before = text.split("\n")[: int(line[1]) if line else None]
        hole = sum(line.strip().lower() == "[[holes]]" for line in before)
        where = f"hole {hole}: " if hole else ""
        raise CourseError(f"{where}this is not valid TOML: {printable(str(error))}") from None
    except RecursionError:
        raise CourseError("it is nested too deeply") from None
    except ValueError:
        raise CourseError("it holds too long a number") from None


def _plain_outside_strings(piece: re.Match[str]) -> str:
    return piece[0] if piece["sound"] or piece["closed"] else piece[0].translate(_TYPOGRAPHY)


def _fields(table: object, known: tuple[str, ...], what: str) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise CourseError(f"{what} must be a table, not {quoted(table)}")
    fields: dict[str, Any] = {}
    for written, value in table.items():
        key = written.strip().lower()
        if key not in known:
            raise CourseError(f"{what} has no key {quoted(written)}: use {', '.join(known)}")
        if key in fields:
            raise CourseError(f"the key {quoted(written)} is there twice")
        fields[key] = value
    return fields


def _number(value: object) -> object:
    """A whole number may be written in quotes, as those past 64 bits must be, or as 3.0."""
    if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,30}\s*", value):
        return int(value)
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value


def _course(document: dict[str, Any], notes: list[str], progress: Reporter) -> Course:
    stated = next((value for key, value in document.items() if key.lower() == "format"), FORMAT)
    version = whole_number(_number(stated), "format", 1, 10**9)
    if version > FORMAT:
        raise CourseError(
            f"it is in course format {version}, which is newer than this Garden Golf reads "
            f"({FORMAT}); upgrade to open it"
        )
    fields = _fields(document, ("format", "name", "layout", "rules", "deals", "holes"), "a course")
    if "name" not in fields:
        raise CourseError('the course has no name: add name = "..."')
    name = checked_name(fields["name"], "the name")
    if ("deals" in fields) == ("holes" in fields):
        raise CourseError("give either deals = [1, 2, 3] or [[holes]] tables")
    entries = fields.get("deals", fields.get("holes"))
    if not isinstance(entries, list) or not 1 <= len(entries) <= MOST_HOLES:
        raise CourseError(f"a course needs a list of 1 to {MOST_HOLES} holes")
    layout = as_layout(str(fields["layout"]).strip()) if "layout" in fields else None
    rules = need_rules(str(fields["rules"])).over(CLASSIC) if "rules" in fields else None
    holes = []
    for index, entry in enumerate(entries):
        try:
            table = {"deal": entry} if "deals" in fields else entry
            hole, note = _hole(table, index, layout, rules)
        except ValueError as error:
            raise CourseError(f"hole {index + 1}: {error}") from None
        holes.append(hole)
        notes += [f"hole {index + 1}: {note}"] if note else []
        layout = hole.position.layout
        progress(len(holes) / len(entries))
    return Course(name, tuple(holes))


def _hole(
    entry: object, index: int, layout: Layout | None, rules: Rules | None
) -> tuple[Hole, str | None]:
    fields = _fields(entry, ("name", "deal", "board", *_GRADES), "a hole")
    number = deal_number(_number(fields["deal"])) if "deal" in fields else None
    if "board" in fields:
        is_typed = not fields.keys() & _GRADES  # The builder writes a hole's grades too.
        position, note = _board(fields["board"], layout, rules, is_typed)
        if number and not (_is_whole(position) and is_from_deal(position, number)):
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


def _is_whole(position: Position) -> bool:
    layout = position.layout
    return (position.cards_left, len(position.stock)) == (layout.places, layout.stock_size)


def _grade(table: object, rules: str, position: Position) -> Grade:
    figures = _fields(table, ("best", "par", "difficulty"), f"its {rules} grade")
    if len(figures) < 3:
        figures = asdict(grade(position)) | figures
    difficulty = figures["difficulty"]
    if isinstance(difficulty, str) and re.fullmatch(r"\s*[0-9]{1,3}(\.[0-9]*)?\s*", difficulty):
        difficulty = float(difficulty)
    if type(difficulty) not in (int, float) or not 0 <= difficulty <= 104:
        raise CourseError(f"{rules} difficulty must be from 0 to 104, not {quoted(difficulty)}")
    return Grade(
        whole_number(_number(figures["best"]), f"{rules} best", -52, 54),
        whole_number(_number(figures["par"]), f"{rules} par", -52, 54),
        float(difficulty),
    )
