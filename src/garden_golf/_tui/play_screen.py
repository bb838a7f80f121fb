"""The screen where holes are played."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import BindingType

from garden_golf._analysis.caddie import Advice
from garden_golf._analysis.stranding import by_place
from garden_golf._game.scorecard import Scorecard
from garden_golf._model.view import DRAW, View
from garden_golf._scenery.choice import backdrop_of
from garden_golf._support.errors import IllegalMoveError
from garden_golf._terminal.scene import Scene
from garden_golf._terminal.table import Marks
from garden_golf._tui.keys import QUIT, Key, bindings, buttons
from garden_golf._tui.table_screen import ARROW_KEYS, DRAW_KEY, TableScreen
from garden_golf._words import holes
from garden_golf._words.advice import advice_in_words, peek_in_words
from garden_golf._words.rounds import hole_heading, round_notes
from garden_golf._words.table import ball_share, how_to_play
from garden_golf._words.wording import PICTURED, counted

_RETRY_SECONDS = 1.0
_ROOM_FOR_RULES = 70  # columns

_UNDO = Key("u,backspace", "undo", "undo", "undo")
_MENU = Key("m", "app.clubhouse", "menu", "the clubhouse: courses, the daily, practice and more")
_LEAVE = Key("escape", "app.leave_table", help="the clubhouse; or the builder, if you came from it")
_HELP = Key("question_mark,f1", "help", "help", short="")
_IN_PLAY = (
    _UNDO,
    Key("h", "hint", "hint", "a hint from the caddie, who sees only what you see"),
    Key("r", "redo", "redo", "redo", spare=True),
    Key("x", "restart", "restart", "restart the hole", spare=True),
    Key("p", "peek", "peek", "peek at the stock: is par, or a clear, still possible?", spare=True),
)
_HOLED_OUT = (
    Key("n", "next", "next", "after a hole: walk to the next"),
    Key("v", "review", "review", "after a hole: study it on the board"),
    _UNDO._replace(spare=True),
    Key("s", "replay(False)", "solver's line", "after a hole: watch the solver's line", spare=True),
    Key("w", "replay(True)", "caddie", "after a hole: watch the caddie play it", spare=True),
)
_KEYS = tuple(
    {
        key.keys: key for key in (DRAW_KEY, *_IN_PLAY, *_HOLED_OUT, _MENU, _LEAVE, _HELP, QUIT)
    }.values()
)


class PlayScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = bindings(*_KEYS, *ARROW_KEYS, Key("enter", "confirm"))

    def __init__(self) -> None:
        super().__init__()
        self._advice: Advice | None = None
        self._is_teaching = self._is_saved = True
        self._restart_asked = False
        self._result: list[str] = []

    def on_mount(self) -> None:
        self._is_teaching = not self.golfer.holes(1, 1)
        self.round_changed()
        self.set_interval(_RETRY_SECONDS, self._retry_saving)

    @property
    def view(self) -> View:
        return self.golfer.view

    def round_changed(self) -> None:
        self.cursor = None
        self._changed()

    def scene(self, view: View) -> Scene:
        card, settings, run = self.golfer.scorecard, self.golfer.settings, self.golfer.run
        hole, advice = card.hole, self._advice
        warning = [] if self._is_saved else ["NOT SAVED"]
        risks = by_place(view, advice).get(advice.move, {}) if advice and settings.show_risk else {}
        banner = "★  H O L E   I N   O N E  ★" if view.cleared else holes.run_cheer(len(run))
        way_out = _LEAVE._replace(label="builder") if self.host.draft.trial == card.id else _MENU
        return Scene(
            card.title,
            hole_heading(card),
            [*round_notes(card), *warning],
            [*warning, f"Par {hole.par}", f"{view.cards_left} left"],
            view,
            Marks(
                settings.mark_fits, self.cursor, advice.move if advice else None, run, risks=risks
            ),
            backdrop_of(card),
            ball_share(view),
            holes.sign_in_words(card, view),
            self.message or self._usual_message(card, view),
            buttons((*(_HOLED_OUT if view.is_over else _IN_PLAY), way_out, _HELP, QUIT)),
            card,
            banner if view.layout.stock_size or view.cleared else "",
            settings.show_unseen,
        )

    def _usual_message(self, card: Scorecard, view: View) -> list[str]:
        if view.is_over:
            onward = "see your card" if card.finished else "walk to the next hole"
            return [*self._result, f"Press n to {onward}, or v to review."]
        tee = [] if card.hole.moves else holes.tee_in_words(card)
        if self._is_teaching:
            pick, draw = "click it or press the key under it", "press space"
            lesson = holes.lesson(view, len(self.golfer.run), PICTURED, pick, draw)
            if self.size.width < _ROOM_FOR_RULES:
                return [lesson]
            return [lesson, how_to_play(view), " ".join(["Each card left is a stroke.", *tee])]
        if card.practice and tee and not card.index:
            tee.append("This round is practice: it opens no course and adds to no streak.")
        return tee and [f"{card.hole.name}, par {card.hole.par}. {tee[0]}", *tee[1:]]

    def make_move(self, move: str) -> None:
        if not self.view.is_over:
            self._attempt(lambda: self.golfer.play(move), animate=True)

    def action_undo(self) -> None:
        self._attempt(self.golfer.undo)

    def action_redo(self) -> None:
        self._attempt(self.golfer.redo, animate=True)

    def action_restart(self) -> None:
        card = self.golfer.scorecard
        if card.terms.tour and card.hole.moves and not (card.closed or self._restart_asked):
            cost = counted(len(card.hole.moves), "Tour stroke")
            self.say(f"A restart costs {cost}. Press x again to pay, or play on.")
            self._restart_asked = True
        elif self._attempt(self.golfer.restart):
            self.say(*self.message, holes.restart_in_words(self.golfer.scorecard))

    def action_next(self) -> None:
        self._attempt(self.golfer.next_hole)
        if (card := self.golfer.scorecard).closed:
            self.host.action_leave_table()
            self.host.show_card(card)

    def action_confirm(self) -> None:
        if self.view.is_over:
            self.action_next()
        elif self.cursor or self._advice:
            self.action_move(self.cursor or (self._advice.move if self._advice else DRAW))
        else:
            self.action_point(0)

    def action_hint(self) -> None:
        view = self.view

        def show(advice: Advice) -> None:
            self.cursor, self._advice = None, advice
            self.say(*self.golfer.notices(), *advice_in_words(view, advice, PICTURED))

        if not view.is_over:
            self.say("The caddie is reading the green…")
            self.think(self.golfer.hint, show, self.say)

    def action_peek(self) -> None:
        if not self.view.is_over:
            self.think(self.golfer.peek, lambda peek: self.say(peek_in_words(peek)), self.say)

    def action_review(self) -> None:
        from garden_golf._tui.study_screen import StudyScreen

        card = self.golfer.scorecard
        if self._is_holed_out():
            self.app.push_screen(StudyScreen(card.hole.name, backdrop_of(card), None))

    def action_replay(self, caddie: bool) -> None:
        from garden_golf._tui.replay_screen import ReplayScreen

        card = self.golfer.scorecard
        if self._is_holed_out():
            start, _ = self.golfer.reveal()
            self.app.push_screen(ReplayScreen(card, backdrop_of(card), start, caddie))

    def action_help(self) -> None:
        from garden_golf._tui.help_page import help_page

        self.app.push_screen(help_page(self.view, _KEYS))

    def say(self, *message: str) -> None:
        self._restart_asked = False  # The question is no longer on the screen.
        super().say(*message)

    def _is_holed_out(self) -> bool:
        if not self.view.is_over:
            self.say("That is for when the hole is finished.")
        return self.view.is_over

    def _attempt(self, change: Callable[[], View], animate: bool = False) -> bool:
        if not self.can_be_seen():
            return False
        before = self.view
        try:
            after = change()
        except IllegalMoveError as error:
            self.say(PICTURED.error(error))
            return False
        self._changed()
        if animate:
            run = len(self.golfer.run) if after.layout.stock_size else 0
            cheer = holes.is_a_moment(self.golfer.scorecard, run)
            self.follow(before, self.golfer.scorecard.hole.moves[-1], cheer)
        return True

    def _changed(self) -> None:
        self.stop_thinking()
        self._advice, self._is_saved = None, self.golfer.saved
        if self.view.is_over:
            self._is_teaching = False
            card = self.golfer.scorecard
            self._result = holes.result_in_words(card)
            rate = partial(holes.hole_against_handicap, self.golfer, card)
            self.think(rate, self._rated, self.say)
        self.say(*self.golfer.notices())
        self.follow()

    def _rated(self, words: str) -> None:
        if words:
            self._result.insert(1, words)
            self.say(*self.message)

    def _retry_saving(self) -> None:
        if not self._is_saved:
            self._is_saved = self.golfer.saved
            self.say(*self.golfer.notices() or self.message)
