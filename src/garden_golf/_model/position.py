"""Positions, and playing from one to the next."""

from collections import Counter
from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any

from garden_golf import _core
from garden_golf._model.cards import PACK, RANK_NAMES, Card, rank_with_article
from garden_golf._model.engine import engine_for
from garden_golf._model.layout import GOLF, PEAK_ROWS, TRIPEAKS, Layout, as_layout, unit_of
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import deal_number, instance, items, quoted
from garden_golf._support.errors import BoardError, IllegalMoveError

if TYPE_CHECKING:
    from rich.console import RenderableType

DRAW = "d"


@dataclass(frozen=True)
class Position:
    """Where every card lies, and the rules. Get one from `deal` or `parse_board`.

    `table` has a card, or None, for each place in dealing order. `stock` is in drawing order and
    `pile` ends with its top card. If not `order_known`, the stock and any face-down cards are
    the right ones in no particular order.
    """

    layout: Layout
    rules: Rules
    table: tuple[Card | None, ...]
    stock: tuple[Card, ...]
    pile: tuple[Card, ...]
    order_known: bool = True

    def __post_init__(self) -> None:
        instance(self.layout, Layout, "layout")
        instance(self.rules, Rules, "rules")
        instance(self.order_known, bool, "order_known")
        for part in ("table", "stock", "pile"):
            object.__setattr__(self, part, items(getattr(self, part), part, 52))
        _check_cards(self)

    @property
    def top(self) -> Card | None:
        """The pile's top card."""
        return self.pile[-1] if self.pile else None

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        """Each column's cards, front card last. Empty for a layout that has no columns."""
        return tuple(
            tuple(card for place in column if (card := self.table[place]))
            for column in self.layout._columns
        )

    @property
    def cards_left(self) -> int:
        """How many cards are on the table."""
        return len(self.table) - self._state[0].count(_core.GONE)

    @property
    def cleared(self) -> bool:
        """Is the table empty?"""
        return not self.cards_left

    @property
    def is_over(self) -> bool:
        """Is there no move left?"""
        return not self._moves

    @property
    def score(self) -> int:
        """The hole's score if it ended here."""
        return self._engine.score(self._state)

    def legal_moves(self) -> tuple[str, ...]:
        """The columns or places that can be played, in order, then `"d"` if a draw is allowed."""
        return tuple(self._moves)

    def play(self, move: str) -> "Position":
        """The position after `move`. Raises IllegalMoveError, which says why not."""
        if not isinstance(move, str) or move not in self._moves:
            raise IllegalMoveError(_why_not(self, move))
        if not self.order_known and (move == DRAW or self._turns_a_card(move)):
            raise IllegalMoveError(
                "that turns up a card which is not known: give the new board instead"
            )
        return self._after(move)

    def _after(self, move: str) -> "Position":
        table, stock, card = list(self.table), self.stock, self._card_of(move)
        if move == DRAW:
            stock = stock[1:]
        else:
            table[self._moves[move]] = None
        pile = (*self.pile, card)
        return _trusted(self.layout, self.rules, tuple(table), stock, pile, self.order_known)

    def _card_of(self, move: str) -> Card:
        card = self.stock[0] if move == DRAW else self.table[self._moves[move]]
        assert card is not None
        return card

    def _is_free(self, place: int) -> bool:
        covered = any(self.table[other] for other in self.layout._covers[place])
        return self.table[place] is not None and not covered

    def _is_hidden(self, place: int) -> bool:
        return self.layout.face_down and self.table[place] is not None and not self._is_free(place)

    def _turns_a_card(self, move: str) -> bool:
        place = self._moves[move]
        return self.layout.face_down and any(
            [other for other in above if self.table[other]] == [place]
            for above in self.layout._covers
        )

    @cached_property
    def _engine(self) -> _core.Game:
        return engine_for(self.layout, self.rules)

    @cached_property
    def _state(self) -> tuple[bytes, bytes, int]:
        return (
            bytes([card.rank - 1 if card else _core.GONE for card in self.table]),
            bytes([card.rank - 1 for card in self.stock]),
            self.pile[-1].rank - 1 if self.pile else _core.NO_TOP,
        )

    @cached_property
    def _moves(self) -> dict[str, int]:
        """The legal moves, each with the core's number for it."""
        names = self.layout._move_names
        named = [(names[move], move) for move in self._engine.moves(self._state)]
        return dict(sorted(named, key=lambda pair: 99 if pair[0] == DRAW else int(pair[0])))

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, tuple(getattr(self, part.name) for part in fields(self))

    def __str__(self) -> str:
        """Board text, which `parse_board` reads back."""
        lines = []
        if self.layout.stock_size:
            known = self.order_known or not self.stock
            lines.append(" ".join(["Talon:", *(map(str, self.stock) if known else ["??"])]))
        lines.append(f"Foundations: {' '.join(map(str, self.pile)) or '-'}")
        if self.layout._columns:
            lines += [" ".join(map(str, column)) or ":" for column in self.columns]
        else:
            rows = PEAK_ROWS if self.layout == TRIPEAKS else [range(self.layout.places)]
            lines += [" ".join(map(self._spell_place, row)) for row in rows]
        return "\n".join(lines)

    def _spell_place(self, place: int) -> str:
        if not self.order_known and self._is_hidden(place):
            return "??"
        return str(self.table[place] or "--")

    def __repr__(self) -> str:
        layout = "" if self.layout == GOLF else f", layout={self.layout!r}"
        return f'parse_board("""\n{self}\n""", rules={self.rules!r}{layout})'

    def __rich__(self) -> "RenderableType":
        from garden_golf._terminal.display import PositionPicture

        return PositionPicture(self)

    def _repr_svg_(self) -> str:
        from garden_golf._terminal.display import position_svg

        return position_svg(self)


def deal(number: int, rules: Rules | str | None = None, *, layout: Layout | str = GOLF) -> Position:
    """PySolFC's deal `number`, from 1 to 10^20. The layout gives the default rules."""
    shape = as_layout(layout)
    chosen = as_rules(rules, shape.rules)
    pack = tuple([PACK[code] for code in engine_for(shape, chosen).deal(deal_number(number))])
    table_end, pile_end = shape.places, shape.places + shape.starts_pile
    return _trusted(
        shape, chosen, pack[:table_end], pack[pile_end:], pack[table_end:pile_end], True
    )


def with_rules(position: Position, rules: Rules) -> Position:
    return _trusted(
        position.layout, rules, position.table, position.stock, position.pile, position.order_known
    )


def replay(position: Position, moves: tuple[str, ...] | list[str]) -> list[Position]:
    """`position` and the one after each move."""
    positions = [position]
    for number, move in enumerate(moves, 1):
        try:
            positions.append(positions[-1].play(move))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"move {number}: {error}") from None
    return positions


def all_cards(position: Position) -> list[Card]:
    return [*filter(None, position.table), *position.stock, *position.pile]


_FIELD_NAMES = tuple(part.name for part in fields(Position))


def _trusted(*values: object) -> Position:
    """A position made without the checks, which would take longer than solving it."""
    position = object.__new__(Position)
    position.__dict__.update(zip(_FIELD_NAMES, values, strict=True))
    return position


def _check_cards(position: Position) -> None:
    layout, table = position.layout, position.table
    if len(table) != layout.places:
        raise BoardError(f"the table has {len(table)} places where the layout has {layout.places}")
    for card in (*(card for card in table if card is not None), *position.stock, *position.pile):
        instance(card, Card, "every card")
    cards = all_cards(position)
    for card, count in Counter(cards).items():
        if card.suit and count > 1:
            raise BoardError(f"{card} is there more than once")
    for rank, count in Counter(card.rank for card in cards).items():
        if count > 4:
            raise BoardError(f"there is a fifth {RANK_NAMES[rank - 1]}")
    if len(position.stock) > layout.stock_size:
        raise BoardError(
            f"the stock has {len(position.stock)} cards where this layout has at most "
            f"{layout.stock_size}"
        )
    if not position.pile and (layout.starts_pile or None in table):
        raise BoardError("the pile is empty: give its top card")
    for place, above in enumerate(layout._covers):
        for other in above:
            if table[place] is None and table[other]:
                raise BoardError(f"place {place + 1} is empty, but {table[other]} still lies on it")


def _why_not(position: Position, move: object) -> str:
    layout, unit = position.layout, unit_of(position.layout)
    names = layout._move_names[: layout.places]
    if not isinstance(move, str):
        return f"{quoted(move)} is not a move: a move is a string, such as '1'"
    if move != DRAW and move not in names:
        draws = f", or {DRAW!r} to draw" if layout.stock_size else ""
        last = len(layout._columns) or layout.places
        return f"{quoted(move)} is not a move: use '1' to '{last}' for a {unit}{draws}"
    if position.is_over:
        return "the hole is over"
    if move == DRAW:
        if position.stock:
            return "under must-play you may draw only when nothing fits"
        return "the stock is empty" if layout.stock_size else "this game has no stock"
    places = [place for place, name in enumerate(names) if name == move and position.table[place]]
    if not places:
        return f"{unit} {move} is empty"
    card = position.table[places[-1]]
    if card is None or not position._is_free(places[-1]):
        return f"{unit} {move} is still covered"
    top = position.pile[-1]
    wanted = " or ".join(map(rank_with_article, sorted(position.rules.table[top.rank - 1])))
    reason = f"it takes {wanted}" if wanted else f"nothing goes on {rank_with_article(top.rank)}"
    return f"{card} does not go on {top}: {reason}"
