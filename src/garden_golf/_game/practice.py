"""Choosing what to practise next, and keeping track of the answers."""

import threading
from collections import deque

from garden_golf._game.coach import Coach
from garden_golf._game.judgement import Judgement, judge_move
from garden_golf._game.puzzles import Puzzle, fresh_position, level_for
from garden_golf._game.store import coaching
from garden_golf._game.store.coaching import Mistake
from garden_golf._game.store.store import Store
from garden_golf._model.rules import Rules
from garden_golf._model.view import View
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.reporting import Reporter

_FORM = "practice_form"
_FORM_RANGE = (-6, 11)
_REST = 2  # positions between a wrong answer and the same mistake again


class Practice:
    def __init__(self, store: Store, lock: threading.RLock, coach: Coach) -> None:
        self._store, self._lock, self._coach = store, lock, coach
        self._served: deque[str] = deque(maxlen=_REST)
        self._puzzle: Puzzle | None = None
        self._mistake: Mistake | None = None
        self._counts = False  # Only a first answer solves a mistake or moves the level.

    def serve(self, rules: Rules, given: View | None, progress: Reporter) -> Puzzle:
        handicaps = self._coach.handicaps(catch_up=False, progress=progress)
        strokes = next((each.strokes for each in handicaps if each.rules == rules), None)
        with self._lock:
            level = level_for(strokes, self._store.number(_FORM))
        mistake = None if given else self._own_mistake(progress)
        if mistake:
            puzzle = Puzzle(mistake.position.view, mistake.source, level)
        else:
            puzzle = Puzzle(given or fresh_position(rules, level, progress).view, None, level)
        with self._lock:
            if mistake:
                self._store.mark_studied(mistake.result)
            self._served.append(mistake.id if mistake else "")
            self._puzzle, self._mistake, self._counts = puzzle, mistake, given is None
        return puzzle

    def answer(self, move: str, progress: Reporter) -> Judgement:
        puzzle, mistake = self._puzzle, self._mistake
        if puzzle is None:
            raise IllegalMoveError("there is no position to answer: ask for one with `practice`")
        judgement = judge_move(puzzle.view, move, True, progress)
        with self._lock:
            if self._counts and puzzle is self._puzzle:
                self._counts = False
                if mistake is None:
                    form = self._store.number(_FORM) + (-1 if judgement.lost else 1)
                    self._store.set(_FORM, min(max(form, _FORM_RANGE[0]), _FORM_RANGE[1]))
                elif not judgement.lost:
                    self._store.change(lambda db: coaching.mark_solved(db, mistake.id))
        return judgement

    def _own_mistake(self, progress: Reporter) -> Mistake | None:
        """If none is waiting, the last hole may not have been reviewed yet."""
        if mistake := self._costliest():
            return mistake
        self._coach.review_next(progress)
        return self._costliest()

    def _costliest(self) -> Mistake | None:
        with self._lock:
            return self._store.database.read(
                lambda db: coaching.costliest_mistake(db, self._served)
            )
