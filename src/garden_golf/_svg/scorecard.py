"""A round's card, in pencil. It gives away no card."""

import math
from html import escape

from garden_golf._game.scorecard import HoleScore, Scorecard
from garden_golf._svg.elements import PAPER, PENCIL, element, picture, point_list, stroke, text
from garden_golf._words.holes import aim_of, is_perfect
from garden_golf._words.rounds import round_notes, total_in_words
from garden_golf._words.wording import hole_marks, rival_score

_PAGE = 9
_CELL, _ROW, _MARGIN = 64, 44, 90
_UNDER, _OVER, _STAR, _RULE = "#1858c0", "#bc4808", "#b87400", "#cfc7a5"
_FONT = "Chalkboard SE, Comic Neue, Segoe Print, Comic Sans MS, sans-serif"


def scorecard_svg(card: Scorecard) -> str:
    labels = ["Hole", aim_of(*card.holes).capitalize(), "Score", "Stars"]
    if card.hole.rival is not None:
        labels.append("Rival")
    page_height = len(labels) * _ROW + 16
    width = _MARGIN + _PAGE * _CELL + 30
    height = 110 + math.ceil(len(card.holes) / _PAGE) * page_height
    heading = " · ".join([card.title, *round_notes(card)])
    parts = [_words(heading, width / 2, 40, size=min(22, 1150 // len(heading)))]
    for index, hole in enumerate(card.holes):
        left, top = _MARGIN + index % _PAGE * _CELL, 60 + index // _PAGE * page_height
        for row, label in enumerate(labels):
            y = top + row * _ROW
            parts.append(
                element("rect", x=left, y=y, width=_CELL, height=_ROW, fill="none", stroke=_RULE)
            )
            if index % _PAGE == 0:
                parts.append(_words(label, _MARGIN / 2, y + 28))
        parts.append(_hole(hole, left + _CELL / 2, top))
    parts.append(_words(total_in_words(card), width / 2, height - 28))
    paper = element("rect", width=width, height=height, rx=12, fill=PAPER, stroke="#b9b08c")
    writing = element("g", *parts, font_family=_FONT, text_anchor="middle")
    return picture(width, height, f"Scorecard: {heading}", paper, writing) + "\n"


def mark_svg(hole: HoleScore) -> str:
    """The ring or the box alone, for a page to put round a score."""
    return picture(_ROW, _ROW, "", _score_mark(hole, _ROW / 2, _ROW / 2))


def _score_mark(hole: HoleScore, x: float, y: float) -> str:
    """A ring under par, two for the best possible, and a box over par, as a hand draws them."""
    if hole.over_par > 0:
        lean = hole.number % 3 - 1
        corners = [(-17, -15 + lean), (17, -16), (16 + lean, 16), (-16, 15), (-15, -19)]
        return _pencilled([(x + dx, y + dy) for dx, dy in corners], _OVER)
    if not hole.over_par:
        return ""
    turns = 2.12 if is_perfect(hole) else 1.12
    points = []
    for step in range(round(turns * 24) + 1):
        angle, radius = hole.number + step * math.tau / 24, 14.5 + step / 11
        points.append((x + 1.12 * radius * math.cos(angle), y + radius * math.sin(angle)))
    return _pencilled(points, _UNDER)


def _hole(hole: HoleScore, x: float, top: float) -> str:
    parts = [
        element("title", escape(hole.name)),
        _words(str(hole.number), x, top + 28),
        _words(str(hole.target), x, top + _ROW + 28),
    ]
    if hole.stars:
        ink = _UNDER if hole.over_par < 0 else _OVER if hole.over_par else PENCIL
        stars = hole_marks(hole) + ("h" if hole.helped else "")
        parts += [
            _words(str(hole.score), x, top + 2 * _ROW + 28, ink),
            _score_mark(hole, x, top + 2.5 * _ROW),
            _words(stars, x, top + 3 * _ROW + 28, _STAR, 13),
        ]
    if hole.rival is not None:
        parts.append(_words(rival_score(hole), x, top + 4 * _ROW + 28))
    return element("g", *parts)


def _words(words: str, x: float, y: float, ink: str = PENCIL, size: int = 17) -> str:
    return text(words, x=x, y=y, fill=ink, font_size=size)


def _pencilled(points: list[tuple[float, float]], ink: str) -> str:
    return stroke(f"M{point_list(points)}", ink, 1.6)
