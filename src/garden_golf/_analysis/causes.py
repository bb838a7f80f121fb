"""Finds what makes one run better than another, by taking each suspect away and solving again."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from garden_golf._analysis.blind import Limits
from garden_golf._analysis.forks import FEW, Cards, Fork, Places
from garden_golf._analysis.scales import Scales

Kind = Literal["longer", "harder", "needed", "freed", "deeper", "turned"]

MOST = 0.5  # of the gap, which must go for a cause to pass
PART = 0.25  # A cause that explains less is not given.
_CONVINCING = 0.75  # No other suspect is tried after this.
_TOO_MUCH = 2.0  # The gap is then as wide the other way, so more has changed than the cause.
_MOSTLY = 0.6  # of the time
_MOST_CARDS = 3  # that a cause may name


class Cause(NamedTuple):
    """`cards` make the difference, and `share` of the gap goes with them.

    | kind | `cards` are | `by` is |
    | longer | the better run's extra cards | |
    | harder | taken by the better run | any easier cards that the worse takes for them |
    | needed | in need of a card to go on | that card, which the better run keeps |
    | freed | worth reaching | what the better run takes off them |
    | deeper | the extra depth of a column | its card, and the worse run's from a shorter one |
    | turned | taken by the better run, from on top of face-down cards | the worse run's |
    """

    kind: Kind
    cards: Places
    by: Places = ()
    share: float = 0.0


def find_cause(fork: Fork, limits: Limits, budget: int) -> Cause | None:
    """The likeliest suspect that is convincing; or else the best, if it explains a part.

    No test begins once `budget` is spent, in the units of `Scales`.
    """
    scales, tested = None, []
    for cause in suspects(fork):
        changed = without(cause, fork)
        if changed[0] == changed[1]:  # The runs differ in nothing else.
            return cause._replace(share=1.0)
        scales = scales or Scales(fork, limits)
        tested.append(cause._replace(share=scales.share(*changed)))
        if _fit(tested[-1]) >= _CONVINCING or scales.spent > budget:
            break
    best = max(tested, key=_fit, default=None)
    return best if best and best.share >= PART else None


def without(cause: Cause, fork: Fork) -> tuple[Cards, Cards]:
    """The tables that the better and the worse run would leave, if it were not for the cause."""
    better, worse = fork.after_better, fork.after_worse
    match cause.kind:
        case "harder" if cause.by:  # The worse run leaves the easier cards in their places.
            return better, worse | dict(zip(cause.cards, map(fork.card, cause.by), strict=True))
        case "turned":  # The worse run takes its ranks from the better run's places.
            return better, better | dict(zip(cause.by, map(fork.card, cause.cards), strict=True))
        case _:
            return _lifted(cause.cards, better, fork), _lifted(cause.cards, worse, fork)


def suspects(fork: Fork) -> list[Cause]:
    """The likeliest first."""
    found = [*_longer(fork)]
    if fork.worse and fork.view.stock_left:
        found += [*_turned(fork), *_harder(fork), *_needed(fork), *_freed(fork), *_deeper(fork)]
    return [cause for _, cause in sorted(found, key=lambda each: -each[0])]


def _fit(cause: Cause) -> float:
    """A longer run is the plainest of reasons, so none is better if that one passes."""
    if cause.kind == "longer" and cause.share > MOST:
        return math.inf
    return MOST + 1 / (2 * cause.share) if cause.share > _TOO_MUCH else cause.share


def _lifted(places: Places, cards: Cards, fork: Fork) -> Cards:
    """`cards` without those at `places`. The cards on top of each slide back."""
    left = dict(cards)
    for place in sorted(left.keys() & places, key=lambda place: -len(fork.below(place, cards))):
        gap = place
        while cover := next((each for each in fork.covers[gap] if each in left), None):
            left[gap], gap = left[cover], cover
        del left[gap]
    return left


# Each suspect comes with a guess at the strokes that it is worth, which only orders the tests.
_Suspects = Iterator[tuple[float, Cause]]


def _longer(fork: Fork) -> _Suspects:
    if extra := fork.taken[len(fork.kept) :]:
        yield math.inf if extra[1:] else fork.gap * 0.45, Cause("longer", extra)
        if extra[1:] and fork.kept:  # The run's last cards may be ones that were worth keeping.
            yield fork.gap * 0.5, Cause("longer", fork.taken[: len(extra)])


def _turned(fork: Fork) -> _Suspects:
    better, worse = fork.turned(fork.after_better), fork.turned(fork.after_worse)
    if len(better) > len(worse) and (pairs := list(zip(fork.taken, fork.kept, strict=False))):
        cards, by = zip(*pairs, strict=True)
        yield fork.gap * 0.6, Cause("turned", cards, by)


def _harder(fork: Fork) -> _Suspects:
    def ease(place: int) -> float:
        cards = fork.after_worse if place in fork.taken else fork.after_better
        return fork.ways_out(place, cards) - fork.stops_dead(place) - 4 * abs(fork.risk_of(place))

    hard = sorted(fork.unmatched(fork.taken, fork.kept), key=ease)
    easy = sorted(fork.unmatched(fork.kept, fork.taken), key=ease, reverse=True)
    pairs = [(x, y) for x, y in zip(hard, easy, strict=False) if ease(x) < ease(y)]
    for count in range(1, min(len(pairs), 2) + 1):
        cards, by = zip(*pairs[:count], strict=True)
        worth = fork.risk_of(*cards, *by) + 0.1 * sum(ease(y) - ease(x) for x, y in pairs[:count])
        yield worth / count**2, Cause("harder", cards, by)
    for place in hard[:1]:
        if fork.risk_of(place) >= _MOSTLY and fork.ways_out(place, fork.after_worse) <= FEW:
            yield 1.2 * fork.risk_of(place), Cause("harder", (place,))


def _needed(fork: Fork) -> _Suspects:
    shared = [
        place for place, card in fork.after_better.items() if card and place in fork.after_worse
    ]
    by_rank = {fork.card(at).rank: at for at in fork.unmatched(fork.kept, fork.taken)[::-1]}
    if fork.has_equal_ranks:  # Either move could have kept the other's card.
        by_rank.pop(fork.card(fork.worse[0]).rank, None)
    for kept in by_rank.values():
        worths = {
            place: fork.risk_of(place) * 1.5
            + _linking(fork, kept, place)
            + 0.2 / (1 + fork.ways_out(place, fork.after_worse))
            for place in shared
            if fork.can_follow(place, kept, fork.after_better)
        }
        needy = sorted(worths, key=lambda place: -worths[place])[:_MOST_CARDS]
        for place in needy[:2]:
            yield worths[place], Cause("needed", (place,), (kept,))
        if len(needy) > 1:
            yield 0.8 * worths[needy[0]], Cause("needed", tuple(needy), (kept,))


def _freed(fork: Fork) -> _Suspects:
    opened = map(fork.after_worse.get, fork.opened(fork.kept, fork.after_worse))
    others = {card.rank for card in opened if card}
    for taken in fork.taken:
        if any(taken in fork.covers[other] for other in fork.taken):
            continue  # The run goes deeper there.
        behind = [at for at in fork.below(taken, fork.after_better) if at in fork.after_worse]
        behind = [at for at in behind if fork.after_better[at]][: _MOST_CARDS + 1]
        if behind and fork.card(behind[0]).rank in others:
            del behind[0]  # The worse run uncovers its like.
        worths = [fork.risk_of(place) + _linking(fork, place) for place in behind]
        for depth, place in enumerate(behind):
            yield (worths[depth] + 0.05) / (1 + depth / 2), Cause("freed", (place,), (taken,))
        if len(behind) > 1:
            yield 0.4 * sum(worths), Cause("freed", tuple(behind[:_MOST_CARDS]), (taken,))


def _deeper(fork: Fork) -> _Suspects:
    if not (fork.view.layout.columns and fork.taken and fork.kept):
        return
    behind = {place: fork.below(place, fork.after(())) for place in (*fork.taken, *fork.kept)}
    tall = max(fork.taken, key=lambda place: len(behind[place]))
    short = min(fork.kept, key=lambda place: len(behind[place]))
    extra = [place for place in behind[tall][len(behind[short]) :] if place in fork.after_better]
    if len(behind[tall]) - len(behind[short]) >= 2 and extra and fork.is_deeper(tall):
        yield fork.risk_of(*extra) + 0.1 * len(extra), Cause("deeper", tuple(extra), (tall, short))


def _linking(fork: Fork, *places: int) -> float:
    """How many more cards the next draw should take, in runs through all of `places`."""
    return sum(gain for _, run, gain in fork.chances if gain > 0 and set(places) <= set(run))
