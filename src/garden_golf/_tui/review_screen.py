"""The review of a finished hole."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from garden_golf._analysis.review import Review, review
from garden_golf._game.round import HolePlay
from garden_golf._terminal.bars import Button
from garden_golf._terminal.cards import card_label
from garden_golf._terminal.review_page import costliest, review_page
from garden_golf._tui.base import keys
from garden_golf._tui.pages import BACK, Page
from garden_golf._words.sentences import sentence


class ReviewScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = keys(
        {"e": "work_out(True)"} | {str(n): f"replay({n})" for n in range(1, 6)}
    )

    def __init__(self, hole: HolePlay, undo: Callable[[int, str], None] | None) -> None:
        super().__init__(f"Review of {hole.name}", Text("The caddie is going over your card…"))
        self._start, self._moves, self._undo = hole.start, tuple(hole.moves), undo
        self._review: Review | None = None

    def on_mount(self) -> None:
        self.action_work_out(False)

    def buttons(self) -> tuple[Button, ...]:
        if self._review is None:
            return (BACK,)
        slips = len(costliest(self._review)) if self._undo else 0
        replays = [
            Button(str(n), "replay" * (n == slips), f"replay({n})") for n in range(1, slips + 1)
        ]
        exact = [Button("e", "exact review", "work_out(True)")] * (not self._review.exact)
        return (*replays, *exact, BACK)

    def action_work_out(self, exact: bool) -> None:
        if exact and (self._review is None or self._review.exact):
            return
        self.think(
            lambda report: review(self._start, self._moves, exact=exact, progress=report),
            self._show,
            lambda cause: self.say(sentence(cause)),
            lambda share: self.say(f"Working: {share:.0%}. Esc stops."),
        )

    def _show(self, found: Review) -> None:
        self._review = found
        self.content.update(review_page(found, card_label, where=False))
        can_replay = self._undo and costliest(found)
        self.say(
            "Press a decision's number to play again from just before it." if can_replay else ""
        )
        self.bar.redraw()

    def action_replay(self, number: int) -> None:
        slips = costliest(self._review) if self._review else []
        if self._review and self._undo and number <= len(slips):
            self.action_back()
            index = slips[number - 1]
            self._undo(index, self._review.steps[index].best_move)
