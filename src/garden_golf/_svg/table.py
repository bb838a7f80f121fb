"""A table, as a player sees it."""

from garden_golf._model.cards import Card
from garden_golf._model.geometry import Site
from garden_golf._model.layout import Layout
from garden_golf._model.view import View
from garden_golf._svg.cards import HEIGHT, INDEX_HEIGHT, WIDTH, card_markup
from garden_golf._svg.elements import element, picture, text

Point = tuple[float, float]

_GAP = 9
_LABEL = 30  # under a card
_MARGIN = 24
_SCALE = 0.62


class TablePlan:
    """Where each card's corner goes, in the units of a card's own picture."""

    def __init__(self, layout: Layout) -> None:
        sites, pile = layout.sites, layout.pile_site
        lanes, rows, bands = (max(axis) for axis in zip(*sites.values(), strict=True))
        self._drop = INDEX_HEIGHT if layout.columns else HEIGHT // 2
        self._band = self._drop * rows + HEIGHT + _LABEL
        span = (WIDTH + _GAP) * lanes + WIDTH
        self.width = max(span, 5 * WIDTH)
        self._left = (self.width - span) / 2
        in_order = sorted(sites, key=lambda place: sites[place].row)
        self.places = {place: self._corner(sites[place]) for place in in_order}
        self.height = self._band * (bands + 1)
        self.stock: Point | None = None
        if pile:
            x, y = self._corner(pile)
            self.pile = (x, y + self._drop * rows / 2)
            return
        middle, y = self.width / 2, self.height + _GAP
        self.pile = (middle + 2 * _GAP if layout.stock_size else middle - WIDTH / 2, y)
        if layout.stock_size:
            self.stock = (middle - WIDTH - 2 * _GAP, y)
        self.height = y + HEIGHT + _LABEL

    def _corner(self, site: Site) -> Point:
        x = self._left + (WIDTH + _GAP) * site.lane
        return x, self._band * site.band + self._drop * site.row


def table_svg(view: View) -> str:
    plan, parts = TablePlan(view.layout), []
    for place, corner in plan.places.items():
        card = view.table[place - 1]
        if card or place in view.face_down:
            parts.append(_card(card, corner))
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


def _card(card: Card | None, corner: Point) -> str:
    return element("g", card_markup(card), transform="translate({:g} {:g})".format(*corner))


def _gap(corner: Point) -> str:
    x, y = corner
    return element(
        "rect", x=x, y=y, width=WIDTH, height=HEIGHT, rx=9, fill="none", stroke="#6cb078"
    )


def _label(words: str, corner: Point, is_lit: bool) -> str:
    return text(
        words, x=corner[0] + WIDTH / 2, y=corner[1] + HEIGHT + 22, text_anchor="middle",
        font_size=20, font_family="sans-serif", font_weight="bold" if is_lit else None,
        fill="#ffd23c" if is_lit else "#cfe8cf",
    )  # fmt: skip
