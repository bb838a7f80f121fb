"""Messages about the review board and practice."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from garden_golf._analysis.review import review
from garden_golf._game.golfer import Golfer
from garden_golf._game.study import Study
from garden_golf._model.view import DRAW, View
from garden_golf._support.errors import IllegalMoveError
from garden_golf._svg.review import review_svg
from garden_golf._web import tables
from garden_golf._web.message import BadMessageError, Message, Reply
from garden_golf._words.advice import answer_in_words, judgement_in_words, puzzle_in_words
from garden_golf._words.review import (
    costliest,
    place_in_study,
    review_sum,
    review_sum_in_short,
    step_in_words,
)
from garden_golf._words.tips import TIPS
from garden_golf._words.wording import PICTURED

_LONGEST_LINE = 52


class Coaching:
    """The page says where in a study it stands, so any tab can ask, and after any restart."""

    def __init__(self, golfer: Golfer) -> None:
        self._golfer = golfer
        self._review = lru_cache(maxsize=4)(review)
        self._puzzle: tuple[int, View] | None = None

    def open_study(self, message: Message) -> Reply:
        study = self._study(message)
        if message.get("index", int) is None:
            study = study.go(next(iter(costliest(study.review)), 0))
        return self._board(study)

    def step(self, message: Message) -> Reply:
        steps: dict[str, Callable[[Study], Study]] = {
            "stay": lambda study: study,
            "back": Study.back,
            "on": lambda study: study.go(study.index + 1),
            "mistake": Study.next_mistake,
            "try": lambda study: study.play(message.need("move", str)),
        }
        step, study = message.choice("step", steps), self._study(message)
        try:
            return self._board(step(study))
        except IllegalMoveError as error:
            return self._board(study) | {"said": [PICTURED.error(error)], "explain": False}

    def explain(self, message: Message) -> Reply:
        study = self._study(message)
        found = study.judge()
        reply = self._board(study) | {"better": found.run or [DRAW]}
        ending = reply["said"] if study.tried else []
        if not study.tried:
            reply["table"] = tables.judged_table(study.view, self._golfer.settings, found)
        return reply | {"said": [*judgement_in_words(found, PICTURED), *ending]}

    def practise(self, message: Message) -> Reply:
        tip = (
            None
            if message.get("tip", int) is None
            else TIPS[message.number("tip", 1, len(TIPS)) - 1]
        )
        puzzle = self._golfer.practice(tip.view if tip else None)
        self._puzzle = (hash(puzzle.view) % 10**9, puzzle.view)
        return {
            "puzzle": self._puzzle[0],
            "detail": str(puzzle.view.rules).capitalize(),
            "table": tables.table(puzzle.view, replace(self._golfer.settings, show_unseen=True)),
            "said": [str(tip), "Find the best move."] if tip else [puzzle_in_words(puzzle)],
        }

    def answer(self, message: Message) -> Reply:
        if self._puzzle is None or message.need("puzzle", int) != self._puzzle[0]:
            raise IllegalMoveError("that position has gone: ask for the next")
        found = self._golfer.answer(message.need("move", str))
        settings = replace(self._golfer.settings, show_unseen=True)
        return {
            "right": not found.lost,
            "table": tables.judged_table(found.view, settings, found),
            "said": answer_in_words(found, PICTURED),
        }

    def _study(self, message: Message) -> Study:
        hole = message.get("hole", int)
        if hole is None:
            self._golfer.resume()
        study = Study(self._review(*self._golfer.reveal(hole))).go(message.get("index", int) or 0)
        tried = message.get("tried", list) or []
        if len(tried) > _LONGEST_LINE:
            raise BadMessageError("no line is that long")
        for move in tried:
            study = study.play(move)
        return study

    def _board(self, study: Study) -> Reply:
        step = study.step
        marks = (step.best_move, step.move) if step else ()
        return {
            "index": study.index,
            "tried": study.tried,
            "last": len(study.review.steps),
            "detail": place_in_study(study),
            "table": tables.table(study.view, self._golfer.settings, *marks),
            "chart": review_svg(study.review, study.index),
            "sum": [line.split(maxsplit=1) for line in review_sum(study.review)],
            "sum_in_short": review_sum_in_short(study.review),
            "said": step_in_words(study, PICTURED),
            "explain": bool(study.tried or (step and step.lost)),
        }
