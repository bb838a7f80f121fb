"""Positions to solve."""

from typing import ClassVar

from textual.binding import BindingType

from garden_golf._game.judgement import Judgement
from garden_golf._game.puzzles import Puzzle
from garden_golf._model.view import View
from garden_golf._scenery.choice import backdrop_for
from garden_golf._terminal.scene import Scene
from garden_golf._terminal.table import Marks
from garden_golf._tui.keys import QUIT, Key, bindings, buttons
from garden_golf._tui.table_screen import ARROW_KEYS, TableScreen
from garden_golf._words.advice import answer_in_words, puzzle_in_words
from garden_golf._words.table import ball_share
from garden_golf._words.tips import Tip
from garden_golf._words.wording import PICTURED

_KEYS = (Key("n", "next", "next position"), Key("escape", "back", "done"), QUIT)
_POTTING_SHED = 11


class PracticeScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = bindings(*_KEYS, *ARROW_KEYS, Key("enter", "confirm"))

    def __init__(self, tip: Tip | None, rules: str | None) -> None:
        super().__init__()
        self._tip, self._rules = tip, rules
        self._puzzle: Puzzle | None = None
        self._answer: Judgement | None = None
        self._answered = self._right = 0

    def on_mount(self) -> None:
        self.action_next()

    @property
    def view(self) -> View | None:
        return self._puzzle.view if self._puzzle else None

    def scene(self, view: View) -> Scene:
        found, settings = self._answer, self.golfer.settings
        marks = Marks(settings.mark_fits, self.cursor)
        if found:
            risks = found.stranded.get(found.move, {}) if settings.show_risk else {}
            marks = Marks(settings.mark_fits, None, found.best, played=found.move, risks=risks)
        tally = f"{self._right} of {self._answered} right" if self._answered else "No answers yet"
        return Scene(
            "Practice",
            "",
            [str(view.rules).capitalize()],
            [tally],
            view,
            marks,
            backdrop_for(_POTTING_SHED, "", self._answered + (found is None)),
            1.1 if found and not found.lost else ball_share(view),
            ["Practice green", "Find the best move", tally],
            self.message,
            buttons(_KEYS),
            show_unseen=True,  # A fair answer needs them.
        )

    def make_move(self, move: str) -> None:
        self.say("The caddie is checking…")
        self.think(lambda report: self.golfer.answer(move, report), self._explain, self.say)

    def action_confirm(self) -> None:
        if self._answer:
            self.action_next()
        elif self.cursor:
            self.action_move(self.cursor)
        else:
            self.action_point(0)

    def action_next(self) -> None:
        tip, self._tip = self._tip, None

        def show(puzzle: Puzzle) -> None:
            self._puzzle, self._answer, self.cursor = puzzle, None, None
            self.say(*([str(tip), "Find the best move."] if tip else [puzzle_in_words(puzzle)]))

        self._puzzle = None
        self.say("The caddie is setting up a position…")
        view = tip.view if tip else None
        self.think(
            lambda r: self.golfer.practice(view, rules=self._rules, progress=r), show, self.say
        )

    def _explain(self, found: Judgement) -> None:
        if self._answer is None:
            self._answered += 1
            self._right += not found.lost
        self._answer = found
        self.say(*answer_in_words(found, PICTURED))
