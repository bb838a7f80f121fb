"""Positions, and playing from one to the next."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import partial
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any, SupportsIndex

from garden_golf import _core
from garden_golf._model.board_text import board_text
from garden_golf._model.cards import CARDS, JOKER, Card, one_too_many, rank_with_article
from garden_golf._model.engine import engine_for, engine_of, move_numbers, state_of
from garden_golf._model.layout import GOLF, MOST_JOKERS, MOST_PACKS, Layout, as_layout
from garden_golf._model.rules import Rules, as_rules
from garden_golf._model.view import DRAW, View, cards_by_column
from garden_golf._support.checks import deal_number, instance, items, quoted
from garden_golf._support.errors import BoardError, IllegalMoveError
from garden_golf._support.lazy import lazy

if TYPE_CHECKING:
    from rich.console import RenderableType

_MOST_CARDS = 52 * MOST_PACKS + MOST_JOKERS
_TIMES = ("once", "twice", "three times", "four times")  # by the number of packs
_face_of = attrgetter("rank", "suit")  # Plain pairs are far quicker than cards to hash and sort.


@dataclass(frozen=True)
class Position:
    """Where every card lies, and the rules. Get one from `deal` or `parse_board`.

    `table` has a card, or None, for each place in dealing order. `stock` is in drawing order and
    `pile` ends with its top card. If not `order_known`, the stock and any face-down cards are
    the right ones in no particular order; but with `only_stock_known`, the stock is in its order.
    `aside` has the cards that were set aside unseen, sorted: a player cannot tell them from the
    stock's. If the order is not known, nor is which of the unseen cards those are.
    """

    layout: Layout
    rules: Rules
    table: tuple[Card | None, ...]
    stock: tuple[Card, ...]
    pile: tuple[Card, ...]
    order_known: bool = True
    only_stock_known: bool = False
    aside: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        instance(self.layout, Layout, "layout")
        instance(self.rules, Rules, "rules")
        instance(self.order_known, bool, "order_known")
        if instance(self.only_stock_known, bool, "only_stock_known") and self.order_known:
            raise BoardError("only_stock_known is for a position without order_known")
        for part in ("table", "stock", "pile", "aside"):
            object.__setattr__(self, part, items(getattr(self, part), part, _MOST_CARDS))
        _check_cards(self)
        object.__setattr__(self, "aside", _in_order(self.aside))

    @property
    def top(self) -> Card | None:
        """The pile's top card."""
        return self.pile[-1] if self.pile else None

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        """Each column's cards, front card last. Empty for a layout that has no columns."""
        return cards_by_column(self.layout, self.table)

    @property
    def cards_left(self) -> int:
        """How many cards are on the table."""
        return self._trail.cards_left

    @property
    def cleared(self) -> bool:
        """Is the table empty?"""
        return not self._trail.cards_left

    @property
    def is_over(self) -> bool:
        """Is there no move left?"""
        return not self._trail.legal_moves()

    @property
    def score(self) -> int:
        """The hole's score if it ended here."""
        return self._trail.score

    @lazy
    def view(self) -> View:
        """What a player may see."""
        table, unseen, free = list(self.table), [*self.stock, *self.aside], self._trail.free
        face_down = []
        if self.layout.face_down:
            for index, card in enumerate(self.table):
                if card and not free >> index & 1:
                    table[index] = None
                    face_down.append(index + 1)
                    unseen.append(card)
        return View(
            self.layout,
            self.rules,
            tuple(table),
            tuple([index + 1 for index in range(len(table)) if free >> index & 1]),
            tuple(face_down),
            self.top,
            _in_order(unseen),
            self.score,
            self.legal_moves(),
            len(self.aside),
        )

    def legal_moves(self) -> tuple[str, ...]:
        """The columns or places that can be played, in order, then `"d"` if a draw is allowed."""
        return self._trail.legal_moves()

    def play(self, move: str) -> "Position":
        """The position after `move`. Raises IllegalMoveError, which says why not."""
        trail = self._trail.after(move)
        if trail is None:
            if self.only_stock_known and move == DRAW and DRAW in self.legal_moves():
                stock, pile = self.stock[1:], (*self.pile, self.stock[0])
                return replace(self, stock=stock, pile=pile, only_stock_known=bool(stock))
            raise IllegalMoveError(_why_not(self, move))
        after = object.__new__(Position)
        after.__dict__["_trail"] = trail
        return after

    def card_of(self, move: str) -> Card:
        """The card that a legal `move` puts on the pile."""
        if move in self.legal_moves() and move != DRAW:
            return self.view.card_of(move)
        return self.play(move).pile[-1]

    def turns_a_card(self, move: str) -> bool:
        """Is `move` a legal one that shows a card not seen before?"""
        return self._trail.turns_a_card(instance(move, str, "a move"))

    def with_rules(self, rules: Rules | str) -> "Position":
        """The same cards under other rules."""
        chosen = as_rules(rules, self.rules)
        layout, _, *others = _fields_of(self)
        return _trusted(layout, chosen, *others)

    @lazy
    def _trail(self) -> _core.Trail:
        return _core.begin_trail(
            engine_of(self),
            state_of(self),
            move_numbers(self.layout),
            self.order_known,
            _fields_of(self),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, _fields_of(self)

    def __str__(self) -> str:
        """Board text, which `parse_board` reads back."""
        if self.order_known:
            return board_text(self.view, self.pile, self.stock, self.table)
        return board_text(self.view, self.pile, self.stock if self.only_stock_known else None)

    def __repr__(self) -> str:
        layout = "" if self.layout == GOLF else f", layout={self.layout!r}"
        return f'parse_board("""\n{self}\n""", rules={self.rules!r}{layout})'

    def __rich__(self) -> "RenderableType":
        return self.view.__rich__()

    def _repr_svg_(self) -> str:
        from garden_golf._svg.table import table_svg

        return table_svg(self.view)


_FIELD_NAMES = tuple(part.name for part in fields(Position))
_fields_of = attrgetter(*_FIELD_NAMES)


def _unfolded(name: str, position: Position) -> object:
    """A field of a position that `play` made. Most are never read, so they wait until one is."""
    known = vars(position)
    layout, rules, cards, stock, pile, *others = known["_trail"].origin
    table, played, drawn = list(cards), [], 0
    for move in known["_trail"].line:
        if move == _core.DRAW:
            played.append(stock[drawn])
            drawn += 1
        else:
            played.append(table[move])
            table[move] = None
    values = (layout, rules, tuple(table), stock[drawn:], (*pile, *played), *others)
    known.update(zip(_FIELD_NAMES, values, strict=True))
    return known[name]


for _name in _FIELD_NAMES:
    setattr(Position, _name, lazy(partial(_unfolded, _name), _name))


def deal(
    number: SupportsIndex, rules: Rules | str | None = None, *, layout: Layout | str = GOLF
) -> Position:
    """PySolFC's deal `number`, from 1 to 10^20. The layout gives the default rules."""
    shape = as_layout(layout)
    chosen = as_rules(rules, shape.rules)
    return dealt(shape, chosen, engine_for(shape, chosen).deal(deal_number(number)))


def dealt(layout: Layout, rules: Rules, codes: bytes) -> Position:
    """From the core's cards in dealing order: the table, the pile, the stock and the rest."""
    pack = tuple([CARDS[code] for code in codes])
    table_end, pile_end = layout.places, layout.places + layout.starts_pile
    stock_end = pile_end + layout.stock_size
    table, pile, stock = pack[:table_end], pack[table_end:pile_end], pack[pile_end:stock_end]
    return _trusted(layout, rules, table, stock, pile, True, False, _in_order(pack[stock_end:]))


def imagined(view: View, stock: tuple[Card, ...] = ()) -> Position:
    """A position with that view, whose unseen cards lie in sorted order, but for a known stock."""
    unseen = list(view.unseen)
    for card in stock:
        unseen.remove(card)
    table = [
        unseen.pop() if place in view.face_down else card
        for place, card in enumerate(view.table, 1)
    ]
    pile = (view.top,) if view.top else ()
    rest, end = (*stock, *unseen), view.stock_left
    return Position(view.layout, view.rules, tuple(table), rest[:end], pile, aside=rest[end:])


def replay(position: Position, moves: tuple[str, ...] | list[str]) -> list[Position]:
    """`position` and the one after each move."""
    positions = [position]
    for number, move in enumerate(moves, 1):
        try:
            positions.append(positions[-1].play(move))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"move {number}: {error}") from None
    return positions


def is_whole(position: Position) -> bool:
    """Has no card left the table or the stock?"""
    layout = position.layout
    return (position.cards_left, len(position.stock)) == (layout.places, layout.stock_size)


def all_cards(position: Position) -> list[Card]:
    return [*filter(None, position.table), *position.stock, *position.pile, *position.aside]


def _in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_face_of))


def _trusted(*values: object) -> Position:
    """A position made without the checks, which would take longer than solving it."""
    position = object.__new__(Position)
    position.__dict__.update(zip(_FIELD_NAMES, values, strict=True))
    return position


def _check_cards(position: Position) -> None:
    layout, table = position.layout, position.table
    if len(table) != layout.places:
        raise BoardError(f"the table has {len(table)} places where the layout has {layout.places}")
    cards = [card for card in table if card is not None]
    cards += [*position.stock, *position.pile, *position.aside]
    for card in cards:
        if type(card) is not Card:
            instance(card, Card, "every card")
    _check_copies(layout, cards)
    if len(position.aside) > layout.aside_size:
        raise BoardError(
            f"{len(position.aside)} cards are set aside where this layout has {layout.aside_size}"
        )
    if len(position.stock) > layout.stock_size:
        raise BoardError(
            f"the stock has {len(position.stock)} cards where this layout has at most "
            f"{layout.stock_size}"
        )
    if not position.pile and (layout.starts_pile or None in table):
        raise BoardError("the pile is empty: give its top card")
    for place, above in layout.covers.items():
        if table[place - 1] is None:
            for other in above:
                if cover := table[other - 1]:
                    raise BoardError(f"place {place} is empty, but {cover} still lies on it")


def _check_copies(layout: Layout, cards: list[Card]) -> None:
    faces, packs = list(map(_face_of, cards)), layout.packs
    ranks = Counter(map(itemgetter(0), faces))
    if (jokers := ranks.pop(JOKER.rank, 0)) > layout.jokers:
        raise BoardError(f"too many jokers: {jokers}, where this layout has {layout.jokers}")
    if len(set(faces)) < len(faces):
        for card, count in Counter(cards).items():
            if card.suit and not card.is_joker and count > packs:
                raise BoardError(f"{card} is there more than {_TIMES[packs - 1]}")
    for rank, count in ranks.items():
        if count > 4 * packs:
            raise BoardError(f"there is {one_too_many(rank, packs)}")


def _why_not(position: Position, move: object) -> str:
    layout, unit = position.layout, position.layout.unit
    if not isinstance(move, str):
        return f"{quoted(move)} is not a move: a move is a string, such as '1'"
    if move in position.legal_moves():
        return "that turns up a card which is not known: give the new board instead"
    places = [place for place in layout.covers if layout.move_for(place) == move]
    if move != DRAW and not places:
        draws = f", or {DRAW!r} to draw" if layout.stock_size else ""
        last = len(layout.columns) or layout.places
        return f"{quoted(move)} is not a move: use '1' to '{last}' for a {unit}{draws}"
    if position.is_over:
        return "the hole is over"
    if move == DRAW:
        if position.stock:
            return "under must-play you may draw only when nothing fits"
        return "the stock is empty" if layout.stock_size else "this game has no stock"
    if not any(position.table[place - 1] for place in places):
        return f"{unit} {move} is empty"
    if not set(places) & set(position.view.free):
        return f"{unit} {move} is still covered"
    card = position.view.card_of(move)
    top = position.pile[-1]
    wanted = " or ".join(map(rank_with_article, sorted(position.rules.table[top.rank - 1])))
    reason = f"it takes {wanted}" if wanted else f"nothing goes on {rank_with_article(top.rank)}"
    return f"{card} does not go on {top}: {reason}"
