"""Sure holes in words: the lessons, the verdict, and the putting green."""

from garden_golf._analysis.certainty import Lapse
from garden_golf._courses.putting_green import GREEN_NAME, LESSONS, SURE_HOLES
from garden_golf._game.records import Record, SureRecord
from garden_golf._game.scorecard import HoleScore, Scorecard
from garden_golf._model.position import Position, replay
from garden_golf._words.wording import CLEARED, FLAWLESS, Voice, counted

_GUIDED = 2  # lessons, in which each move is pointed out
_PROMISE = "A sure hole: the right moves clear it, whatever order the stock is in."

# For each of the first holes: what it is about, and once it is cleared, why it was.
_LESSONS = (
    (
        "Clear the table. Only the front card of a column is free.",
        "One run took every card, since a run may go up, go down and turn round.",
    ),
    (
        "When nothing fits, draw. You can see the stock's cards, but not their order.",
        "A draw starts a new run. Every card left on the table would have cost a stroke.",
    ),
    (
        "When two cards fit, look behind each before you choose.",
        "The card that you play decides which can follow, so trace the run first.",
    ),
    (
        "Nothing goes on a King, so a King ends a run. It needs a Queen to go on.",
        "A King can go only on a Queen, so keep one for it.",
    ),
    (
        "You may draw even when a card fits. Sometimes a card is needed later.",
        "That is the whole game. On a course the stock is luck, and par says what is good.",
    ),
)


def lesson_number(card: Scorecard) -> int | None:
    return card.sure if isinstance(card.sure, int) and card.sure <= LESSONS else None


def lesson_in_words(card: Scorecard, number: int, guidance: str) -> str:
    """`guidance` names a card that fits, which in the later lessons may be the wrong one."""
    topic = f"Lesson {number} of {LESSONS}. {_LESSONS[number - 1][0]}"
    if number > _GUIDED:
        return topic
    return guidance if card.hole.moves else f"{topic} {guidance}"


def sure_tee(card: Scorecard) -> list[str]:
    lines = [] if lesson_number(card) else [_PROMISE]
    return lines + ["The stock has been shuffled afresh."] * (card.go > 1 and card.sure != 1)


def sure_verdict(hole: HoleScore) -> str:
    return "Flawless!" if hole.flawless else "Cleared!" if hole.cleared else "Not this time."


def sure_result(card: Scorecard) -> list[str]:
    """What can be said before any proof."""
    hole, number = card.hole, lesson_number(card)
    if not hole.cleared:
        return [f"{sure_verdict(hole)} {counted(hole.score or 0, 'card')} left."]
    how = " Every move was sure: no order of the stock could have stopped you." * hole.flawless
    return [f"{sure_verdict(hole)}{how}", *([_LESSONS[number - 1][1]] if number else [])]


def without_a_slip(hole: HoleScore) -> str:
    return f"Every move was sure, but with {'help' if hole.helped else 'an undo'}."


def lapse_in_words(lapse: Lapse, cleared: bool, voice: Voice) -> list[str]:
    if cleared:
        chance = chance_in_words(lapse.chance, lapse.is_exact)
        outcome = f"You were lucky: after that, the best play clears {chance} of the time."
    else:
        outcome = order_in_words(lapse, voice)
    return [where_in_words(lapse, voice), outcome]


def where_in_words(lapse: Lapse, voice: Voice) -> str:
    view = _before(lapse).view
    made, sure = (voice.doing(view, move) for move in (lapse.line[lapse.move_index], lapse.sure[0]))
    return f"Certainty went at move {lapse.move_index + 1}, by {made}; {sure} was sure."


def order_in_words(lapse: Lapse, voice: Voice) -> str:
    stock = _before(lapse).stock
    if not stock:
        return "The stock was out, and after that no play clears the table."
    order = " ".join(map(voice.card, stock))
    if lapse.is_hopeless:
        return f"If the stock then comes {order}, no play clears the table."
    return f"If the stock then comes {order}, it beats even the caddie."


def _before(lapse: Lapse) -> Position:
    return replay(lapse.beaten, lapse.line[: lapse.move_index])[-1]


def chance_in_words(chance: float, exact: bool) -> str:
    if not (0.01 <= chance <= 0.99 or (exact and not chance)):
        return "over 99%" if chance > 0.5 else "under 1%"
    return f"{'' if exact else 'about '}{chance:.0%}"


def sure_share(card: Scorecard) -> str:
    hole = card.hole
    parts = [f"🍂 {counted(hole.score or 0, 'card')} left"]
    if hole.cleared:
        parts = ["💎 Flawless" if hole.flawless else "⛳ Cleared"]
    parts.append("first go" if card.go == 1 else f"go {card.go}")
    parts += ["undo"] * bool(hole.used_undo) + ["helped"] * hole.helped
    return " · ".join(["Garden Golf", card.title, *parts])


def sure_in_words(record: SureRecord) -> str:
    if record.cleared:
        return f"{FLAWLESS} flawless" if record.flawless else f"{CLEARED} cleared"
    return f"{record.goes} {'go' if record.goes == 1 else 'goes'}" if record.goes else "not played"


def marks_in_words(records: list[SureRecord]) -> str:
    return "".join(FLAWLESS if r.flawless else CLEARED if r.cleared else "·" for r in records)


def green_in_words(record: Record) -> str:
    green = [each for each in record.sure_holes if isinstance(each.hole, int)]
    cleared, flawless = sum(r.cleared for r in green), sum(r.flawless for r in green)
    return f"{cleared} of {SURE_HOLES} cleared" + f", {flawless} flawless" * bool(cleared)


def sure_totals(record: Record) -> str:
    dated = sum(each.cleared for each in record.sure_holes if not isinstance(each.hole, int))
    return f"{GREEN_NAME}: {green_in_words(record)}. Dates' sure holes cleared: {dated}."


def size_in_words(hole: Position) -> str:
    return f"{counted(hole.cards_left, 'card')}, stock of {len(hole.stock)}"
