"""Two runs from one position, and what can be seen of the tables that they leave."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from garden_golf._model.cards import Card
from garden_golf._model.position import imagined
from garden_golf._model.runs import Run, core_line
from garden_golf._model.view import View
from garden_golf._support.lazy import lazy

Places = tuple[int, ...]
Cards = dict[int, Card | None]  # a table, by place; None lies face down

FEW = 2  # ways out
_MOST_STEPS = 200  # of a look ahead; only tables where nearly everything fits reach it


class Chance(NamedTuple):
    """A run that the next draw would allow after the better run. `gain` is how much longer it is
    than any after the worse, times the chance of that draw."""

    drawn: Card
    run: Places
    gain: float


@dataclass(frozen=True)
class Fork:
    """The `worse` run costs `gap` strokes more than the `better`. An empty run is a draw.

    `risk` has, for each place, how much more often the worse run leaves its card at the end of the
    hole, where that is known.
    """

    view: View
    better: Places
    worse: Places
    gap: float
    risk: Mapping[int, float] = field(default_factory=dict, hash=False)
    is_exact: bool = False

    @lazy
    def after_better(self) -> Cards:
        return self.after(self.better)

    @lazy
    def after_worse(self) -> Cards:
        return self.after(self.worse)

    @lazy
    def taken(self) -> Places:
        """By the better run alone."""
        return tuple(place for place in self.better if place not in self.worse)

    @lazy
    def kept(self) -> Places:
        """Taken by the worse run alone."""
        return tuple(place for place in self.worse if place not in self.better)

    @property
    def has_equal_ranks(self) -> bool:
        firsts = {self.card(run[0]).rank for run in (self.better, self.worse) if run}
        return bool(self.better and self.worse) and len(firsts) == 1

    @lazy
    def covers(self) -> dict[int, Places]:
        return self.view.layout.covers

    @lazy
    def chances(self) -> list[Chance]:
        """For each rank that may come next. The greatest gain is first."""
        found, unseen = [], self.view.unseen
        for rank, count in Counter(card.rank for card in unseen).items():
            drawn = next(card for card in unseen if card.rank == rank)
            run = self._longest(self.after_better, drawn)
            more = len(run) - len(self._longest(self.after_worse, drawn))
            found.append(Chance(drawn, run, more * count / len(unseen)))
        return sorted(found, key=lambda chance: -chance.gain)

    def card(self, place: int) -> Card:
        card = self.view.table[place - 1]
        assert card is not None
        return card

    def after(self, run: Places) -> Cards:
        return {
            place: card
            for place, card in enumerate(self.view.table, 1)
            if (card or place in self.view.face_down) and place not in run
        }

    def free(self, cards: Cards) -> list[int]:
        return [place for place in cards if cards.keys().isdisjoint(self.covers[place])]

    def turned(self, cards: Cards) -> list[int]:
        return [place for place in self.free(cards) if not cards[place]]

    def opened(self, places: Places, cards: Cards) -> list[int]:
        """Those of `cards` that are free, and were behind one of `places`."""
        return [at for at in self.free(cards) if not set(places).isdisjoint(self.covers[at])]

    def below(self, place: int, cards: Cards) -> list[int]:
        """Those of `cards` that wait for this place, the nearest first."""
        found = [place]
        for each in found:
            found += [at for at in cards if each in self.covers[at] and at not in found]
        return found[1:]

    def can_follow(self, place: int, top: int, cards: Cards) -> bool:
        """Could it ever go on the card at `top`? Not if that is behind it, or far in front."""
        if place == top or not self.view.rules.fits(self.card(place), self.card(top)):
            return False
        is_buried = not set(self.covers[place]).isdisjoint(self.below(top, cards))
        return not is_buried and top not in self.below(place, cards)

    def ways_out(self, place: int, cards: Cards) -> int:
        """How many of `cards`, and of those unseen, the card at `place` can go on."""
        card, fits = self.card(place), self.view.rules.fits
        seen = sum(self.can_follow(place, top, cards) for top in cards if cards[top])
        return seen + sum(fits(card, top) for top in self.view.unseen)

    def risk_of(self, *places: int) -> float:
        return sum(self.risk.get(place, 0.0) for place in places)

    def is_scarce(self, place: int) -> bool:
        """After the worse run, has it few ways out, or its rank none to spare?"""
        rank, cards = self.card(place).rank, self.after_worse
        alike = sum(card.rank == rank for card in cards.values() if card)
        return self.ways_out(place, cards) <= max(alike, FEW)

    def height(self, place: int) -> int:
        """How many cards its column has now; 0 where there are no columns."""
        column = next((each for each in self.view.layout.columns if place in each), ())
        return len(self.after(()).keys() & column)

    def is_deeper(self, place: int) -> bool:
        """Does the better run dig there in a taller column than any that only the worse does?"""
        others = [self.height(each) for each in self.kept]
        return bool(others) and self.height(place) > max(*others, 2)

    def stops_dead(self, place: int) -> bool:
        """Is it a King, under rules that put nothing on one?"""
        return self.card(place).rank == 13 and not self.view.rules.table[12]

    def unmatched(self, places: Places, others: Places) -> list[int]:
        """Those of `places` whose rank is among them more often than among `others`."""
        spare = self._ranks(places) - self._ranks(others)
        return [place for place in places if spare[self.card(place).rank]]

    def _longest(self, cards: Cards, drawn: Card) -> Places:
        fits = self.view.rules.fits
        queue: list[tuple[Places, Card]] = [((), drawn)]
        for run, top in queue:
            left = cards.keys() - run
            queue += [
                ((*run, place), card)
                for place in sorted(left)
                if left.isdisjoint(self.covers[place])
                and (card := cards[place])
                and fits(card, top)
            ]
            if len(queue) > _MOST_STEPS:
                break
        return queue[-1][0]

    def _ranks(self, places: Iterable[int]) -> Counter[int]:
        return Counter(self.card(place).rank for place in places)


def fork_of(view: View, better: Run, worse: Run, gap: float) -> Fork:
    return Fork(view, _places_of(view, better), _places_of(view, worse), gap)


def _places_of(view: View, run: Run) -> Places:
    return tuple(index + 1 for index in core_line(imagined(view), run))
