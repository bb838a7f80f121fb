"""Choosing what to practise next, and keeping track of the answers."""

import threading
from collections import deque
from typing import NamedTuple

from garden_golf._game import notes
from garden_golf._game.coach import Coach
from garden_golf._game.judgement import Judgement, judge_move
from garden_golf._game.puzzles import Puzzle, fresh_position, level_for
from garden_golf._game.saving import trail_of
from garden_golf._game.settings import save_setting
from garden_golf._model.rules import Rules
from garden_golf._model.view import View
from garden_golf._store import queries
from garden_golf._store.store import Store
from garden_golf._support.checks import printable
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.jobs import Work, job

_FORM = "practice_form"
_FORM_RANGE = (-6, 11)
_REST = 2  # positions between a wrong answer and the same mistake again
_CANDIDATES = 20  # more than can be resting, since damage may have spoilt some


class Mistake(NamedTuple):
    """A position of the player's own, after `moves` in a hole."""

    hole: tuple[str, int]
    moves: str
    source: str
    view: View


class Practice:
    def __init__(self, store: Store, lock: threading.RLock, coach: Coach) -> None:
        self._store, self._lock, self._coach = store, lock, coach
        self._served: deque[Mistake | None] = deque(maxlen=_REST)
        self._puzzle: Puzzle | None = None
        self._mistake: Mistake | None = None
        self._counts = False  # Only a first answer solves a mistake or moves the level.

    def serve(self, rules: Rules, given: View | None) -> Work[Puzzle]:
        handicaps = self._coach.handicaps()
        strokes = next((each.strokes for each in handicaps if each.rules == rules), None)
        with self._lock:
            level = level_for(strokes, self._form())
        mistake = None if given else (yield from self._own_mistake())
        if mistake:
            puzzle = Puzzle(mistake.view, mistake.source, level)
        else:
            view = given or (yield from job(fresh_position, rules, level)).view
            puzzle = Puzzle(view, None, level)
        with self._lock:
            if mistake:
                notes.add(self._store, *mistake.hole, {notes.STUDIED: 1})
            self._served.append(mistake)
            self._puzzle, self._mistake, self._counts = puzzle, mistake, given is None
        return puzzle

    def answer(self, move: str) -> Work[Judgement]:
        puzzle, mistake = self._puzzle, self._mistake
        if puzzle is None:
            raise IllegalMoveError("there is no position to answer: ask for one with `practice`")
        judgement = yield from job(judge_move, puzzle.view, move, True)
        with self._lock:
            if self._counts and puzzle is self._puzzle:
                self._counts = False
                if mistake is None:
                    form = self._form() + (-1 if judgement.lost else 1)
                    save_setting(self._store, _FORM, min(max(form, _FORM_RANGE[0]), _FORM_RANGE[1]))
                elif not judgement.lost:
                    notes.add(self._store, *mistake.hole, {f"solved {mistake.moves}": 1})
        return judgement

    def _own_mistake(self) -> Work[Mistake | None]:
        """If none is waiting, the last hole may not have been reviewed yet."""
        if mistake := self._costliest():
            return mistake
        yield from self._coach.review_next()
        return self._costliest()

    def _costliest(self) -> Mistake | None:
        with self._lock:
            found = self._store.read(queries.mistakes, _CANDIDATES)
        for (round_, index), moves in found:
            if (trail := trail_of((round_, index), moves)) and not trail[-1].is_over:
                source = f"{round_['title']}, {round_['holes'][index]['name']}, move {len(trail)}"
                mistake = Mistake((round_["id"], index), moves, printable(source), trail[-1].view)
                if mistake not in self._served:
                    return mistake
        return None

    def _form(self) -> int:
        return self._store.read(queries.setting, _FORM) or 0
