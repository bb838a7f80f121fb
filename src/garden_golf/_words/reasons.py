"""Why one move is better than another, said only as far as the stranding chances bear it out."""

from collections.abc import Sequence

from garden_golf._analysis.caddie import Chances
from garden_golf._model.cards import RANK_NAMES, Card
from garden_golf._model.position import imagined, replay
from garden_golf._model.view import DRAW, View
from garden_golf._words.wording import Voice, capitalised, counted

_LEAST_TOTAL = 0.03  # cards; a smaller difference may be the trials' noise
_LEAST_RISE = 0.06  # in one card's chance
_CARDS_NAMED = 2
_SCARCE = 2  # cards that something could go on


def reason(view: View, run: Sequence[str], other: str, chances: Chances, voice: Voice) -> list[str]:
    """At most two sentences on why `run`, or a draw if it is empty, beats the move `other`."""
    better = run[0] if run else DRAW
    if better not in chances or other not in chances:
        return []
    rise = {place: chances[other][place] - low for place, low in chances[better].items()}
    if sum(rise.values()) < _LEAST_TOTAL:
        return []
    worst = sorted(rise, key=lambda place: -rise[place])[:_CARDS_NAMED]
    named = [place for place in worst if rise[place] >= max(_LEAST_RISE, rise[worst[0]] / 2)]
    doing = capitalised(voice.doing(view, other))
    if not named:
        return [f"{doing} strands no one card much more often; the cost is spread over the table."]
    first, *others = (
        (voice.card(_card_at(view, place)), chances[other][place], chances[better][place])
        for place in named
    )
    claim = "{} strands {} more often (about {:.0%} of the time, not {:.0%})".format(doing, *first)
    claim += "".join(", and {} too ({:.0%}, not {:.0%})".format(*each) for each in others)
    facts = (_fact(view, run, other, place, voice) for place in named)
    fact = next(filter(None, facts), None)
    return [f"{claim}.", *filter(None, [fact])]


def _fact(view: View, run: Sequence[str], other: str, place: int, voice: Voice) -> str | None:
    """Something to see on the table that bears on the card at `place`."""
    card, played = _card_at(view, place), _places_of(view, run)
    name = voice.card(card)
    on_table = [p for p, c in enumerate(view.table, 1) if c and view.rules.fits(card, c)]
    in_stock = sum(view.rules.fits(card, each) for each in view.unseen)
    spent = None if other == DRAW else view.place_of(other)
    if spent in on_table and spent not in played:
        others = len(on_table) - 1 + in_stock
        spent_name = voice.card(_card_at(view, spent))
        if not others:
            return f"{spent_name} is the last card that {name} can go on."
        if others <= _SCARCE:
            return f"After {spent_name}, {name} has only {counted(others, 'card')} left to go on."
    if place in played:
        if in_stock <= _SCARCE:
            takers = "no card" if not in_stock else f"only {counted(in_stock, 'card')}"
            rank = _plural(card)
            return f"The caddie's run takes {name} now, and {rank} go on {takers} of the stock."
        return None
    covers = view.layout.covers[place]
    if lifted := [cover for cover in covers if cover in played]:
        return f"The caddie's run frees {name} from under {voice.card(_card_at(view, lifted[0]))}."
    return None


def _places_of(view: View, run: Sequence[str]) -> list[int]:
    trail = replay(imagined(view), list(run))
    return [before.view.place_of(move) for before, move in zip(trail, run, strict=False)]


def _card_at(view: View, place: int) -> Card:
    card = view.table[place - 1]
    assert card is not None
    return card


def _plural(card: Card) -> str:
    name = RANK_NAMES[card.rank - 1]
    return f"{name}es" if name == "Six" else f"{name}s"
