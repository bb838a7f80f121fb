"""Watching the solver's line, or the caddie, play a hole from the tee."""

from typing import ClassVar

from textual.binding import BindingType

from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.solver import solve
from garden_golf._game.round import Round
from garden_golf._model.position import Position
from garden_golf._model.runs import run_lengths
from garden_golf._terminal.bars import Button
from garden_golf._terminal.cards import card_label
from garden_golf._terminal.scene import Scene, ball_share
from garden_golf._terminal.table import Marks
from garden_golf._tui.base import keys
from garden_golf._tui.table_screen import TableScreen
from garden_golf._words import sentences as words

_PACE = 0.7


class WatchScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(
        {"space": "pause", "right": "step(1)", "left": "step(-1)", "escape,q,enter": "back"}
    )

    def __init__(self, round_: Round, caddie: bool) -> None:
        super().__init__(round_)
        self._caddie = caddie
        self._moves = [] if caddie else list(solve(round_.hole.start).moves)
        self._remarks: list[list[str]] = []
        self._trail = [round_.hole.start]
        self._paused = False

    @property
    def position(self) -> Position:
        return self._trail[-1]

    def on_mount(self) -> None:
        self.set_interval(_PACE, self._keep_pace)
        if self._caddie:
            self._ask_caddie(self.position)

    def _keep_pace(self) -> None:
        if not self._paused:
            self._advance()

    def _ask_caddie(self, position: Position) -> None:
        """The caddie works ahead of what is shown."""

        def answered(advice: Advice) -> None:
            self._moves.append(advice.move)
            self._remarks.append(words.advice_in_words(position, advice, card_label, where=False))
            self._ask_caddie(position.play(advice.move))
            self.view.redraw()

        if not position.is_over:
            self.think(lambda report: advise(position, progress=report), answered, self.notify)

    def scene(self) -> Scene:
        shown = len(self._trail) - 1
        coming = self._moves[shown] if shown < len(self._moves) else None
        buttons = (
            Button("space", "go on" if self._paused else "pause", "pause"),
            Button("←", "back", "step(-1)"),
            Button("→", "step", "step(1)"),
            Button("esc", "return to your hole", "back"),
        )
        return Scene(
            self.round,
            self.position,
            Marks(
                False,
                None,
                coming,
                self.position.pile[
                    len(self.position.pile) - run_lengths(tuple(self._moves[:shown]))[-1] :
                ],
            ),
            ball_share(self._trail[0], self.position),
            self._commentary(shown, coming),
            buttons,
            showing="The caddie plays" if self._caddie else "The solver's line",
        )

    def _commentary(self, shown: int, coming: str | None) -> list[str]:
        player = "The caddie, who cannot see" if self._caddie else "The solver, who sees"
        if self.position.is_over:
            return [f"{player} the hidden cards, scores {self.position.score}."]
        if coming is None:
            return ["The caddie is reading the green…"]
        if self._caddie:
            return self._remarks[shown]
        move = words.move_in_words(self.position, coming, card_label, where=False)
        return [f"Move {shown + 1} of {len(self._moves)}: {move}."]

    async def clicked(self, target: str) -> None:
        await super().clicked(target if len(target) > 2 else "step(1)")

    def action_pause(self) -> None:
        self._paused = not self._paused
        self.view.redraw()

    def action_step(self, direction: int) -> None:
        self._paused = True
        if direction > 0:
            self._advance()
        elif len(self._trail) > 1:
            self._trail.pop()
            self.follow()

    def _advance(self) -> None:
        before, shown = self.position, len(self._trail) - 1
        if shown < len(self._moves):
            self._trail.append(before.play(self._moves[shown]))
            self.follow(before, self._moves[shown])
