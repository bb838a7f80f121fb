"""Golf solitaire and its family, with exact solvers.

>>> import garden_golf as gg
>>> gg.solve(gg.deal(2)).best
0

The names below are the whole public interface; every module whose name begins with `_` is private.
"""

from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.review import Review, Step, review
from garden_golf._analysis.solver import Solution, best_scores, solve
from garden_golf._boards.reading import load_board, parse_board
from garden_golf._courses.builder import build_course, course_from
from garden_golf._courses.course import Course, Grade, Hole, verify_course
from garden_golf._courses.course_file import load_course
from garden_golf._courses.daily import daily_course
from garden_golf._courses.saving import save_course
from garden_golf._lab.survey import Survey, find_deals, survey
from garden_golf._model.cards import Card
from garden_golf._model.geometry import Site
from garden_golf._model.layout import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRIPEAKS, Layout
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import CLASSIC, ONE_WAY, QUEENS, WRAP, Rules
from garden_golf._model.score import stars
from garden_golf._model.view import View
from garden_golf._support.errors import (
    ArgumentError,
    BoardError,
    CourseError,
    GardenGolfError,
    IllegalMoveError,
    LimitError,
)

__version__ = "1.0.0"

__all__ = [
    "ALL_IN_A_ROW", "BLACK_HOLE", "CLASSIC", "GOLF", "ONE_WAY", "QUEENS", "TRIPEAKS", "WRAP",
    "Advice", "ArgumentError", "BoardError", "Card", "Course", "CourseError", "GardenGolfError",
    "Grade", "Hole", "IllegalMoveError", "Layout", "LimitError", "Position", "Review", "Rules",
    "Site", "Solution", "Step", "Survey", "View",
    "advise", "best_scores", "build_course", "course_from", "daily_course", "deal", "find_deals",
    "load_board", "load_course", "parse_board", "review", "save_course", "solve", "stars",
    "survey", "verify_course",
]  # fmt: skip

# Help, tracebacks and pickles give the name that users know, wherever the thing is kept.
for _name in __all__:
    if callable(_public := globals()[_name]):
        _public.__module__ = __name__
