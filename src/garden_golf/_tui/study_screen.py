"""The review, as a board."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import BindingType
from textual.timer import Timer

from garden_golf._analysis.review import Review, review
from garden_golf._game.golfer import Golfer
from garden_golf._game.judgement import Judgement
from garden_golf._game.records import HoleRecord
from garden_golf._game.study import Study
from garden_golf._model.view import DRAW, View
from garden_golf._scenery.choice import Backdrop, backdrop_for, garden_key
from garden_golf._support.errors import IllegalMoveError
from garden_golf._terminal.review_page import review_page
from garden_golf._terminal.scene import Scene
from garden_golf._terminal.table import Marks
from garden_golf._tui.keys import Key, bindings, buttons
from garden_golf._tui.pages import Page
from garden_golf._tui.table_screen import TableScreen
from garden_golf._words.advice import judgement_in_words, showing_in_words
from garden_golf._words.review import costliest, place_in_study, step_in_words
from garden_golf._words.table import ball_share
from garden_golf._words.wording import PICTURED

_PACE = 0.6
_EXACT = Key("x", "make_exact", "exact", spare=True)
_KEYS = (
    Key("left,u,backspace", "step_back", "back", short=""),
    Key("right", "step_on", "on", short=""),
    Key("n", "next_mistake", "next mistake"),
    Key("s", "show_better", "better run", short="better"),
    Key("v", "summary", "summary", spare=True),
    _EXACT,
    Key("escape,q", "back", "done", short=""),
    Key("home", "go(0)"),
    Key("end", "go(99)"),
    Key("enter", "confirm"),
)


def backdrop_of_record(golfer: Golfer, record: HoleRecord) -> Backdrop:
    """The garden that it was played in, unless its round was lost to damage."""
    card = golfer.card(record.round_id)
    garden = garden_key(card) if card else record.title
    return backdrop_for(garden, record.hole.name, record.hole.number)


class StudyScreen(TableScreen):
    """`source` is a review, or a hole's number in the record, or None for the hole in play."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(*_KEYS)

    def __init__(self, title: str, backdrop: Backdrop, source: Review | int | None) -> None:
        super().__init__()
        self._title, self._backdrop, self._source = title, backdrop, source
        self._study: Study | None = None
        self._judgement: Judgement | None = None
        self._showing: Timer | None = None

    def on_mount(self) -> None:
        source = self._source
        if isinstance(source, Review):
            self._open(source)
            return
        self.say("The caddie is going over the hole…")
        self.think(lambda report: self.golfer.review(source, progress=report), self._open, self.say)

    @property
    def view(self) -> View | None:
        return self._study.view if self._study else None

    def scene(self, view: View) -> Scene:
        study, found, settings = self._study, self._judgement, self.golfer.settings
        assert study is not None
        step, whole = study.step, study.review
        risks = found.stranded.get(found.move, {}) if found and settings.show_risk else {}
        marks = Marks(
            settings.mark_fits,
            self.cursor,
            step.best_move if step else None,
            played=step.move if step else None,
            risks={place: risk for place, risk in risks.items() if view.table[place - 1]},
        )
        sign = [
            f"Score {whole.score}",
            f"Perfect play gets {whole.expected:.1f}",
            f"Your choices {whole.lost:+.1f}",
            f"Luck {whole.luck:+.1f}",
        ]
        keys = (key for key in _KEYS if key is not _EXACT or not whole.exact)
        return Scene(
            f"Review of {self._title}",
            place_in_study(study),
            ["try any move"],
            [],
            view,
            marks,
            self._backdrop,
            ball_share(view),
            sign,
            self.message,
            buttons(keys),
            study,
            show_unseen=settings.show_unseen,
        )

    def make_move(self, move: str) -> None:
        before = self.view
        if self._move_on(lambda study: study.play(move)):
            self.follow(before, move)

    def action_confirm(self) -> None:
        if self.cursor:
            self.action_move(self.cursor)
        else:
            self.action_step_on()

    def action_go(self, index: int) -> None:
        self._move_on(lambda study: study.go(index))

    def action_step_back(self) -> None:
        self._move_on(Study.back)

    def action_step_on(self) -> None:
        before, step = self.view, self._study and self._study.step
        if self._move_on(lambda study: study.go(study.index + 1)) and step:
            self.follow(before, step.move)

    def action_next_mistake(self) -> None:
        self._move_on(Study.next_mistake)

    def action_show_better(self) -> None:
        if self._study and self._move_on(lambda study: study.go(study.index)) and self._study.step:
            self.think(self._study.judge, self._play_out, self.say)

    def action_summary(self) -> None:
        if self._study:
            content = review_page(self._study.review, PICTURED)
            self.app.push_screen(Page(f"Review of {self._title}", content))

    def action_make_exact(self) -> None:
        if self._study and not (quick := self._study.review).exact:
            moves = [step.move for step in quick.steps]
            self.think(
                lambda report: review(quick.start, moves, exact=True, progress=report),
                self._open,
                self.say,
                lambda share: self.say(f"Working it out exactly: {share:.0%}. Any step stops."),
            )

    def _open(self, found: Review) -> None:
        self._study = Study(found, next(iter(costliest(found)), 0))
        self._move_on(lambda study: study)

    def _move_on(self, change: Callable[[Study], Study]) -> bool:
        if self._study is None:
            return False
        try:
            study = self._study = change(self._study)
        except IllegalMoveError as error:
            self.say(PICTURED.error(error))
            return False
        self._stop_showing()
        self.stop_thinking()
        self._judgement = None
        self.say(*step_in_words(study, PICTURED))
        self.follow()
        if study.tried or (study.step and study.step.lost):
            self.think(study.judge, self._explain, self.say)
        return True

    def _explain(self, found: Judgement) -> None:
        assert self._study is not None
        self._judgement = found
        ending = step_in_words(self._study, PICTURED) if self._study.tried else []
        self.say(*judgement_in_words(found, PICTURED), *ending)

    def _play_out(self, found: Judgement) -> None:
        waiting = list(found.run or (DRAW,))

        def play_next() -> None:
            assert self._study is not None
            before, move = self._study.view, waiting.pop(0)
            self._study = self._study.play(move)
            self.follow(before, move)
            said = [showing_in_words(found, len(self._study.tried), PICTURED)]
            if not waiting:
                self._stop_showing()
                said += step_in_words(self._study, PICTURED) or ["Play on, or ← to take it back."]
            self.say(*said)

        self.say(*judgement_in_words(found, PICTURED))
        self._showing = self.set_interval(_PACE, play_next)

    def _stop_showing(self) -> None:
        if self._showing:
            self._showing.stop()
            self._showing = None
