"""What a player may see."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from garden_golf._model.board_text import board_text
from garden_golf._model.cards import Card
from garden_golf._model.layout import Layout
from garden_golf._model.rules import Rules
from garden_golf._support.checks import quoted
from garden_golf._support.errors import IllegalMoveError

if TYPE_CHECKING:
    from rich.console import RenderableType

DRAW = "d"


@dataclass(frozen=True)
class View:
    """A position without the stock's order or any face-down card. Get one from `Position.view`.

    `table` has the face-up card at each place, or None. `free` and `face_down` are places, counted
    from 1. `unseen` is the stock, the face-down cards and the `set_aside` others together, sorted.
    Positions that look alike have equal views.
    """

    layout: Layout
    rules: Rules
    table: tuple[Card | None, ...]
    free: tuple[int, ...]
    face_down: tuple[int, ...]
    top: Card | None
    unseen: tuple[Card, ...]
    score: int
    _moves: tuple[str, ...]
    set_aside: int = 0

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        """Each column's face-up cards, front card last. Empty for a layout without columns."""
        return cards_by_column(self.layout, self.table)

    @property
    def stock_left(self) -> int:
        """How many cards are in the stock."""
        return len(self.unseen) - len(self.face_down) - self.set_aside

    @property
    def cards_left(self) -> int:
        """How many cards are on the table."""
        return max(self.score, 0)

    @property
    def cleared(self) -> bool:
        """Is the table empty?"""
        return not self.cards_left

    @property
    def is_over(self) -> bool:
        """Is there no move left?"""
        return not self._moves

    def legal_moves(self) -> tuple[str, ...]:
        """The columns or places that can be played, in order, then `"d"` if a draw is allowed."""
        return self._moves

    def place_of(self, move: str) -> int:
        """The place of the free card that `move` names, whether it fits or not."""
        for place in self.free:
            if self.layout.move_for(place) == move:
                return place
        raise IllegalMoveError(f"{quoted(move)} does not name a free card")

    def card_of(self, move: str) -> Card:
        """The free card that `move` names, whether it fits or not. A draw names none."""
        card = self.table[self.place_of(move) - 1]
        assert card is not None
        return card

    def __str__(self) -> str:
        """Board text, with `??` for what cannot be seen."""
        return board_text(self, [self.top] if self.top else [])

    def __rich__(self) -> "RenderableType":
        from garden_golf._terminal.display import ViewPicture

        return ViewPicture(self)

    def _repr_svg_(self) -> str:
        from garden_golf._svg.table import table_svg

        return table_svg(self)


def cards_by_column(layout: Layout, table: tuple[Card | None, ...]) -> tuple[tuple[Card, ...], ...]:
    return tuple(
        tuple(card for place in column if (card := table[place - 1])) for column in layout.columns
    )
