"""The whole playing screen, at whatever size there is."""

from dataclasses import dataclass, field

from rich.console import Console
from rich.text import Text

from garden_golf._game.round import Round
from garden_golf._model.cards import Card
from garden_golf._model.position import Position
from garden_golf._model.view import DRAW
from garden_golf._terminal.arrangement import (
    LARGE_HEIGHT,
    LARGE_WIDTH,
    TABLE_HEIGHT,
    TABLE_WIDTH,
    arrange,
)
from garden_golf._terminal.bars import Button, draw_buttons, draw_heading
from garden_golf._terminal.canvas import Box, Canvas, shorten
from garden_golf._terminal.cards import Face, draw_card
from garden_golf._terminal.greens import draw_green, green_index
from garden_golf._terminal.palette import Palette
from garden_golf._terminal.scorecard import CARD_HEIGHT, book_par, draw_scorecard
from garden_golf._terminal.table import Marks, draw_table, moved
from garden_golf._words.sentences import against_par, counted, star_row, verdict

SMALLEST = (TABLE_WIDTH, TABLE_HEIGHT + 4)

_GARDEN_WIDTH = 26
_FULL = (TABLE_WIDTH + _GARDEN_WIDTH, 24)
_LARGE = (LARGE_WIDTH + _GARDEN_WIDTH, LARGE_HEIGHT + 11)
_FACTS_HEIGHT = 5
_WRAPPER = Console(width=200)


@dataclass(frozen=True)
class Flight:
    """A card on its way to the pile, from a place or, with None, from the stock."""

    card: Card
    place: int | None
    share: float


@dataclass(frozen=True)
class Scene:
    """`position` is the round's own, unless a line is being shown."""

    round: Round
    position: Position
    marks: Marks
    rolled: float
    message: list[str] = field(default_factory=list)
    buttons: tuple[Button, ...] = ()
    flight: Flight | None = None
    showing: str = ""  # whose play this is, if not the player's
    saving: bool = True


def ball_share(start: Position, position: Position) -> float:
    return 1.1 if position.cleared else 1 - (position.cards_left - 1) / max(start.cards_left - 1, 1)


def fits_window(width: int, height: int) -> bool:
    return width >= SMALLEST[0] and height >= SMALLEST[1]


def draw_scene(scene: Scene, width: int, height: int, palette: Palette) -> Canvas:
    canvas = Canvas(width, height, palette)
    if not fits_window(width, height):
        need = f"Garden Golf needs {SMALLEST[0]}x{SMALLEST[1]}; this window is {width}x{height}."
        lines = [need, "Make it larger, or press q and use --plain."]
        _draw_message(canvas, Box(0, 0, width, height), lines)
        return canvas
    large = width >= _LARGE[0] and height >= _LARGE[1]
    plan = arrange(scene.position.layout, large)
    has_card = width >= _FULL[0] and height >= _FULL[1] - 1
    card_height = (CARD_HEIGHT + 2 * (height >= plan.height + 13)) * has_card
    spare = height - 2 - plan.height - card_height
    message_height = min(spare, 4)
    garden_width = min(max(width - plan.width - 8, _GARDEN_WIDTH), 44) * (width >= _FULL[0])
    felt = Box(0, 1, width - garden_width, height - 2 - card_height - message_height)

    _draw_heading(canvas, scene, has_card)
    x, y = (felt.width - plan.width) // 2, felt.y + (felt.height - plan.height) // 2
    draw_table(canvas, x, y, scene.position.view, plan, scene.marks)
    if scene.position.cleared:
        canvas.centre(felt, y + 3, "★  H O L E   I N   O N E  ★", "gold", bold=True)
    if flight := scene.flight:
        source = plan.boxes[flight.place] if flight.place is not None else plan.stock or plan.pile
        across = round((plan.pile.x - source.x) * flight.share)
        down = round((plan.pile.y - source.y) * flight.share)
        draw_card(canvas, moved(source, x + across, y + down), flight.card, Face.FREE)
    if garden_width:
        _draw_garden(canvas, Box(felt.right, felt.y, garden_width, felt.height), scene)
    _draw_message(canvas, Box(0, felt.bottom, width, message_height), scene.message)
    if has_card:
        draw_scorecard(canvas, Box(0, height - 1 - card_height, width, card_height), scene.round)
    draw_buttons(canvas, scene.buttons)
    return canvas


def _draw_heading(canvas: Canvas, scene: Scene, has_card: bool) -> None:
    round_, warning = scene.round, ["NOT SAVING"] * (not scene.saving)
    notes = [
        round_.game,
        *filter(None, [book_par(round_)]),
        *["practice"] * round_.practice,
        *warning,
    ]
    if not has_card:
        standing = f"Tour +{round_.hole.penalty}" if round_.tour else against_par(round_.over_par)
        left = f"{scene.position.cards_left} left"
        notes = [*warning, f"Par {round_.hole.par}", left, standing]
    hole = f" · Hole {round_.index + 1} of {len(round_.holes)}" * (len(round_.holes) > 1)
    draw_heading(canvas, round_.title, hole, " · ".join(notes))


def _draw_garden(canvas: Canvas, box: Box, scene: Scene) -> None:
    round_, hole, position = scene.round, scene.round.hole, scene.position
    green = Box(box.x, box.y, box.width, box.height - _FACTS_HEIGHT)
    draw_green(canvas, green, green_index(hole.name, round_.index), round_.index + 1, scene.rolled)
    sign = Box(box.x, green.bottom, box.width, _FACTS_HEIGHT)
    canvas.fill(sign, "paper")
    if scene.showing:
        facts = [scene.showing, f"Par {hole.par}", f"{counted(position.cards_left, 'card')} left"]
    elif position.is_over and hole.result:
        facts = [
            f"{verdict(hole)} {star_row(hole.result.stars)}",
            f"Score {hole.result.score} · Par {hole.par}",
            f"Solver's best {hole.best}",
            f"Club player {hole.club_score:.1f}",
        ]
    else:
        extras = [counted(hole.penalty, "Tour stroke")] * bool(hole.penalty) + [
            "helped"
        ] * hole.helped
        facts = [
            f"Par {hole.par}",
            f"{counted(position.cards_left, 'card')} left",
            f"Round {against_par(round_.over_par)}" if round_.index else "",
            " · ".join(extras),
        ]
    canvas.centre(sign, sign.y, hole.name, "green", bold=True)
    for y, fact in enumerate(facts, sign.y + 1):
        canvas.centre(sign, y, fact, "star" if "★" in fact else "pencil", bold=y == sign.y + 1)


def _draw_message(canvas: Canvas, box: Box, message: list[str]) -> None:
    """A line each if there is room, and run together if not."""

    def wrapped(parts: list[str]) -> list[str]:
        width = max(box.width - 2, 2)
        return [line.plain.rstrip() for part in parts for line in Text(part).wrap(_WRAPPER, width)]

    lines = wrapped(message)
    if len(lines) > box.height:
        lines = wrapped([" ".join(message)])
    if len(lines) > box.height > 0:
        lines[box.height - 1] = shorten(" ".join(lines[box.height - 1 :]), box.width - 2)
    top = box.y + (len(lines) < box.height)
    for y, line in enumerate(lines[: box.height], top):
        canvas.write(box.x + 1, y, line, "felt_ink", bold=y == top)


def flight_of(before: Position, move: str) -> Flight:
    return Flight(before.card_of(move), None if move == DRAW else before.view.place_of(move), 0.0)
