"""The screen where holes are played."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import BindingType

from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.solver import best_score
from garden_golf._game.round import Round
from garden_golf._model.runs import run_lengths
from garden_golf._model.view import DRAW
from garden_golf._support.errors import IllegalMoveError
from garden_golf._terminal.arrangement import KEYS, arrange
from garden_golf._terminal.bars import Button
from garden_golf._terminal.cards import card_label, with_suit_symbols
from garden_golf._terminal.scene import Scene, ball_share, fits_window
from garden_golf._terminal.table import Marks
from garden_golf._tui.base import keys
from garden_golf._tui.table_screen import TableScreen
from garden_golf._words import sentences as words

_MOVES_TAUGHT = 8
_ALWAYS = (
    Button("m", "menu", "app.clubhouse"),
    Button("?", "help", "app.help"),
    Button("q", "quit", "app.quit"),
)
_IN_PLAY = (
    Button("u", "undo", "undo"),
    Button("r", "redo", "redo"),
    Button("h", "hint", "hint"),
    Button("x", "restart", "restart"),
    Button("p", "peek", "peek"),
    *_ALWAYS,
)
_HOLED_OUT = (
    Button("n", "next", "next"),
    Button("u", "undo", "undo"),
    Button("v", "review", "review"),
    Button("s", "solver's line", "watch_solver"),
    Button("w", "caddie", "watch_caddie"),
    *_ALWAYS,
)


class PlayScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(
        {key: f"play_key('{key}')" for key in f"{KEYS}0"}
        | {button.key: button.action for button in _IN_PLAY + _HOLED_OUT if button.key != "?"}
        | {
            "space,d": "play('d')",
            "left,shift+tab": "point(-1)",
            "right,tab": "point(1)",
            "up": "point(0)",
            "down": "point_at_stock",
            "enter": "confirm",
            "backspace": "undo",
            "escape": "app.clubhouse",
            "question_mark,f1": "app.help",
        }
    )

    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self.message: list[str] = []
        self._cursor: str | None = None
        self._advised: str | None = None

    def on_mount(self) -> None:
        self.say(*self.host.progress.take_notices())

    def show_round(self, round_: Round) -> None:
        self.round = round_
        self._cursor = None
        self._changed()

    def say(self, *message: str) -> None:
        self.message = list(message)
        self.view.redraw()

    def scene(self) -> Scene:
        hole, progress = self.round.hole, self.host.progress
        run = hole.position.pile[len(hole.position.pile) - run_lengths(tuple(hole.moves))[-1] :]
        return Scene(
            self.round,
            hole.position,
            Marks(progress.settings.mark_fits, self._cursor, self._advised, run),
            ball_share(hole.start, hole.position),
            self.message or self._usual_message(),
            _HOLED_OUT if hole.position.is_over else _IN_PLAY,
            saving=progress.database.saving,
        )

    def _usual_message(self) -> list[str]:
        hole = self.round.hole
        if hole.position.is_over:
            onward = "see your card" if self.round.on_last_hole else "walk to the next hole"
            return [*words.result_in_words(hole), f"Press n or Enter to {onward}."]
        if self.round.index or len(hole.moves) > _MOVES_TAUGHT:
            return [] if hole.moves else [f"{hole.name}, par {hole.par}."]
        draw = "; space draws a new card" if hole.start.layout.stock_size else ""
        return [
            words.how_to_play(hole.position),
            f"Click a card or press the key under it{draw}.",
            "This round is practice: it opens no course and adds to no streak."
            if self.round.practice
            else "Each card left at the end is a stroke, and low wins.",
        ]

    async def clicked(self, target: str) -> None:
        if target.isdigit() or target == DRAW:
            self.action_play(target)
        else:
            await super().clicked(target)

    def action_play_key(self, key: str) -> None:
        position = self.round.position
        labels = arrange(position.layout, False).keys
        places = sorted(place for place, label in labels.items() if label == key)
        if places:
            left = [place for place in places if position.table[place - 1]]
            self.action_play(position.layout.move_for((left or places)[-1]))

    def action_play(self, move: str) -> None:
        if not self.round.position.is_over:
            self._attempt(lambda: self.round.play(move), animate=True)

    def action_undo(self) -> None:
        self._attempt(self.round.undo)

    def _play_again(self, index: int, better: str) -> None:
        if self._attempt(lambda: self.round.undo(len(self.round.hole.moves) - index)):
            self._advised = better
            move = words.move_in_words(self.round.position, better, card_label, where=False)
            self.say(*self.message, f"Back before move {index + 1}. The caddie's choice: {move}.")

    def action_redo(self) -> None:
        self._attempt(self.round.redo, animate=True)

    def action_restart(self) -> None:
        if self._attempt(self.round.restart):
            self.say(*self.message, words.restart_in_words(self.round))

    async def action_next(self) -> None:
        self._attempt(self.round.next_hole)
        if self.round.closed:
            await self.app.run_action("round_card")

    async def action_confirm(self) -> None:
        if self.round.position.is_over:
            await self.action_next()
        elif self._cursor or self._advised:
            self.action_play(self._cursor or self._advised or DRAW)
        else:
            self.action_point(0)

    def action_point(self, step: int) -> None:
        position = self.round.position
        stops = self._stops() + [DRAW] * bool(position.stock and step)
        if self._cursor in stops:
            self._cursor = stops[(stops.index(self._cursor) + step) % len(stops)]
        elif not position.is_over:
            self._cursor = next(
                (move for move in stops if move in position.legal_moves()), stops[0]
            )
        self.view.redraw()

    def action_point_at_stock(self) -> None:
        if self.round.position.stock:
            self._cursor = DRAW
            self.view.redraw()

    def _stops(self) -> list[str]:
        """The free cards, in the order of their keys."""
        labels = arrange(self.round.position.layout, False).keys
        free = {self.round.position.layout.move_for(p): p for p in self.round.position.view.free}
        return sorted(free, key=lambda move: f"{KEYS}0".index(labels[free[move]]))

    def action_hint(self) -> None:
        position = self.round.position

        def show(advice: Advice) -> None:
            self._cursor, self._advised = None, advice.move
            self._helped(*words.advice_in_words(position, advice, card_label, where=False))

        if not position.is_over:
            self.say("The caddie is reading the green…")
            self.think(lambda report: advise(position, progress=report), show, self.say)

    def action_peek(self) -> None:
        hole = self.round.hole
        position = hole.position
        if not position.is_over:
            self.think(
                lambda report: best_score(position, lambda: report(0.0)),
                lambda best: self._helped(words.peek_in_words(hole, best)),
                self.say,
            )

    def action_review(self) -> None:
        from garden_golf._tui.review_screen import ReviewScreen

        if self._may_look_back():
            reopen = None if self.round.closed else self._play_again
            self.app.push_screen(ReviewScreen(self.round.hole, reopen))

    def action_watch_solver(self) -> None:
        from garden_golf._tui.watch_screen import WatchScreen

        if self._may_look_back():
            self.app.push_screen(WatchScreen(self.round, caddie=False))

    def action_watch_caddie(self) -> None:
        from garden_golf._tui.watch_screen import WatchScreen

        if self._may_look_back():
            self.app.push_screen(WatchScreen(self.round, caddie=True))

    def _may_look_back(self) -> bool:
        if self.round.position.is_over:
            self._helped()
        else:
            self.say("That is for when the hole is finished.")
        return self.round.position.is_over

    def _helped(self, *message: str) -> None:
        self.round.take_help()
        self.host.progress.save(self.round)
        self.say(*self.host.progress.take_notices(), *message)

    def _attempt(self, change: Callable[[], None], animate: bool = False) -> bool:
        if self.is_mounted and not fits_window(*self.app.size):
            return False  # The table cannot be seen.
        before = self.round.position
        try:
            change()
        except IllegalMoveError as error:
            self.say(words.sentence(with_suit_symbols(str(error))))
            return False
        self.host.progress.save(self.round)
        self._changed()
        if animate:
            self.follow(before, self.round.hole.moves[-1])
        return True

    def _changed(self) -> None:
        self.stop_thinking()
        self._advised = None
        if self._cursor and self._cursor not in [*self._stops(), DRAW]:
            self._cursor = None
            self.action_point(0)
        self.message = self.host.progress.take_notices()
        self.follow()
