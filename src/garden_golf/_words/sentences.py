"""Sentences that both game modes and the commands share."""

from collections.abc import Callable

from garden_golf._analysis.caddie import Advice
from garden_golf._courses.course_file import shipped_name
from garden_golf._game.records import Records
from garden_golf._game.round import HolePlay, Kind, Round
from garden_golf._model.cards import Card
from garden_golf._model.position import Position, imagined
from garden_golf._model.rules import CLASSIC, ONE_WAY, QUEENS
from garden_golf._model.view import DRAW

Spell = Callable[[Card], str]

_RUN_SHOWN = 10
_RULE_NOTES = {
    CLASSIC.table: "Nothing goes on a King.",
    QUEENS.table: "Kings and Aces do not meet.",
    ONE_WAY.table: "Kings go only on Aces, Aces on Twos.",
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (3 - stars)


def against_par(over: int) -> str:
    return f"{over:+}" if over else "even"


def how_to_play(position: Position) -> str:
    note = _RULE_NOTES.get(position.rules.table, "Kings and Aces meet.")
    return f"Play a card one rank above or below the pile. {note}"


def move_in_words(position: Position, move: str, spell: Spell = str, where: bool = True) -> str:
    """Never names the card that a draw would turn up."""
    if move == DRAW:
        return "draw"
    source = f" ({position.layout.unit} {move})" if where else ""
    return f"{spell(position.card_of(move))}{source}"


def line_in_words(position: Position, moves: tuple[str, ...]) -> list[str]:
    """A sentence for each run."""
    lines: list[str] = []
    drawn: list[str] = []
    played: list[str] = []

    def finish() -> None:
        parts = [f"draw {', '.join(drawn)}"] * bool(drawn) + [f"play {', '.join(played)}"] * bool(
            played
        )
        lines.append(sentence(", then ".join(parts)))
        drawn.clear()
        played.clear()

    for move in moves:
        if move == DRAW and played:
            finish()
        if move == DRAW:
            drawn.append(str(position.card_of(move)))
        else:
            played.append(move_in_words(position, move))
        position = position.play(move)
    if moves:
        finish()
    return lines


def advice_in_words(
    position: Position,
    advice: Advice,
    spell: Spell = str,
    where: bool = True,
) -> list[str]:
    position = imagined(position.view)
    best, for_clearing = advice.expected[advice.move], advice.objective == "clear"
    if advice.move == DRAW:
        plan = "Draw" if len(advice.expected) == 1 else "Leave what fits for later, and draw"
    else:
        plan = f"Play {move_in_words(position, advice.move, spell, where)}"
        plan += _rest_of_run(position, advice, spell)
    trust = "exact" if advice.exact else "an estimate"
    outlook = (
        f"Chance of clearing {best:.1%}" if for_clearing else f"Expected final score {best:.2f}"
    )
    others = [move for move in advice.expected if move != advice.move]
    costs = [
        f"{move_in_words(position, move, spell, where)} "
        + _cost(advice.expected[move] - best, for_clearing)
        for move in sorted(others, key=lambda move: abs(advice.expected[move] - best))
    ]
    return [
        f"{plan}.",
        f"{outlook} ({trust}).",
        *[f"Other choices: {', '.join(costs)}."] * bool(costs),
    ]


def _rest_of_run(position: Position, advice: Advice, spell: Spell) -> str:
    cards = []
    for move in advice.run:
        cards.append(spell(position.card_of(move)))
        position = position.play(move)
    if len(cards) < 2:
        return ""
    more = " and more" if len(cards) > _RUN_SHOWN else ""
    return f", then {' '.join(cards[1:_RUN_SHOWN])}{more}: a run of {len(cards)}"


def _cost(difference: float, for_clearing: bool) -> str:
    if abs(difference) < (0.0005 if for_clearing else 0.005):
        return "is as good"
    return (
        f"loses {100 * abs(difference):.1f} points"
        if for_clearing
        else f"costs {difference:.2f} strokes"
    )


def peek_in_words(hole: HolePlay, best_from_here: int) -> str:
    reachable = best_from_here + hole.penalty
    par = "still possible" if reachable <= hole.par else "out of reach"
    clear = "can still" if best_from_here <= 0 else "cannot"
    return f"A peek at the hidden cards says that par is {par}, and the table {clear} be cleared."


def verdict(hole: HolePlay) -> str:
    result = hole.result
    assert result is not None
    if result.cleared:
        return "Hole in one!"
    if result.score == result.best:
        return "A perfect hole!"
    over = result.score - result.par
    return "Under par!" if over < 0 else "Par." if over == 0 else f"{over} over par."


def restart_in_words(round_: Round) -> str:
    strokes = f", with {counted(round_.hole.penalty, 'Tour stroke')}" * round_.tour
    return f"Back on the tee{strokes}. Redo brings your moves back."


def round_news(round_: Round, records: Records) -> str:
    """What a finished round has earned."""
    if round_.practice:
        return "That was practice."
    if round_.kind == Kind.DAILY:
        return f"Daily streak: {counted(records.streak(), 'day')}."
    if round_.kind == Kind.COURSE and records.last_open_course() == int(round_.subject) + 1:
        return f"{shipped_name(records.last_open_course())} is open."
    return ""


def result_in_words(hole: HolePlay) -> list[str]:
    result = hole.result
    assert result is not None
    tour = f" (with {counted(result.penalty, 'Tour stroke')})" if result.penalty else ""
    helped = ", helped" if result.helped else ""
    return [
        f"{verdict(hole)} Score {result.score}{tour}, par {result.par}, "
        f"{counted(result.stars, 'star')}{helped}.",
        f"The solver's best is {result.best}; the club player, a program, usually scores "
        f"{hole.club_score:.1f} here.",
    ]
