"""A finished round, to show to others. Neither form gives away a card."""

from xml.etree.ElementTree import Element, SubElement, tostring

from garden_golf._game.round import Result, Round
from garden_golf._terminal.scorecard import total_in_words
from garden_golf._words.sentences import against_par, star_row

_FLOWERS = {3: "🌻", 2: "🌷", 1: "🌱"}
_CELL, _ROW, _MARGIN = 64, 44, 90
_PENCIL, _INK = "#4a4a48", "#27408b"


def share_text(round_: Round) -> str:
    results = round_.results
    helped = sum(result.helped for result in results)
    summary = f"{against_par(round_.over_par)} · {round_.stars}/{3 * len(results)} ★"
    return "\n".join(
        [
            f"Garden Golf · {round_.title} · {round_.game}",
            "".join(_FLOWERS[result.stars] for result in results),
            summary + (f" · {helped} helped" if helped else ""),
        ]
    )


def scorecard_svg(round_: Round) -> str:
    pages = -(-len(round_.holes) // 9)
    width, height = _MARGIN + 9 * _CELL + 30, 110 + pages * (4 * _ROW + 16)
    svg = _add(None, "svg", xmlns="http://www.w3.org/2000/svg", width=width, height=height)
    svg.attrib |= {"font-family": "Comic Neue, Comic Sans MS, sans-serif", "font-size": "17"}
    _add(svg, "rect", width=width, height=height, rx=12, fill="#fdf8e3", stroke="#b9b08c")
    heading = f"{round_.title} · {round_.game}"
    _text(svg, width // 2, 40, heading).set("font-size", str(min(22, 1150 // len(heading))))
    for index, hole in enumerate(round_.holes):
        left, top = _MARGIN + index % 9 * _CELL, 60 + index // 9 * (4 * _ROW + 16)
        x = left + _CELL // 2
        for row, label in enumerate(("Hole", "Par", "Score", "Stars")):
            y = top + row * _ROW
            _add(svg, "rect", x=left, y=y, width=_CELL, height=_ROW, fill="none", stroke="#cfc7a5")
            if index % 9 == 0:
                _text(svg, _MARGIN // 2, y + 28, label)
        _add(_text(svg, x, top + 28, str(index + 1)), "title").text = hole.name
        _text(svg, x, top + _ROW + 28, str(hole.par))
        if result := hole.result:
            _draw_score(svg, x, top + 2 * _ROW + _ROW // 2, result)
            stars = star_row(result.stars) + "h" * result.helped
            _text(svg, x, top + 3 * _ROW + 28, stars, "#c47f00").set("font-size", "15")
    _text(svg, width // 2, height - 28, total_in_words(round_))
    return tostring(svg, encoding="unicode") + "\n"


def _draw_score(svg: Element, x: int, y: int, result: Result) -> None:
    _text(svg, x, y + 6, str(result.score), _INK)
    if result.score > result.par:
        _add(svg, "rect", x=x - 16, y=y - 16, width=32, height=32, fill="none", stroke=_INK)
    for radius in (15, 19)[: (result.score < result.par) + (result.score == result.best)]:
        _add(svg, "circle", cx=x, cy=y, r=radius, fill="none", stroke=_INK)


def _add(parent: Element | None, tag: str, **attributes: object) -> Element:
    values = {name: str(value) for name, value in attributes.items()}
    return Element(tag, values) if parent is None else SubElement(parent, tag, values)


def _text(svg: Element, x: int, y: int, text: str, colour: str = _PENCIL) -> Element:
    element = _add(svg, "text", x=x, y=y, fill=colour)
    element.set("text-anchor", "middle")
    element.text = text
    return element
