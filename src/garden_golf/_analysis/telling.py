"""A cause in a sentence or two. It is here, not in `_words`, since `Advice` carries it."""

from collections.abc import Callable

from garden_golf._analysis.causes import Cause
from garden_golf._analysis.forks import FEW, Fork, Places
from garden_golf._model.cards import Card, rank_with_article
from garden_golf._model.view import View

Naming = Callable[[Card], str]
Locating = Callable[[View, int], str]  # where the card at a place lies

_RUN_SHOWN = 6
_LISTED = 3  # cards
_AT_STAKE = 0.15  # by which the worse run raises a card's chance of being left


def by_its_move(view: View, place: int) -> str:
    return f"{view.layout.unit} {view.layout.move_for(place)}"


class Teller:
    """After `tell`, `named` has the places of the cards that it pointed to."""

    def __init__(
        self, fork: Fork, cause: Cause, naming: Naming, where: Locating = by_its_move
    ) -> None:
        self._fork, self._cause, self._naming, self._where = fork, cause, naming, where
        self.named: dict[int, None] = {}

    def tell(self) -> str:
        ways = {
            "longer": self._longer if self._fork.worse else self._passed_up,
            "harder": self._harder,
            "needed": self._needed,
            "freed": self._freed,
            "deeper": self._deeper,
            "turned": self._turned,
        }
        text = ways[self._cause.kind]()
        if self._fork.has_equal_ranks:
            return f"The ranks are equal, but {text}"
        return text[0].upper() + text[1:]

    def _passed_up(self) -> str:
        fork, first = self._fork, self._fork.better[0]
        name = self._name(first)
        if not fork.after_better:
            return f"drawing now passes up clearing the table, from {name}."
        if len(fork.better) > 1:
            return f"drawing now passes up a run of {len(fork.better)}: {self._run(fork.better)}."
        if (ways := fork.ways_out(first, fork.after_worse)) <= FEW:
            return f"drawing now passes up {name}, which has {_cards(ways)} left to go on."
        freed = fork.opened(fork.better, fork.after_better)
        seen = tuple(at for at in freed if fork.after_better[at])[:_LISTED]
        covered = self._list(seen) if seen else "a face-down card" * bool(freed)
        return f"drawing now passes up {name}{covered and f', and leaves {covered} covered'}."

    def _longer(self) -> str:
        fork, better, worse = self._fork, self._fork.better, self._fork.worse
        first, other = self._name(better[0]), self._name(worse[0])
        if fork.stops_dead(worse[0]) and len(worse) == 1:
            return f"{other} stops the run dead, while {first} leads on to {self._run(better[1:])}."
        is_unsure = not (fork.view.stock_left or fork.is_exact)
        rival = f"the best {'that the caddie finds ' * is_unsure}from {other}"
        near = better[: _RUN_SHOWN if fork.has_equal_ranks else _LISTED]
        link = next((at for at in near if at in fork.taken and better[0] in fork.covers[at]), None)
        how = f"uncovers {self._name(link)} and " if link else ""
        if not fork.after_better:
            left = tuple(fork.after_worse)
            rest = self._list(left) if len(left) <= _LISTED else f"{len(left)} cards"
            return f"{first} {how}clears the table in one run; {rival} leaves {rest}."
        text = f"{first} {how}makes a run of {len(better)}; {rival} takes only {len(worse)}"
        if not fork.view.stock_left:
            return f"{text}, and no draw is left."
        if self._cause.cards in ((link,), better[:1]) or len(self._cause.cards) > _LISTED:
            return f"{text}."
        return f"{text}, and leaves {self._list(self._cause.cards)}."

    def _harder(self) -> str:
        fork, (hard, *_) = self._fork, self._cause.cards
        name, cards = self._name(hard), self._list(self._cause.cards)
        start = f"{self._doer(hard)} gets rid of {cards}"
        if hard == fork.better[0]:
            start = f"{cards} should go while there is a chance"
            name = "it" if cards == name else name
        few = fork.ways_out(hard, fork.after_worse)
        if fork.stops_dead(hard):
            return f"{start}: a King ends a run, and {name} has {_cards(few)} left to go on."
        if not self._cause.by:
            return f"{start}: {name} has {_cards(few)} left to go on."
        easy = self._cause.by[0]
        other, many = self._name(easy), fork.ways_out(easy, fork.after_better)
        late, soon = fork.ways_out(hard, {}), fork.ways_out(easy, {})
        if few < many and (few <= FEW or (many - few > 1 and late >= soon)):
            return f"{start}: {name} has {_cards(few)} left to go on, and {other} has {many}."
        if late < soon:
            chances = f"{late or 'none'} of {self._to_come}"
            return f"{start}: {name} goes on {chances}, and {other} on {soon}."
        return f"{start}: {other} is the easier to fit into a later run."

    def _needed(self) -> str:
        fork, needy, (kept,) = self._fork, self._cause.cards, self._cause.by
        name, cards, spender = self._name(kept), self._list(needy), self._doer(kept)
        if not fork.is_scarce(needy[0]):
            spent = f"{name} is" if spender == name else f"{spender} spends {name}, which is"
            text = f"{spent} better kept as a bridge: {cards} can go on it later"
            more = self._digging(needy[0]) + self._sequel(needy[0])
            if more := more or self._example(kept, needy[0]):
                return f"{text}.{more}"
            return f"{text}{'' if needy[1:] else self._on_the_way(needy[0])}."
        spends = f"playing {name} spends" if spender == name else f"{spender} spends {name},"
        ways, first = fork.ways_out(needy[0], fork.after_worse), self._name(needy[0])
        if not ways:
            return f"{spends} the last card that {first} can go on."
        who = "which" if len(needy) == 1 else f"and {first}"
        return f"{spends} a way out for {cards}, {who} then has {_cards(ways)} left to go on."

    def _freed(self) -> str:
        fork, (first, *rest), (by,) = self._fork, self._cause.cards, self._cause.by
        cards, name = fork.after_better, self._name(first)
        verb = "uncovers" if first in fork.free(cards) else "digs towards"
        beyond = f", with {self._list(tuple(rest))} behind it" if rest else self._on_the_way(first)
        text = (
            f"{self._doer(by)} {verb} {name}{beyond}{', in a taller column' * fork.is_deeper(by)}"
        )
        if rest:
            return f"{text}.{self._example(first)}"
        if why := self._sequel(first) or self._example(first):
            return f"{text}.{why}"
        if 0 < (ways := fork.ways_out(first, cards)) <= FEW:
            return f"{text}. With {_cards(ways)} left to go on, {name} must be free in time."
        if not fork.opened(fork.worse, fork.after_worse):
            return f"{text}; {self._doer(fork.worse[-1])} uncovers nothing."
        return f"{text}."

    def _deeper(self) -> str:
        fork, (tall, short) = self._fork, self._cause.by
        seen = tuple(at for at in self._cause.cards if fork.after_better[at])[:_LISTED]
        return (
            f"{self._doer(tall)} digs into a column of {fork.height(tall)}, and "
            f"{self._doer(short)} into one of {fork.height(short)}. That brings "
            f"{self._list(seen) if seen else 'its face-down cards'} nearer."
        )

    def _turned(self) -> str:
        fork = self._fork
        more, fewer = (fork.turned(cards) for cards in (fork.after_better, fork.after_worse))
        self.named |= dict.fromkeys(place for place in more if place not in fewer)
        cards = f"{len(more)} face-down card{'s' * (len(more) > 1)}"
        return (
            f"{self._doer(fork.better[-1])} turns up {cards}, "
            f"and {self._doer(fork.worse[-1])} {f'only {len(fewer)}' if fewer else 'none'}."
        )

    @property
    def _to_come(self) -> str:
        view = self._fork.view
        return "the cards to come" if view.stock_left == len(view.unseen) else "the unseen cards"

    def _on_the_way(self, place: int) -> str:
        """To a card behind it that the worse run leaves still more often."""
        fork, cards = self._fork, self._fork.after_better
        behind = [at for at in fork.below(place, cards) if cards[at]]
        deeper = max(behind, key=fork.risk_of, default=None)
        is_the_aim = deeper and fork.risk_of(deeper) > max(fork.risk_of(place), 0.05)
        return f", on the way to {self._name(deeper)}" if deeper and is_the_aim else ""

    def _digging(self, place: int) -> str:
        fork = self._fork
        if not any(place in fork.below(at, fork.after_worse) for at in fork.taken):
            return ""
        return f" Playing {self._name(fork.better[0])} also brings {self._name(place)} nearer."

    def _sequel(self, key: int) -> str:
        """How the card most at stake depends on the one at `key`, if it waits to go on that."""
        fork, cards = self._fork, self._fork.after_better
        stake = max((at for at in cards if cards[at]), key=fork.risk_of)
        if fork.risk_of(stake) < _AT_STAKE or stake in (key, *fork.below(key, cards)):
            return ""
        waiting = [stake, *(at for at in fork.covers[stake] if cards.get(at))]
        taker = next((at for at in waiting if fork.can_follow(at, key, cards)), None)
        if taker is None:
            return ""
        frees = f", which frees {self._name(stake)}" if taker != stake else ""
        return f" {self._name(taker)} can then go on {self._name(key)}{frees}."

    def _example(self, *places: int) -> str:
        """A run through `places` that only the better run prepares."""
        for drawn, run, gain in self._fork.chances:
            if gain > 0 and len(run) > 1 and set(places) <= set(run[:_RUN_SHOWN]):
                rank = "a joker" if drawn.is_joker else rank_with_article(drawn.rank)
                return f" Draw {rank} next, and {self._run(run)} can go."
        return ""

    def _doer(self, place: int) -> str:
        """What takes the card at `place`."""
        run = self._fork.better if place in self._fork.better else self._fork.worse
        return self._name(place) if place == run[0] else f"the run from {self._name(run[0])}"

    def _name(self, place: int) -> str:
        """With where it lies, if the table has another that looks the same."""
        view, card = self._fork.view, self._fork.card(place)
        self.named[place] = None
        where = f" ({self._where(view, place)})" if view.table.count(card) > 1 else ""
        return self._naming(card) + where

    def _run(self, run: Places) -> str:
        names = [self._naming(self._fork.card(place)) for place in run[:_RUN_SHOWN]]
        return " ".join(names) + " and more" * (len(run) > _RUN_SHOWN)

    def _list(self, places: Places) -> str:
        *others, last = map(self._name, places)
        return f"{', '.join(others)} and {last}" if others else last


def _cards(count: int) -> str:
    if count > FEW:
        return f"{count} cards"
    return ("no card", "only 1 card", "only 2 cards")[count]
