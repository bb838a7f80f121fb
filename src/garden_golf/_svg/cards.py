"""The deck: a large index, a garden court, and a trellis on the back."""

import math

from garden_golf._model.cards import Card
from garden_golf._model.spreading import Size
from garden_golf._svg.elements import element, picture, stroke
from garden_golf._words.wording import card_in_full

WIDTH, HEIGHT = 100, 152
INDEX_HEIGHT = 57  # All that shows of a covered card.
SIZE = Size(WIDTH, HEIGHT, 106, 161, INDEX_HEIGHT, 20, (53, INDEX_HEIGHT), 0, (12, 19), (8, 8))

_BLACK, _RED, _BLUE, _GREEN = "#22252b", "#c8202c", "#1c4fc4", "#14753a"
_GOLD, _LEAF, _SKIN, _PAPER = "#f2b632", "#4f9d52", "#f6cfa6", "#fffdf6"
_VIOLET = "#7a2fb0"
# Each about 20 across, centred on the origin.
_PIPS = {
    "H": "M0 10C-4 5-10 1-10-4A5.2 5.2 0 0 1 0-6A5.2 5.2 0 0 1 10-4C10 1 4 5 0 10Z",
    "D": "M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11Z",
    "S": "M0-11C4-6 10-2 10 2.5A4.7 4.7 0 0 1 1.3 4.6Q1.6 8 4 10.5H-4"
    "Q-1.6 8-1.3 4.6A4.7 4.7 0 0 1-10 2.5C-10-2-4-6 0-11Z",
    "C": "M-3.6-2.4A4.9 4.9 0 1 1 3.6-2.4A4.9 4.9 0 1 1 1.2 4.4Q1.5 8 4 10.5"
    "H-4Q-1.5 8-1.2 4.4A4.9 4.9 0 1 1-3.6-2.4Z",
    "*": "M0-11 3.1-3.6 10.8-3 4.9 2.1 6.7 9.8 0 5.7-6.7 9.8-4.9 2.1-10.8-3-3.1-3.6Z",
    "": "M0-7A7 7 0 1 1 0 7A7 7 0 1 1 0-7Z",
}
# Strokes, each 42 high. A font would differ from one phone to the next.
_RANKS = (
    "M1 42 16 0 31 42M7 30H25",
    "M2 10C3-3 28-4 28 11C28 22 8 28 2 42H29",
    "M3 6C9-4 27-1 27 10C27 17 20 20 14 20C22 20 29 23 29 31C29 44 8 46 1 35",
    "M23 42V0L0 30H32",
    "M27 0H6L4 19C12 13 29 15 29 28C29 44 8 46 1 36",
    "M25 3C12-5 1 5 1 25C1 48 29 46 29 28C29 12 4 12 1.5 28",
    "M1 0H29C20 12 13 26 11 42",
    "M15 19C-1 19-1 0 15 0S31 19 15 19C-4 19-4 42 15 42S34 19 15 19",
    "M5 39C18 47 29 37 29 17C29-6 1-4 1 14C1 30 26 30 28.5 14",
    "M-3 6 4 0V42M29 0C13 0 13 42 29 42S45 0 29 0",
    "M12 0H26V29C26 46 3 46 2 31",
    "M17 0C-5 0-5 41 17 41S39 0 17 0M19 29 34 44",
    "M3 0V42M29 0 4 25M14 17 30 42",
)
_MIDDLE = 86  # of the picture under the index
_BLANK = element(
    "rect", x=0.5, y=0.5, width=WIDTH - 1, height=HEIGHT - 1, rx=9, fill=_PAPER, stroke="#b9b4a2"
)
UNDERLINE = element("rect", x=11, y=61, width=34, height=6, rx=3, fill=_BLACK)


def card_svg(card: Card | None, four_colours: bool = False) -> str:
    """None is the back."""
    label = card_in_full(card) if card else "face down"
    return picture(WIDTH, HEIGHT, label, card_markup(card, four_colours))


def card_markup(card: Card | None, four_colours: bool = False) -> str:
    if card is None:
        return _BLANK + _back()
    ink = _ink(card, four_colours)
    court = {1: _ace, 11: _gnome, 12: _queen_bee, 13: _sunflower, 14: _jester}.get(card.rank)
    face = court(card.suit, ink) if court else _pip(card.suit, 50, _MIDDLE + 2, 2.9)
    lower = element("g", face, transform="translate(2 21)scale(.96 .94)")
    return _BLANK + element("g", _rank(card, ink), _pip(card.suit, 77, 31, 1.7), lower, fill=ink)


def index_markup(card: Card, corner: tuple[int, int]) -> str:
    """For a covered card whose top left is hidden: only its rank, at the corner that shows."""
    ink = _ink(card, four_colours=False)
    where = "translate({} {})".format(*corner)
    return _BLANK + element("g", _rank(card, ink), fill=ink, transform=where)


def needs_underline(card: Card | None, turn: float) -> bool:
    """A Six or a Nine that lies on its side could be either."""
    return card is not None and card.rank in (6, 9) and 30 < turn % 180 < 150


def _ink(card: Card, four_colours: bool) -> str:
    inks = {"D": _RED, "H": _RED, "*": _VIOLET}
    return (inks | {"D": _BLUE, "C": _GREEN} if four_colours else inks).get(card.suit, _BLACK)


def _rank(card: Card, ink: str) -> str:
    if card.is_joker:
        return _pip("*", 30, 32, 2.2)
    return element("g", stroke(_RANKS[card.rank - 1], ink, 7.6), transform="translate(12 10)")


def _pip(suit: str, x: float, y: float, size: float, fill: str | None = None) -> str:
    return element(
        "path", d=_PIPS[suit], fill=fill, transform=f"translate({x:g} {y:g})scale({size})"
    )


def _ring(shape: str, angles: list[float], x: float = 50, y: float = _MIDDLE) -> str:
    """`shape`, drawn about the origin, turned to each angle."""
    return "".join(
        element("g", shape, transform=f"translate({x:g} {y:g})rotate({angle:.0f})")
        for angle in angles
    )


def _shape(path: str, fill: str) -> str:
    return element("path", d=path, fill=fill)


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill)


def _panel(fill: str) -> str:
    return element("rect", x=8, y=41, width=84, height=91, rx=6, fill=fill)


def _smile(y: float, ink: str = _BLACK) -> str:
    return (
        _disc(44, y, 1.7, ink) + _disc(56, y, 1.7, ink) + stroke(f"M45 {y + 6}q5 4 10 0", ink, 1.5)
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
            stroke("M45 105q5 3 10 0", "#b8a898", 1.4),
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
            stroke("M50 110V131", _LEAF, 5),
            _shape("M50 130q-14-14-30-6q12 10 30 6q14-14 30-6q-12 10-30 6z", _LEAF),
            _ring(_shape("M0-14q-8-10 0-19q8 9 0 19z", _GOLD), turn, y=89),
            _disc(50, 89, 18, "#8a5a2c"),
            _disc(43.5, 86, 2, "#fff") + _disc(56.5, 86, 2, "#fff"),
            _shape("M50 93q-7-4-13 3q8 4 13 0q5 4 13 0q-6-7-13-3z", "#fff"),
            _shape("M33 75l-3-25 11 10 9-16 9 16 11-10-3 25q-17-6-34 0z", ink),
            _pip(suit, 50, 63, 0.52, "#fff"),
        ]
    )


def _jester(_suit: str, ink: str) -> str:
    """A frog, in a cap and bells."""
    eyes = (
        _disc(x, 86, 9, _LEAF) + _disc(x, 86, 6, "#fff") + _disc(x, 87, 3, _BLACK) for x in (35, 65)
    )
    return "".join(
        [
            _panel("#f0e4f8"),
            _shape("M24 116l-5 13 14-4 6 7 11-6 11 6 6-7 14 4-5-13z", ink),
            _shape("M36 84q-4-18-19-12q10-22 33 2q23-24 33-2q-15-6-19 12z", ink),
            _shape("M39 86q0-24 11-37q11 13 11 37z", _RED),
            _disc(17, 74, 4, _GOLD) + _disc(83, 74, 4, _GOLD) + _disc(50, 49, 4, _GOLD),
            element("ellipse", cx=50, cy=102, rx=30, ry=19, fill=_LEAF),
            *eyes,
            stroke("M31 103q19 16 38 0", "#1f5a2b", 2.4),
        ]
    )


def _back() -> str:
    # Laths from edge to edge of the field, so that nothing has to be clipped.
    laths = []
    for start in range(-130, 88, 16):
        x, y = max(start, 0), max(-start, 0)
        run = min(88 - x, 140 - y)
        laths.append(f"M{6 + x} {6 + y}l{run} {run}M{94 - x} {6 + y}l{-run} {run}")
    petal = element("ellipse", cy=-12, rx=4.6, ry=9, fill="#fff")
    return "".join(
        [
            element("rect", x=6, y=6, width=88, height=140, rx=4, fill="#2b5ea7"),
            stroke("".join(laths), "#6c9bd8", 1.4),
            _disc(50, 76, 26, "#2b5ea7"),
            _ring(petal, [36.0 * n for n in range(10)], y=76),
            _disc(50, 76, 6.5, _GOLD),
        ]
    )
