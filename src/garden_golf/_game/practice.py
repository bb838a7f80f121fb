"""Choosing what to practise next, and keeping track of the answers."""

import threading
from collections import deque

from garden_golf._analysis.blind import can_solve_blind
from garden_golf._analysis.open_play import is_open
from garden_golf._analysis.themes import THEMES
from garden_golf._game import notes
from garden_golf._game.coach import Coach
from garden_golf._game.hole import now
from garden_golf._game.judgement import Judgement, judge_move
from garden_golf._game.mistakes import Mistake, costliest, in_turn
from garden_golf._game.puzzles import Puzzle, fresh_position, level_for
from garden_golf._game.settings import read_setting, save_setting
from garden_golf._game.sure_practice import SURE, fresh_sure_position, judge_surely
from garden_golf._model.position import imagined
from garden_golf._model.rules import Rules
from garden_golf._model.view import View
from garden_golf._store.store import Store
from garden_golf._support.checks import instance, quoted
from garden_golf._support.errors import ArgumentError, IllegalMoveError, LimitError
from garden_golf._support.jobs import Work, job

PRACTICE_THEMES = (*THEMES, SURE)

_FORM = "practice_form"
_FORM_RANGE = (-6, 11)
_REST = 2  # positions between a wrong answer and the same mistake again
_CANDIDATES = 300  # of the costliest mistakes, many of which may be resting
_SEARCHES = 80  # for a fresh position, each of a few deals
_SEARCHES_TO_LEAN = 6  # After so many, any theme will do.


def checked_theme(theme: str | None) -> str | None:
    if theme is not None and instance(theme, str, "theme") not in PRACTICE_THEMES:
        known = ", ".join(PRACTICE_THEMES)
        raise ArgumentError(f"there is no theme called {quoted(theme)}: choose from {known}")
    return theme


class Practice:
    def __init__(self, store: Store, lock: threading.RLock, coach: Coach) -> None:
        self._store, self._lock, self._coach = store, lock, coach
        self._served: deque[View] = deque(maxlen=_REST)
        self._puzzle: Puzzle | None = None
        self._mistake: Mistake | None = None
        self._counts = False  # Only a first answer rests a mistake or moves the level.
        self._leans = False  # Every other position is of the worst leak.

    def serve(self, rules: Rules, given: View | None, theme: str | None) -> Work[Puzzle]:
        handicaps = self._coach.handicaps()
        strokes = next((each.strokes for each in handicaps if each.rules == rules), None)
        with self._lock:
            level = level_for(strokes, self._form())
            self._leans = not self._leans
        mistake = None if given else (yield from self._own_mistake(theme))
        if mistake and (view := mistake.view):
            puzzle = Puzzle(view, mistake.source, level, mistake.theme)
        elif given:
            puzzle = Puzzle(given, None, level)
        else:
            puzzle = yield from self._fresh(rules, level, theme)
        with self._lock:
            if mistake:
                self._note(mistake, {notes.STUDIED: 1})
            self._served.append(puzzle.view)
            self._puzzle, self._mistake, self._counts = puzzle, mistake, given is None
        return puzzle

    def answer(self, move: str) -> Work[Judgement]:
        puzzle, mistake = self._puzzle, self._mistake
        if puzzle is None:
            raise IllegalMoveError("there is no position to answer: ask for one with `practice`")
        if puzzle.theme == SURE:
            judgement: Judgement = yield from job(judge_surely, puzzle.view, move)
        else:
            position = imagined(puzzle.view)  # One that was given may be of any layout.
            exact = is_open(position) or can_solve_blind(position)
            judgement = yield from job(judge_move, puzzle.view, move, exact)
        with self._lock:
            if self._counts and puzzle is self._puzzle:
                self._counts = False
                if mistake:
                    self._note(mistake, mistake.answered(not judgement.lost, now()))
                else:
                    form = self._form() + (-1 if judgement.lost else 1)
                    save_setting(self._store, _FORM, min(max(form, _FORM_RANGE[0]), _FORM_RANGE[1]))
        return judgement

    def _own_mistake(self, theme: str | None) -> Work[Mistake | None]:
        """If none is waiting, the last hole may not have been reviewed yet."""
        if mistake := self._waiting(theme):
            return mistake
        yield from self._coach.review_next()
        return self._waiting(theme)

    def _waiting(self, theme: str | None) -> Mistake | None:
        with self._lock:
            found = self._store.read(costliest, _CANDIDATES)
        due = in_turn(found, now(), self._leaning())
        wanted = (each for each in due if theme in (None, each.theme))
        return next((each for each in wanted if each.view not in (None, *self._served)), None)

    def _fresh(self, rules: Rules, level: int, theme: str | None) -> Work[Puzzle]:
        leaning = self._leaning()
        for count in range(_SEARCHES):
            wanted = theme or (leaning if count < _SEARCHES_TO_LEAN else None)
            if wanted == SURE:
                found = yield from job(fresh_sure_position, level)
            else:
                found = yield from job(fresh_position, rules, level, wanted)
            if found:
                return Puzzle(found.view, None, level, wanted)
        raise LimitError("no such position with one clearly best move was found under these rules")

    def _leaning(self) -> str | None:
        leaks = self._coach.leaks() if self._leans else ()
        return leaks[0].theme if leaks else None

    def _note(self, mistake: Mistake, found: dict[str, float]) -> None:
        round_, index = mistake.place
        notes.add(self._store, round_["id"], index, found)

    def _form(self) -> int:
        return read_setting(self._store, _FORM) or 0
