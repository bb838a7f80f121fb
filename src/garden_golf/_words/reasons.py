"""What goes with a reason: the two runs side by side, and the cards that it turns on."""

from collections import defaultdict
from typing import NamedTuple

from garden_golf._analysis.forks import Fork, Places
from garden_golf._analysis.reasons import why_of
from garden_golf._model.cards import Card
from garden_golf._model.view import DRAW
from garden_golf._words.wording import Voice

NAMED_MARK = "◆"
NAMED_LEGEND = "named in the reason"

_RUN_SHOWN = 8


class ShownRun(NamedTuple):
    """`cards` has the first few, each with whether the reason names it. `more` counts the rest."""

    move: str
    label: str
    cards: tuple[tuple[Card, bool], ...]
    more: int
    ending: str
    cost: str

    @property
    def rest(self) -> str:
        """What is said after the cards."""
        return f"{f'and {self.more} more' if self.more else self.ending} {self.cost}".strip()

    def shorter(self) -> "ShownRun":
        return self._replace(cards=self.cards[:-1], more=self.more + 1)


class Comparison(NamedTuple):
    """`named` are the places of the cards that the reason names, but for the moves."""

    best: ShownRun
    worse: ShownRun
    named: Places


def comparison_of(
    result: object, is_yours: bool = False, marks_named: bool = True
) -> Comparison | None:
    """For an `Advice` or a `Judgement`, if it sets the best move against a worse."""
    if (why := why_of(result)) is None:
        return None
    fork, named = why.fork, why.concerned * marks_named

    def shown(run: Places, label: str, cost: str) -> ShownRun:
        move = fork.view.layout.move_for(run[0]) if run else DRAW
        cards = tuple((fork.card(place), place in named) for place in run[:_RUN_SHOWN])
        return ShownRun(move, label, cards, len(run) - len(cards), _ending(fork, run), cost)

    worse = shown(fork.worse, "Yours" if is_yours else "Worse", f"(+{fork.gap:.2f})")
    return Comparison(shown(fork.better, "Best", ""), worse, named)


def reason_in_words(result: object, voice: Voice, is_yours: bool = False) -> list[str]:
    """Without a picture, the comparison is said too."""
    why, found = why_of(result), comparison_of(result, is_yours)
    if not (why and found):
        return []
    if voice.pictured:
        return [why.reason(voice.card, voice.where)]
    runs = (
        " ".join([f"  {run.label + ':':6}", *(str(card) for card, _ in run.cards), run.rest])
        for run in (found.best, found.worse)
    )
    places = _whereabouts(why.fork, found.named)
    return [why.reason(voice.card), *map(str.rstrip, runs), *[f"  Where: {places}"] * bool(places)]


def _ending(fork: Fork, run: Places) -> str:
    if not run:
        return "draw"
    if not (left := fork.after(run)):
        return "clears"
    return "" if fork.turned(left) or not fork.view.stock_left else "then draw"


def _whereabouts(fork: Fork, places: Places) -> str:
    layout, cards = fork.view.layout, defaultdict(list)
    for place in places:
        cards[layout.move_for(place)].append(str(fork.view.table[place - 1] or "??"))
    return ", ".join(f"{' '.join(each)} in {layout.unit} {move}" for move, each in cards.items())
