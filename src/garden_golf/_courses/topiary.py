"""The Topiary: nine shapes, each a layout file, and how a deal of each is chosen for its course.

The course never changes, so neither may its files, nor what this chooses.
"""

import csv
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import count

from garden_golf._analysis.club import club_clears
from garden_golf._boards.layout_file import parse_layout
from garden_golf._courses.course import Course, Grade, Hole, grades_of
from garden_golf._model.cards import JOKER
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import WRAP
from garden_golf._model.score import par_for
from garden_golf._model.view import DRAW

TOPIARY, TOPIARY_TITLE = "topiary", "The Topiary"
TOPIARY_FILE = "topiary.csv"
# Most stand by a landmark that suits them: the goldfish by the pond, and the snail by the maze.
SHAPES = (
    "daisy", "watering-can", "goldfish", "butterfly", "toadstool", "rabbit", "duck", "snail",
    "fir-tree",
)  # fmt: skip

# Nobody who cannot see the cards could match the best stock bonus. Without it, a clear is the best.
_RULES = replace(WRAP, stock_bonus=False)
_FIRST_CLEARS, _LAST_CLEARS = 0.7, 0.2
# Whether the hidden cards are shuffled, the plays, and how far the rate may be from its target.
# A hole that passes only as it was dealt would merely suit the club player's habits.
_TESTS = ((False, 200, 0.08), (True, 2000, 0.04), (False, 20_000, 0.015))
_SEED = 9


@cache
def shape(name: str) -> Layout:
    file = files("garden_golf._shipped") / TOPIARY / f"{name}.toml"
    return parse_layout(file.read_bytes(), file.name)


@cache
def topiary() -> Course:
    text = (files("garden_golf._shipped") / TOPIARY_FILE).read_text("utf-8")
    holes = []
    for name, number, best, difficulty in list(csv.reader(text.splitlines()))[1:]:
        start = deal(int(number), _RULES, layout=shape(name))
        grade = Grade(int(best), par_for(int(best)), float(difficulty))
        holes.append(Hole(start.layout.name, start, {_RULES.name: grade}, int(number)))
    return Course(TOPIARY_TITLE, tuple(holes))


def build_topiary() -> str:
    """The text of its file: for each shape, the first deal that is cleared as often as wanted."""
    lines = ["shape,deal,best,difficulty"]
    for index, name in enumerate(SHAPES):
        clears = _FIRST_CLEARS + (_LAST_CLEARS - _FIRST_CLEARS) * index / (len(SHAPES) - 1)
        starts = ((number, deal(number, _RULES, layout=shape(name))) for number in count(1))
        number, start = next(each for each in starts if _suits(each[1], clears))
        (grade,) = grades_of(start).values()
        lines.append(f"{name},{number},{grade.best},{grade.difficulty}")
    return "\n".join([*lines, ""])


def _suits(start: Position, clears: float) -> bool:
    """It opens with a card to play, and keeps its jokers as a surprise."""
    view = start.view
    if view.legal_moves() == (DRAW,) or JOKER in (view.top, *view.table):
        return False
    return all(
        abs(club_clears(start, plays, _SEED, shuffle) / plays - clears) <= leeway
        for shuffle, plays, leeway in _TESTS
    )
