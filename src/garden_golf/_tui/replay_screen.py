"""The solver, or the caddie, plays a finished hole from the tee."""

from typing import ClassVar

from textual.binding import BindingType

from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.natural_line import solve_naturally
from garden_golf._game.scorecard import Scorecard
from garden_golf._model.position import Position
from garden_golf._model.view import View
from garden_golf._scenery.choice import Backdrop
from garden_golf._terminal.scene import Scene
from garden_golf._terminal.table import Marks
from garden_golf._tui.keys import Key, bindings, buttons
from garden_golf._tui.table_screen import TableScreen
from garden_golf._words.advice import advice_in_words
from garden_golf._words.table import ball_share
from garden_golf._words.wording import PICTURED, counted

_PACE = 0.7
_KEYS = (
    Key("space", "pause", "pause or go on", short="pause"),
    Key("left", "step(-1)", "back"),
    Key("right", "step(1)", "on"),
    Key("escape,q,enter", "back", "done"),
)


class ReplayScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = bindings(*_KEYS)

    def __init__(self, card: Scorecard, backdrop: Backdrop, start: Position, caddie: bool) -> None:
        super().__init__()
        self._card, self._backdrop, self._caddie = card, backdrop, caddie
        self._moves = [] if caddie else list(solve_naturally(start).moves)
        self._remarks: list[list[str]] = []
        self._trail = [start]
        self._paused = False

    def on_mount(self) -> None:
        self.set_interval(_PACE, self._keep_pace)
        if self._caddie:
            self._ask_caddie(self._trail[0])

    @property
    def view(self) -> View:
        return self._trail[-1].view

    def scene(self, view: View) -> Scene:
        shown, hole = len(self._trail) - 1, self._card.hole
        coming = self._moves[shown] if shown < len(self._moves) else None
        who = "The caddie plays" if self._caddie else "The solver's line"
        left = f"{counted(view.cards_left, 'card')} left"
        return Scene(
            who,
            hole.name,
            ["paused"] if self._paused else [],
            [left],
            view,
            Marks(False, None, coming),
            self._backdrop,
            ball_share(view),
            [hole.name, who, f"Par {hole.par}", left],
            self._commentary(view, shown, coming),
            buttons(_KEYS),
            self._card,
        )

    def make_move(self, move: str) -> None:
        self.action_step(1)

    def action_pause(self) -> None:
        self._paused = not self._paused
        self.picture.redraw()

    def action_step(self, direction: int) -> None:
        self._paused = True
        if direction > 0:
            self._advance()
        elif len(self._trail) > 1:
            self._trail.pop()
            self.follow()

    def _keep_pace(self) -> None:
        if not self._paused:
            self._advance()

    def _ask_caddie(self, position: Position) -> None:
        """The caddie works ahead of what is shown."""

        def answered(advice: Advice) -> None:
            self._moves.append(advice.move)
            self._remarks.append(advice_in_words(position.view, advice, PICTURED))
            self._ask_caddie(position.play(advice.move))
            self.picture.redraw()

        if not position.is_over:
            self.think(lambda report: advise(position, progress=report), answered, self.notify)

    def _commentary(self, view: View, shown: int, coming: str | None) -> list[str]:
        player = "The caddie, who cannot see" if self._caddie else "The solver, who sees"
        if view.is_over:
            return [f"{player} the hidden cards, scores {view.score}."]
        if coming is None:
            return ["The caddie is reading the green…"]
        if self._caddie:
            return self._remarks[shown]
        return [f"Move {shown + 1} of {len(self._moves)}: {PICTURED.move(view, coming)}."]

    def _advance(self) -> None:
        before, shown = self._trail[-1], len(self._trail) - 1
        if shown < len(self._moves):
            self._trail.append(before.play(self._moves[shown]))
            self.follow(before.view, self._moves[shown])
