"""The deck: pips, a garden court, and a trellis on the back."""

import math

from garden_golf._model.cards import Card
from garden_golf._svg.elements import element, picture, text
from garden_golf._words.wording import card_in_full, rank_label

WIDTH, HEIGHT = 100, 140
INDEX_HEIGHT = 37  # All that shows of a covered card.

_BLACK, _RED, _BLUE, _GREEN = "#22252b", "#c8202c", "#1c4fc4", "#14753a"
_GOLD, _LEAF, _SKIN, _PAPER = "#f2b632", "#4f9d52", "#f6cfa6", "#fffdf6"
# Each about 20 across, centred on the origin.
_PIPS = {
    "H": "M0 10C-4 5-10 1-10-4A5.2 5.2 0 0 1 0-6A5.2 5.2 0 0 1 10-4C10 1 4 5 0 10Z",
    "D": "M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11Z",
    "S": "M0-11C4-6 10-2 10 2.5A4.7 4.7 0 0 1 1.3 4.6Q1.6 8 4 10.5H-4"
    "Q-1.6 8-1.3 4.6A4.7 4.7 0 0 1-10 2.5C-10-2-4-6 0-11Z",
    "C": "M-3.6-2.4A4.9 4.9 0 1 1 3.6-2.4A4.9 4.9 0 1 1 1.2 4.4Q1.5 8 4 10.5"
    "H-4Q-1.5 8-1.2 4.4A4.9 4.9 0 1 1-3.6-2.4Z",
    "": "M0-7A7 7 0 1 1 0 7A7 7 0 1 1 0-7Z",
}
# By rank: how many pips stand in each of three columns.
_COLUMNS = {
    2: (0, 2, 0), 3: (0, 3, 0), 4: (2, 0, 2), 5: (2, 1, 2), 6: (3, 0, 3),
    7: (3, 1, 3), 8: (3, 2, 3), 9: (4, 1, 4), 10: (4, 2, 4),
}  # fmt: skip
_MIDDLE = 86


def card_svg(card: Card | None, four_colours: bool = False) -> str:
    """None is the back."""
    label = card_in_full(card) if card else "face down"
    return picture(WIDTH, HEIGHT, label, card_markup(card, four_colours))


def card_markup(card: Card | None, four_colours: bool = False) -> str:
    blank = element(
        "rect",
        x=0.5,
        y=0.5,
        width=WIDTH - 1,
        height=HEIGHT - 1,
        rx=9,
        fill=_PAPER,
        stroke="#b9b4a2",
    )
    if card is None:
        return blank + _back()
    ink = _RED if card.suit in ("D", "H") else _BLACK
    if four_colours:
        ink = {"D": _BLUE, "C": _GREEN}.get(card.suit, ink)
    rank = text(
        rank_label(card.rank), x=8, y=31, font_size=33, font_weight="bold", letter_spacing=-2,
        font_family="Rockwell,Cambria,'DejaVu Serif',serif",
    )  # fmt: skip
    court = {1: _ace, 11: _gnome, 12: _queen_bee, 13: _sunflower}.get(card.rank)
    face = court(card.suit, ink) if court else _pips(card)
    return blank + element("g", rank, _pip(card.suit, 79, 19.5, 1.15), face, fill=ink)


def _pip(suit: str, x: float, y: float, size: float, fill: str | None = None) -> str:
    return element(
        "path", d=_PIPS[suit], fill=fill, transform=f"translate({x:g} {y:g})scale({size})"
    )


def _pips(card: Card) -> str:
    size = 1.25 if card.rank < 6 else 1.05 if card.rank < 9 else 0.92
    pips = []
    for column, count in enumerate(_COLUMNS[card.rank]):
        is_between = column == 1 and card.rank > 3
        reach = (16 if card.rank == 8 else 23) if is_between else 33 if card.rank > 5 else 29
        for index in range(count):
            offset = reach * (2 * index / (count - 1) - 1) if count > 1 else 0
            lift = 16 if card.rank == 7 and is_between else 0
            pips.append(_pip(card.suit, 25 + 25 * column, round(_MIDDLE + offset - lift, 1), size))
    return "".join(pips)


def _ring(shape: str, angles: list[float], x: float = 50, y: float = _MIDDLE) -> str:
    """`shape`, drawn about the origin, turned to each angle."""
    return "".join(
        element("g", shape, transform=f"translate({x:g} {y:g})rotate({angle:.0f})")
        for angle in angles
    )


def _shape(path: str, fill: str) -> str:
    return element("path", d=path, fill=fill)


def _line(path: str, ink: str, width: float) -> str:
    return element(
        "path", d=path, fill="none", stroke=ink, stroke_width=width, stroke_linecap="round"
    )


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill)


def _panel(fill: str) -> str:
    return element("rect", x=8, y=41, width=84, height=91, rx=6, fill=fill)


def _smile(y: float, ink: str = _BLACK) -> str:
    return (
        _disc(44, y, 1.7, ink) + _disc(56, y, 1.7, ink) + _line(f"M45 {y + 6}q5 4 10 0", ink, 1.5)
    )


def _ace(suit: str, _ink: str) -> str:
    angles = [30.0 + 20 * n for n in range(7)]
    left = _ring(_shape("M0 35q-9-8-14-1q6 8 14 1", _LEAF), angles)
    right = _ring(_shape("M0 35q9-8 14-1q-6 8-14 1", _LEAF), [-angle for angle in angles])
    return left + right + _disc(50, _MIDDLE + 36, 3.4, _GOLD) + _pip(suit, 50, _MIDDLE - 1, 2.2)


def _gnome(suit: str, ink: str) -> str:
    return "".join(
        [
            _panel("#e3f1d6"),
            _shape("M22 132q0-30 28-30t28 30z", ink),
            _disc(50, 91, 17, _SKIN),
            _shape("M32 90q-2 22 18 36q20-14 18-36q-7 9-18 8t-18-8z", "#fff"),
            _shape("M29 86q8-30 33-41q-3 18 9 41q-21-7-42 0z", ink),
            _pip(suit, 52, 71, 0.6, "#fff"),
            _disc(43, 89, 1.7, _BLACK) + _disc(57, 89, 1.7, _BLACK) + _disc(50, 96, 4.6, "#eba380"),
            _line("M45 105q5 3 10 0", "#b8a898", 1.4),
        ]
    )


def _queen_bee(suit: str, ink: str) -> str:
    wing = element("ellipse", cy=-21, rx=10, ry=18, fill="#fff", stroke="#a9cde6")
    return "".join(
        [
            _panel("#dff0fa"),
            _ring(wing, [-62, 62, -105, 105], y=97),
            element("ellipse", cx=50, cy=107, rx=18, ry=22, fill=_GOLD),
            _shape("M32.5 101q17.5 7 35 0l.5 7q-18 7-36 0zM33.5 115q16.5 6 33 0l-3.5 6.5"
                   "q-13 5-26 0z", ink),
            _disc(50, 78, 16, "#fbd466"),
            _disc(39.5, 83, 2.8, "#f29a7a") + _disc(60.5, 83, 2.8, "#f29a7a") + _smile(78),
            _shape("M36 67l-3-19 9 8 8-12 8 12 9-8-3 19q-14-5-28 0z", ink),
            _pip(suit, 50, 58, 0.42, "#fff"),
        ]
    )  # fmt: skip


def _sunflower(suit: str, ink: str) -> str:
    turn = [math.degrees(math.tau * n / 14) for n in range(14)]
    return "".join(
        [
            _panel("#fdeccb"),
            _line("M50 110V131", _LEAF, 5),
            _shape("M50 130q-14-14-30-6q12 10 30 6q14-14 30-6q-12 10-30 6z", _LEAF),
            _ring(_shape("M0-14q-8-10 0-19q8 9 0 19z", _GOLD), turn, y=89),
            _disc(50, 89, 18, "#8a5a2c"),
            _disc(43.5, 86, 2, "#fff") + _disc(56.5, 86, 2, "#fff"),
            _shape("M50 93q-7-4-13 3q8 4 13 0q5 4 13 0q-6-7-13-3z", "#fff"),
            _shape("M33 75l-3-25 11 10 9-16 9 16 11-10-3 25q-17-6-34 0z", ink),
            _pip(suit, 50, 63, 0.52, "#fff"),
        ]
    )


def _back() -> str:
    # Laths from edge to edge of the field, so that nothing has to be clipped.
    laths = []
    for start in range(-112, 88, 16):
        x, y = max(start, 0), max(-start, 0)
        run = min(88 - x, 128 - y)
        laths.append(f"M{6 + x} {6 + y}l{run} {run}M{94 - x} {6 + y}l{-run} {run}")
    petal = element("ellipse", cy=-12, rx=4.6, ry=9, fill="#fff")
    return "".join(
        [
            element("rect", x=6, y=6, width=88, height=128, rx=4, fill="#2b5ea7"),
            _line("".join(laths), "#6c9bd8", 1.4),
            _disc(50, 70, 26, "#2b5ea7"),
            _ring(petal, [36.0 * n for n in range(10)], y=70),
            _disc(50, 70, 6.5, _GOLD),
        ]
    )
