"""A table, as a player sees it."""

from garden_golf._model.cards import Card
from garden_golf._model.covering import back_to_front
from garden_golf._model.layout import Layout
from garden_golf._model.placing import PILE, best_picture
from garden_golf._model.spreading import Spot
from garden_golf._model.view import View
from garden_golf._svg.cards import (
    HEIGHT,
    SIZE,
    UNDERLINE,
    WIDTH,
    card_markup,
    index_markup,
    needs_underline,
)
from garden_golf._svg.elements import element, picture, text

_GAP = 18
_LABEL = 30  # under a card
_MARGIN = 24
_SCALE = 0.62
_ROOM = (1400, 1100)  # about what a notebook shows at once


class TablePlan:
    """Where each card goes, in the units of a card's own picture."""

    def __init__(self, layout: Layout) -> None:
        cards = best_picture(layout, SIZE._replace(gap=_LABEL), _ROOM, most=1)
        self.width, self.height = max(cards.width, 5 * WIDTH), cards.height + _LABEL
        spots = {
            p: spot.moved((self.width - cards.width) / 2, 0) for p, spot in cards.spots.items()
        }
        self.places = {place: spots[place] for place in back_to_front(layout)}
        self.stock: Spot | None = None
        if PILE in spots:
            self.pile = spots[PILE].moved(0, (cards.height - spots[PILE].y - HEIGHT) / 2)
            return
        middle = Spot(self.width / 2, self.height + _GAP / 2, WIDTH, HEIGHT)
        self.pile = middle.moved(_GAP if layout.stock_size else -WIDTH / 2, 0)
        if layout.stock_size:
            self.stock = middle.moved(-WIDTH - _GAP, 0)
        self.height = middle.y + HEIGHT + _LABEL


def table_svg(view: View) -> str:
    plan, parts = TablePlan(view.layout), []
    for place, spot in plan.places.items():
        card = view.table[place - 1]
        if card or place in view.face_down:
            parts.append(_card(card, spot, is_covered=place not in view.free))
    for place in view.free:
        move = view.layout.move_for(place)
        parts.append(_label(move, plan.places[place], move in view.legal_moves()))
    parts.append(_card(view.top, plan.pile) if view.top else _gap(plan.pile))
    if plan.stock:
        parts.append(_card(None, plan.stock) if view.stock_left else _gap(plan.stock))
        parts.append(_label(f"stock {view.stock_left}", plan.stock, is_lit=False))
    width, height = ((side + 2 * _MARGIN) * _SCALE for side in (plan.width, plan.height))
    felt = element("rect", width=width, height=height, rx=10, fill="#1d6b3f")
    cards = element("g", *parts, transform=f"scale({_SCALE})translate({_MARGIN} {_MARGIN})")
    return picture(width, height, f"{view.layout.title}, {view.cards_left} cards left", felt, cards)


def _card(card: Card | None, spot: Spot, is_covered: bool = False) -> str:
    is_shaded, corner = card and is_covered, is_covered and spot.index_at
    face = index_markup(card, corner) if card and corner else card_markup(card)
    face += UNDERLINE * (not is_covered and needs_underline(card, spot.turn))
    shade = element("rect", width=WIDTH, height=HEIGHT, rx=9, fill="#23400c", opacity=0.17)
    where = f"translate({spot.x:g} {spot.y:g})rotate({spot.turn:g} {WIDTH / 2:g} {HEIGHT / 2:g})"
    return element("g", face, shade if is_shaded else "", transform=where)


def _gap(spot: Spot) -> str:
    return element(
        "rect", x=spot.x, y=spot.y, width=WIDTH, height=HEIGHT, rx=9, fill="none", stroke="#6cb078"
    )


def _label(words: str, spot: Spot, is_lit: bool) -> str:
    """On a tag at the card's foot, since there may be other cards below it."""
    x, y, width = spot.whole.x, spot.bounds[3] - 6, 14 + 12 * len(words)
    tag = element("rect", x=x - width / 2, y=y - 6, width=width, height=26, rx=13, fill="#16281e")
    return tag + text(
        words, x=x, y=y + 14, text_anchor="middle",
        font_size=20, font_family="sans-serif", font_weight="bold" if is_lit else None,
        fill="#ffd23c" if is_lit else "#cfe8cf",
    )  # fmt: skip
