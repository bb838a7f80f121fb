"""Why one move is better than another, said only as far as the stranding chances bear it out."""

from collections.abc import Sequence
from typing import NamedTuple

from garden_golf._analysis.caddie import Chances
from garden_golf._model.cards import Card
from garden_golf._model.position import imagined, replay
from garden_golf._model.view import DRAW, View
from garden_golf._words.wording import Voice, capitalised, counted, listed

_LEAST_TOTAL = 0.03  # cards; a smaller difference may be the trials' noise
_LEAST_RISE = 0.06  # in one card's chance
_CARDS_NAMED = 3
_SCARCE = 2  # cards that something could go on
_RARE = 0.005  # a chance that would be shown as 0%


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
    if not named:
        return [f"{capitalised(voice.doing(view, other))} adds a little risk to several cards."]
    choice = _Choice(view, better, _places_of(view, run), other, chances, voice)
    for place in named:
        if place in choice.played:
            return [choice.clearing(place, named), *filter(None, [choice.scarcity(place)])]
        facts = (choice.spending, choice.digging, choice.saving, choice.blocking)
        if fact := next(filter(None, (fact_about(place) for fact_about in facts)), ""):
            return [choice.stranding(place), fact]
    return [choice.stranding(named[0]), *filter(None, [choice.scarcity(named[0])])]


class _Choice(NamedTuple):
    """Each method is a sentence about the card at a place. A fact that does not hold is empty."""

    view: View
    better: str
    played: list[int]  # the places of the better run
    other: str
    chances: Chances
    voice: Voice

    def clearing(self, place: int, named: list[int]) -> str:
        cards = listed([self._name(each) for each in self.played if each in named])
        name = self._name(place)
        strands = self._strands(place, "it" if cards == name else name)
        return f"The better run clears {cards} now; {strands}."

    def stranding(self, place: int) -> str:
        claim = capitalised(self._strands(place, self._name(place)))
        high, low = self.chances[self.other][place], self.chances[self.better][place]
        instead = self.voice.doing(self.view, self.better)
        if low <= _RARE:
            return f"{claim}; {instead} {'never' if self._is_known else 'almost never'} does."
        if high >= 1 - _RARE:
            return f"{claim}; {instead} makes that about {low:.0%}."
        return f"{claim}, up from {low:.0%}."

    def spending(self, place: int) -> str:
        if (spent := self._spent_for(place)) is None:
            return ""
        name, spent_name, left = self._name(place), self._name(spent), self._homes(place) - 1
        if not left:
            return f"{spent_name} is the last card that {name} can go on."
        if left > _SCARCE:
            return ""
        return f"After {spent_name}, {name} has only {counted(left, 'card')} left to go on."

    def saving(self, place: int) -> str:
        if (spent := self._spent_for(place)) is None:
            return ""
        return f"The better move saves {self._name(spent)}, which {self._name(place)} can go on."

    def digging(self, place: int) -> str:
        above = self._above(place)
        lifted = [self._name(each) for each in self.played if each in above]
        if not lifted or self._spent in above:
            return ""
        if len(lifted) == len(above):
            return f"The better run frees {self._name(place)} from under {listed(lifted)}."
        return f"The better run digs towards {self._name(place)}, taking {listed(lifted)}."

    def blocking(self, place: int) -> str:
        for cover in self._above(place):
            if cover not in self.played and (spent := self._spent_for(cover)):
                return (
                    f"{self._name(place)} lies under {self._name(cover)}, "
                    f"which could go on {self._name(spent)} later."
                )
        return ""

    def scarcity(self, place: int) -> str:
        if not 0 < (homes := self._homes(place)) <= _SCARCE:
            return ""
        return f"{self._name(place)} has only {counted(homes, 'card')} left to go on."

    @property
    def _is_known(self) -> bool:
        """With no order of the stock to guess at, the chances are not estimates."""
        return len(self.view.unseen) <= 1

    @property
    def _spent(self) -> int | None:
        return None if self.other == DRAW else self.view.place_of(self.other)

    def _strands(self, place: int, name: str) -> str:
        doing, chance = self.voice.doing(self.view, self.other), self.chances[self.other][place]
        if chance < 1 - _RARE:
            return f"{doing} strands {name} about {chance:.0%} of the time"
        is_sure = self._is_known or not self._homes(place)
        return f"{doing} {'always' if is_sure else 'nearly always'} strands {name}"

    def _spent_for(self, place: int) -> int | None:
        """The worse move's card, if the one at `place` goes on it and the better run keeps it."""
        spent, view = self._spent, self.view
        if spent is None or spent in self.played or spent in (place, *self._above(place)):
            return None
        return spent if view.rules.fits(_card_at(view, place), _card_at(view, spent)) else None

    def _homes(self, place: int) -> int:
        """How many cards of the table and the stock it goes on."""
        view, card = self.view, _card_at(self.view, place)
        others = [each for at, each in enumerate(view.table, 1) if each and at != place]
        return sum(view.rules.fits(card, each) for each in (*others, *view.unseen))

    def _above(self, place: int) -> list[int]:
        """The places of the cards that must go first."""
        column = next(each for each in self.view.layout.columns if place in each)
        return [each for each in column[column.index(place) + 1 :] if self.view.table[each - 1]]

    def _name(self, place: int) -> str:
        return self.voice.card(_card_at(self.view, place))


def _places_of(view: View, run: Sequence[str]) -> list[int]:
    trail = replay(imagined(view), list(run))
    return [before.view.place_of(move) for before, move in zip(trail, run, strict=False)]


def _card_at(view: View, place: int) -> Card:
    card = view.table[place - 1]
    assert card is not None
    return card
