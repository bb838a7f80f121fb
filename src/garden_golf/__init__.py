"""Golf solitaire and its family, with exact solvers.

>>> import garden_golf as gg
>>> gg.solve(gg.deal(2)).best
0

The names below are the whole public interface; every module whose name begins with `_` is private.
"""

from garden_golf._support import safe_path as _safe_path  # noqa: F401  # isort: skip

import inspect as _inspect

from garden_golf._analysis.best import best_after_each_move, best_scores
from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.review import Review, Step, review
from garden_golf._analysis.solver import Solution, solve
from garden_golf._analysis.sure import is_sure, sure_moves
from garden_golf._boards.layout_file import load_layout, save_layout
from garden_golf._boards.reading import load_board, parse_board
from garden_golf._courses.builder import build_course, course_from
from garden_golf._courses.course import Course, Grade, Hole, grade, verify_course
from garden_golf._courses.course_file import load_course, save_course
from garden_golf._courses.daily import daily_course
from garden_golf._courses.sure_holes import sure_hole
from garden_golf._game.coach import Split
from garden_golf._game.golfer import Golfer
from garden_golf._game.handicap import Handicap
from garden_golf._game.judgement import Judgement
from garden_golf._game.leaks import Leak
from garden_golf._game.puzzles import Puzzle
from garden_golf._game.records import (
    CourseRecord,
    HoleRecord,
    Imported,
    Record,
    RoundRecord,
    SureRecord,
    Tally,
)
from garden_golf._game.scorecard import HoleScore, Scorecard
from garden_golf._game.settings import Settings
from garden_golf._game.slow_work import Peek
from garden_golf._game.study import Study
from garden_golf._game.terms import Terms
from garden_golf._lab.clearing import ClearRate, clear_rate
from garden_golf._lab.findings import Comparison, Odds, Survey, compare
from garden_golf._lab.players import PlayerError, caddie_player, club_player
from garden_golf._lab.survey import find_deals, survey
from garden_golf._model.cards import Card
from garden_golf._model.geometry import Site
from garden_golf._model.layout import (
    ALL_IN_A_ROW,
    BLACK_HOLE,
    DOUBLE_GOLF,
    DOUBLE_PUTT,
    ELEVATOR,
    ESCALATOR,
    GOLF,
    THIEVES,
    TRIPEAKS,
    Layout,
)
from garden_golf._model.poses import Pose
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
    LayoutError,
    LimitError,
)

__version__ = "1.2.1"

__all__ = [
    "ALL_IN_A_ROW", "BLACK_HOLE", "CLASSIC", "DOUBLE_GOLF", "DOUBLE_PUTT", "ELEVATOR", "ESCALATOR",
    "GOLF", "ONE_WAY", "QUEENS", "THIEVES", "TRIPEAKS", "WRAP",
    "Advice", "ArgumentError", "BoardError", "Card", "ClearRate", "Comparison", "Course",
    "CourseError", "CourseRecord", "GardenGolfError", "Golfer", "Grade", "Handicap", "Hole",
    "HoleRecord", "HoleScore", "IllegalMoveError", "Imported", "Judgement", "Layout", "LayoutError",
    "Leak", "LimitError", "Odds", "Peek", "PlayerError", "Pose", "Position", "Puzzle", "Record",
    "Review", "RoundRecord", "Rules", "Scorecard", "Settings", "Site", "Solution", "Split", "Step",
    "Study", "SureRecord", "Survey", "Tally", "Terms", "View",
    "advise", "best_after_each_move", "best_scores", "build_course", "caddie_player", "clear_rate",
    "club_player", "compare", "course_from", "daily_course", "deal", "find_deals", "grade",
    "is_sure", "load_board", "load_course", "load_layout", "parse_board", "review", "save_course",
    "save_layout", "solve", "stars", "sure_hole", "sure_moves", "survey", "verify_course",
]  # fmt: skip

# Help, tracebacks and pickles give the name that users know, wherever the thing is kept.
for _name in __all__:
    if callable(_public := globals()[_name]):
        _methods = (getattr(member, "__func__", member) for member in vars(_public).values())
        for _thing in (_public, *filter(_inspect.isfunction, _methods)):
            if str(_thing.__module__).startswith(f"{__name__}._"):
                _thing.__module__ = __name__
