"""What the caddie says: hints, peeks and verdicts on a move."""

from collections.abc import Sequence

from garden_golf._analysis.caddie import Advice
from garden_golf._analysis.marks import SLIP, TIE
from garden_golf._analysis.reasons import NO_DIFFERENCE
from garden_golf._game.judgement import Judgement
from garden_golf._game.puzzles import TOP_LEVEL, Puzzle
from garden_golf._game.slow_work import Peek
from garden_golf._model.position import imagined, replay
from garden_golf._model.view import DRAW, View
from garden_golf._words.reasons import comparison_of, reason_in_words
from garden_golf._words.wording import Voice, capitalised

READING_THE_GREEN = "The caddie is reading the green…"

_RUN_SHOWN = 10
_VERDICTS = {
    "good": "nearly the best",
    "slip": "a slip",
    "mistake": "a mistake",
    "blunder": "a blunder",
}


def advice_in_words(view: View, advice: Advice, voice: Voice) -> list[str]:
    """Beside a picture, what the comparison shows is not said again."""
    best, for_clearing = advice.expected[advice.move], advice.objective == "clear"
    others = [move for move in advice.expected if move != advice.move]
    others.sort(key=lambda move: abs(advice.expected[move] - best))
    shown = comparison_of(advice) if voice.pictured else None
    if advice.move == DRAW:
        plan = "Leave what fits for later, and draw" if others else "Nothing fits, so draw"
    else:
        plan = f"Play {_run_in_words(view, advice.run[: 1 if shown else None], voice)}"
    lines = [f"{plan}.", *reason_in_words(advice, voice)]
    if others and advice.reason == NO_DIFFERENCE:
        lines.append(NO_DIFFERENCE)
    costs = [
        f"{voice.move(view, move)} {_cost(advice.expected[move] - best, for_clearing, voice)}"
        for move in others
        if not (shown and move == shown.worse.move)
    ]
    if costs:
        lines.append(f"{'Also' if shown else 'Other choices'}: {', '.join(costs)}.")
    return [*lines, _outlook(advice, voice)]


def _outlook(advice: Advice, voice: Voice) -> str:
    """Beside a picture there is little room, and "about" marks an estimate."""
    best, sureness = advice.expected[advice.move], "exact" if advice.exact else "an estimate"
    if advice.objective == "clear":
        return f"Chance of clearing {best:.1%} ({sureness})."
    if voice.pictured:
        about = "" if advice.exact else "about "
        return f"Best play from here averages {about}{best:z.1f} strokes."
    return f"Best play from here averages {best:z.2f} strokes ({sureness})."


def _run_in_words(view: View, run: Sequence[str], voice: Voice) -> str:
    trail = replay(imagined(view), list(run[:_RUN_SHOWN]))
    rest = [voice.card(after.pile[-1]) for after in trail[2:]]
    if not rest:
        return voice.move(view, run[0])
    more = " and more" if len(run) > _RUN_SHOWN else ""
    return f"{voice.move(view, run[0])}, then {' '.join(rest)}{more}: a run of {len(run)}"


def peek_in_words(peek: Peek) -> str:
    par = "still possible" if peek.can_make_par else "out of reach"
    clear = "can still" if peek.can_clear else "cannot"
    aim = "par" if peek.exact else "the target"
    return f"A peek at the hidden cards says that {aim} is {par}, and the table {clear} be cleared."


def loss_in_words(lost: float, exact: bool) -> str:
    return f"{'' if exact else 'about '}{lost:.2f} strokes"


def judgement_in_words(found: Judgement, voice: Voice) -> list[str]:
    view, doing = found.view, capitalised(voice.doing(found.view, found.move))
    if found.mark == "forced":
        return [f"{doing} was the only move."]
    if found.mark == "best":
        return [f"{doing} was the best move{'' if found.exact else ', by estimate'}."]
    run = found.run[: 1 if voice.pictured else None]
    better = "to draw" if found.best == DRAW else _run_in_words(view, run, voice)
    return [
        f"{doing} was {_VERDICTS[found.mark]}: it costs {loss_in_words(found.lost, found.exact)}.",
        f"Better was {better}.",
        *(reason_in_words(found, voice, is_yours=True) if found.lost >= SLIP else []),
    ]


def showing_in_words(found: Judgement, shown: int, voice: Voice) -> str:
    """When so many moves of the caddie's choice have been played on the board."""
    view, run = found.view, found.run
    if found.best == DRAW:
        choice = "draws"
    else:
        trail = replay(imagined(view), list(run[:shown]))
        choice = " ".join(["plays", *(voice.card(after.pile[-1]) for after in trail[1:])])
    if shown < max(len(run), 1):
        return f"The caddie {choice}…"
    yours = "" if found.move == found.best else f", instead of {voice.doing(view, found.move)}"
    return f"The caddie {choice}{yours}."


def puzzle_in_words(puzzle: Puzzle) -> str:
    if puzzle.source:
        return f"You went wrong here ({puzzle.source}). Find the best move."
    return f"Level {puzzle.level} of {TOP_LEVEL}. Find the best move."


def answer_in_words(found: Judgement, voice: Voice) -> list[str]:
    if found.lost:
        return judgement_in_words(found, voice)
    plan = "Drawing" if found.best == DRAW else _run_in_words(found.view, found.run, voice)
    return [
        f"Right! {plan}{' is best' if len(found.run) < 2 else ''}.",
        *reason_in_words(found, voice),
    ]


def _cost(difference: float, for_clearing: bool, voice: Voice) -> str:
    if for_clearing:
        points = 100 * abs(difference)
        return "is as good" if points < 0.05 else f"loses {points:.1f} points"
    unit = "" if voice.pictured else " strokes"
    return "is as good" if difference < TIE else f"costs {difference:.2f}{unit}"
