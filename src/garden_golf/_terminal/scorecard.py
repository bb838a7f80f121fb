"""The pencil scorecard."""

from garden_golf._game.round import BOOK_PAR, Kind, Result, Round
from garden_golf._model.layout import GOLF
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.palette import Palette
from garden_golf._words.sentences import against_par, star_row

CARD_HEIGHT = 4
LEGEND = "(under par)  ((the solver's best))  [over par]  h helped"

_PAGE = 9
_LABEL_WIDTH = 6
_TOTAL_WIDTH = 11


def marked_score(result: Result) -> str:
    if result.score == result.best:
        return f"(({result.score}))"
    if result.score == result.par:
        return str(result.score)
    return f"({result.score})" if result.score < result.par else f"[{result.score}]"


def book_par(round_: Round) -> str:
    is_golf = round_.holes[0].start.layout == GOLF
    return f"book par {BOOK_PAR}" if round_.kind == Kind.QUICK and is_golf else ""


def draw_scorecard(canvas: Canvas, box: Box, round_: Round, page: int | None = None) -> None:
    """Nine holes at a time: by default those around the one in play."""
    canvas.fill(box, "paper")
    step = min((box.width - _LABEL_WIDTH - _TOTAL_WIDTH) // _PAGE, 10)
    across = step * min(len(round_.holes), _PAGE)
    left = box.x + (box.width - _LABEL_WIDTH - _TOTAL_WIDTH - across) // 2
    top = box.y + (box.height - CARD_HEIGHT) // 2
    for y, label in enumerate(("Hole", "Par", "Score", "Stars"), top):
        canvas.write(left + 1, y, label, "pencil", bold=True)
    first = _PAGE * (round_.index // _PAGE if page is None else page)
    x = left + _LABEL_WIDTH
    for index, hole in enumerate(round_.holes[first : first + _PAGE], first):
        in_play = index == round_.index and page is None
        cells = [
            (f"►{index + 1} " if in_play else str(index + 1), "pencil"),
            (str(hole.par), "pencil"),
        ]
        if hole.result:
            stars = star_row(hole.result.stars) + "h" * hole.result.helped
            cells += [(marked_score(hole.result), "blue"), (stars, "star")]
        _draw_column(canvas, Box(x, top, step, CARD_HEIGHT), cells)
        x += step
    pars = str(sum(hole.par for hole in round_.holes))
    totals = [
        ("Total", "pencil"),
        (pars, "pencil"),
    ]
    if round_.results:
        score = f"{round_.score} ({against_par(round_.over_par)})"
        totals += [(score, "blue"), (f"{round_.stars}★", "star")]
    _draw_column(canvas, Box(x, top, _TOTAL_WIDTH, CARD_HEIGHT), totals)


def _draw_column(canvas: Canvas, box: Box, cells: list[tuple[str, str]]) -> None:
    for y in range(box.y, box.bottom):
        canvas.write(box.x, y, "│", "rule")
    inside = Box(box.x + 1, box.y, box.width - 1, box.height)
    for y, (text, ink) in enumerate(cells, box.y):
        canvas.centre(box if len(text) > inside.width else inside, y, text, ink, y != box.y + 1)


def full_card(round_: Round, palette: Palette, width: int = 80) -> Canvas:
    pages = -(-len(round_.holes) // _PAGE)
    canvas = Canvas(width, pages * (CARD_HEIGHT + 1) + 5, palette, "paper")
    whole = Box(0, 0, width, canvas.height)
    canvas.centre(whole, 1, f"{round_.title} · {round_.game}", "pencil", bold=True)
    for page in range(pages):
        draw_scorecard(
            canvas, Box(0, 3 + page * (CARD_HEIGHT + 1), width, CARD_HEIGHT), round_, page
        )
    canvas.centre(whole, canvas.height - 2, LEGEND, "pencil")
    return canvas


def card_in_words(round_: Round) -> list[str]:
    lines = [f"Scorecard: {round_.title}, {round_.game}."]
    for number, hole in enumerate(round_.holes, 1):
        line = f"Hole {number}, {hole.name}: par {hole.par}"
        if result := hole.result:
            line += f", score {marked_score(result)}, stars {result.stars}"
            line += ", helped" * result.helped
        lines.append(line + ".")
    return [*lines, total_in_words(round_)]


def total_in_words(round_: Round) -> str:
    results = round_.results
    book = f"; {book_par(round_)}" if book_par(round_) else ""
    return (
        f"Total {round_.score} against par "
        f"{sum(result.par for result in results)} ({against_par(round_.over_par)}){book}; "
        f"{round_.stars} of {3 * len(results)} stars."
    )
