"""Why one run beats another, in a sentence or two."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from garden_golf._analysis.blind import Means
from garden_golf._analysis.causes import MOST, Cause, find_cause
from garden_golf._analysis.forks import Fork, Places
from garden_golf._analysis.marks import SLIP
from garden_golf._analysis.themes import theme_for
from garden_golf._model.cards import Card, rank_with_article

NO_CHOICE = "There is no other move."
NO_DIFFERENCE = "There is little to choose between the moves."
NOT_SOUGHT = "No cause was looked for: reasons are for the score, with the stock's order unknown."
NO_CAUSE = "The caddie finds no single cause for the difference."

_RUN_SHOWN = 6
_FEW = 2  # ways out

Naming = Callable[[Card], str]
T = TypeVar("T")


class Why(NamedTuple):
    fork: Fork
    cause: Cause | None

    @property
    def theme(self) -> str | None:
        return theme_for(self.fork, self.cause)

    @property
    def concerned(self) -> Places:
        """The cards that the reason turns on, but for the first of each run."""
        fork, cause = self
        if cause is None or not (fork.worse and fork.view.stock_left):
            return ()
        cards = cause.cards + (cause.by if cause.kind == "needed" else ())
        if cause.kind == "turned":
            cards = tuple(set(fork.turned(fork.after_better)) - set(fork.turned(fork.after_worse)))
        return tuple(place for place in cards if place not in (*fork.better[:1], *fork.worse[:1]))

    def reason(self, naming: Naming) -> str:
        if self.cause is None:
            return NO_CAUSE if self.fork.gap >= SLIP else NO_DIFFERENCE
        text = _Teller(self.fork, self.cause, naming).tell()
        return text if self.cause.share > MOST else f"{text} That is only part of it."


def explain(fork: Fork, means: Means) -> Why:
    return Why(fork, find_cause(fork, means) if fork.gap >= SLIP else None)


def with_why(result: T, why: Why | None) -> T:
    """For the front ends. It is no field of a public result, which stays plain data."""
    vars(result)["_why"] = why
    return result


def why_of(result: object) -> Why | None:
    why: Why | None = getattr(result, "_why", None)
    return why


class _Teller(NamedTuple):
    fork: Fork
    cause: Cause
    naming: Naming

    def tell(self) -> str:
        ways = {
            "longer": self._longer,
            "harder": self._harder,
            "needed": self._needed,
            "freed": self._freed,
            "deeper": self._deeper,
            "turned": self._turned,
        }
        text = ways[self.cause.kind]()
        if self.fork.has_equal_ranks:
            return f"The ranks are equal, but {text}"
        return text[0].upper() + text[1:]

    def _longer(self) -> str:
        fork, better, worse = self.fork, self.fork.better, self.fork.worse
        if not worse:
            ways = fork.ways_out(better[0], fork.after_worse)
            if len(better) > 1:
                return f"drawing now passes up {len(better)} cards: {self._run(better)}."
            chance = f", which has {_ways(ways)} left to go on" if ways <= _FEW else ""
            return f"drawing now passes up {self._name(better[0])}{chance}."
        first, other = self._name(better[0]), self._name(worse[0])
        if fork.stops_dead(worse[0]):
            return f"nothing goes on {other}, while {first} leads on to {self._run(better[1:])}."
        link = next((at for at in fork.taken if better[0] in fork.covers[at]), None)
        how = f"uncovers {self._name(link)} and " if link else ""
        text = f"{first} {how}makes a run of {len(better)}, and {other} only {len(worse)}"
        if not fork.view.stock_left:
            return f"{text}, with no draw left."
        if self.cause.cards in ((link,), better[:1]) or len(self.cause.cards) > _FEW + 1:
            return f"{text}."
        return f"{text}, which leaves {self._list(self.cause.cards)}."

    def _harder(self) -> str:
        fork, (hard, *_), (easy, *_) = self.fork, self.cause.cards, self.cause.by
        name, other = self._name(hard), self._name(easy)
        start = f"{self._doer(hard)} gets rid of {self._list(self.cause.cards)}"
        if hard == fork.better[0]:
            start = f"{self._list(self.cause.cards)} should go while there is a chance"
        few, many = fork.ways_out(hard, fork.after_worse), fork.ways_out(easy, fork.after_better)
        late, soon = fork.ways_out(hard, {}), fork.ways_out(easy, {})
        if fork.stops_dead(hard):
            return f"{start}: a King needs a Queen, and ends any run that it joins."
        if few < many and (few <= _FEW or many - few > 1):
            return f"{start}: {name} has {_ways(few)} left to go on, and {other} has {many}."
        if late < soon:
            return f"{start}: {name} can go on {_ways(late)} to come, and {other} on {soon}."
        return f"{start}: {other} is the easier to fit into a later run."

    def _needed(self) -> str:
        fork, needy, (kept,) = self.fork, self.cause.cards, self.cause.by
        name, cards, spender = self._name(kept), self._list(needy), self._doer(kept)
        if not fork.is_scarce(needy[0]):
            spent = f"{name} is" if spender == name else f"{spender} spends {name}, which is"
            example = self._example(kept, needy[0])
            return f"{spent} worth more later, as a bridge to {cards}.{example}"
        spends = f"playing {name} spends" if spender == name else f"{spender} spends {name},"
        ways, first = fork.ways_out(needy[0], fork.after_worse), self._name(needy[0])
        if not ways:
            return f"{spends} the last card that {first} can go on."
        who = "which" if len(needy) == 1 else f"and {first}"
        return f"{spends} a way out for {cards}, {who} then has {_ways(ways)} left to go on."

    def _freed(self) -> str:
        fork, (first, *rest), (by,) = self.fork, self.cause.cards, self.cause.by
        cards, name = fork.after_better, self._name(first)
        text = (
            f"{self._doer(by)} {'uncovers' if first in fork.free(cards) else 'digs towards'} {name}"
        )
        behind = [at for at in fork.below(first, cards) if cards[at]]
        deeper = max(behind, key=fork.risk_of, default=None)
        if rest:
            text += f", with {self._list(tuple(rest))} behind it"
        elif deeper and fork.risk_of(deeper) > max(fork.risk_of(first), 0):
            text += f", on the way to {self._name(deeper)}"
        if fork.is_deeper(by):
            text += ", in a taller column"
        if (example := self._example(first)) or rest:
            return f"{text}.{example}"
        takers = [at for at in cards if cards[at] and at != first and fork.fits(at, first)]
        taker = max(takers, key=fork.risk_of, default=None)
        if taker and fork.risk_of(taker) > max(fork.risk_of(first) / 2, 0):
            return f"{text}. {self._name(taker)} can later go on {name}."
        if 0 < (ways := fork.ways_out(first, cards)) <= _FEW:
            return f"{text}. With {_ways(ways)} left to go on, {name} must be free in time."
        if soon := fork.ways_out(first, {}):
            return f"{text}. {name} can go on {soon} of the cards to come."
        return f"{text}."

    def _deeper(self) -> str:
        tall, short = self.cause.by
        return (
            f"{self._doer(tall)} digs into a taller column than {self._name(short)} does, "
            f"towards {self._list(self.cause.cards)}."
        )

    def _turned(self) -> str:
        fork = self.fork
        more, fewer = (len(fork.turned(cards)) for cards in (fork.after_better, fork.after_worse))
        return (
            f"{self._doer(fork.better[-1])} turns up {more} face-down card{'s' * (more > 1)}, "
            f"and {self._doer(fork.worse[-1])} {f'only {fewer}' if fewer else 'none'}."
        )

    def _example(self, *places: int) -> str:
        """A run through `places` that only the better run prepares."""
        for drawn, run, gain in self.fork.chances:
            if gain > 0 and len(run) > 1 and set(places) <= set(run[:_RUN_SHOWN]):
                rank = "a joker" if drawn.is_joker else rank_with_article(drawn.rank)
                return f" Draw {rank} next, and {self._run(run)} can go."
        return ""

    def _doer(self, place: int) -> str:
        """What takes the card at `place`."""
        run = self.fork.better if place in self.fork.better else self.fork.worse
        return self._name(place) if place == run[0] else f"the run from {self._name(run[0])}"

    def _name(self, place: int) -> str:
        """With where it lies, if the table has another that looks the same."""
        view, card = self.fork.view, self.fork.card(place)
        where = f" ({view.layout.unit} {view.layout.move_for(place)})"
        return self.naming(card) + where * (view.table.count(card) > 1)

    def _run(self, run: Places) -> str:
        names = [self.naming(self.fork.card(place)) for place in run[:_RUN_SHOWN]]
        return " ".join(names) + " and more" * (len(run) > _RUN_SHOWN)

    def _list(self, places: Places) -> str:
        *others, last = map(self._name, places)
        return f"{', '.join(others)} and {last}" if others else last


def _ways(count: int) -> str:
    if count > _FEW:
        return f"{count} cards"
    return ("no card", "only 1 card", "only 2 cards")[count]
