"""Rule sets: which rank goes on which, and the two switches."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from garden_golf._model.cards import RANK_LETTERS, Card, read_card
from garden_golf._support.checks import instance, items, printable, quoted, whole_number
from garden_golf._support.errors import ArgumentError


@dataclass(frozen=True)
class Rules:
    """A rule set. Use a ready one, `Rules.named` or `Rules.from_table`.

    `table[r - 1]` holds the ranks that may be played on rank `r`.
    """

    name: str = field(compare=False)
    table: tuple[frozenset[int], ...]
    must_play: bool = False
    stock_bonus: bool = True

    def __post_init__(self) -> None:
        rows = items(self.table, "a rank table", 13)
        if len(rows) != 13:
            raise ArgumentError(f"a rank table needs 13 rows, not {len(rows)}")
        table = tuple(frozenset(map(_rank, items(row, "a row of ranks", 52))) for row in rows)
        object.__setattr__(self, "table", table)
        object.__setattr__(self, "name", printable(instance(self.name, str, "a name")))
        instance(self.must_play, bool, "must_play")
        instance(self.stock_bonus, bool, "stock_bonus")

    @classmethod
    def named(cls, name: str, *, must_play: bool = False, stock_bonus: bool = True) -> "Rules":
        """`classic`, `queens`, `wrap` (or `putt-putt`) or `one-way`, with the switches set."""
        if instance(name, str, "rules").lower() not in RULE_SETS:
            raise ArgumentError(
                f"there are no rules called {quoted(name)}: choose from {', '.join(RULE_SETS)}"
            )
        return replace(RULE_SETS[name.lower()], must_play=must_play, stock_bonus=stock_bonus)

    @classmethod
    def from_table(
        cls,
        table: Mapping[str, Iterable[str | int]] | Mapping[int, Iterable[str | int]],
        *,
        name: str = "custom",
        must_play: bool = False,
        stock_bonus: bool = True,
    ) -> "Rules":
        """Your own rules: for each top rank, the ranks that go on it, as in `{"A": "2K", ...}`.

        Ranks are letters or the numbers 1 to 13. Nothing goes on a rank that is left out.
        """
        if not isinstance(table, Mapping):
            raise ArgumentError(f"a rank table must be a mapping, not {quoted(table)}")
        rows: dict[int, frozenset[int]] = {}
        for top, ranks in table.items():
            if isinstance(ranks, str):
                ranks = re.findall(r"1[0-3]|[^\s,]", ranks)
            if _rank(top) in rows:
                raise ArgumentError(f"the rank {quoted(top)} has two rows")
            rows[_rank(top)] = frozenset(map(_rank, items(ranks, "a row of ranks", 52)))
        full = tuple(rows.get(rank, frozenset()) for rank in range(1, 14))
        return cls(name, full, must_play, stock_bonus)

    def fits(self, card: Card, top: Card) -> bool:
        """May `card` be played on `top`? A joker goes on any card, and takes any."""
        instance(card, Card, "card")
        instance(top, Card, "top")
        return card.is_joker or top.is_joker or card.rank in self.table[top.rank - 1]

    def __str__(self) -> str:
        text = f"{self.name}, must-play" if self.must_play else self.name
        return text if self.stock_bonus else f"{text}, no stock bonus"

    def __repr__(self) -> str:
        switches = ", must_play=True" if self.must_play else ""
        if not self.stock_bonus:
            switches += ", stock_bonus=False"
        if self.name in RULE_SETS and RULE_SETS[self.name].table == self.table:
            return f"Rules.named({self.name!r}{switches})"
        return f"Rules.from_table({lettered(self)}, name={self.name!r}{switches})"


def lettered(rules: Rules) -> dict[str, str]:
    """The table as `Rules.from_table` takes it."""
    rows = ("".join(RANK_LETTERS[rank - 1] for rank in sorted(row)) for row in rules.table)
    return dict(zip(RANK_LETTERS, rows, strict=True))


def _rank(value: object) -> int:
    if not isinstance(value, str):
        return whole_number(value, "a rank", 1, 13)
    card = Card(int(value)) if value in ("11", "12", "13") else read_card(value)
    if card is None or card.suit:
        raise ArgumentError(f"{quoted(value)} is not a rank")
    return card.rank


def _up_or_down(name: str, *, on_ace: str, on_queen: str, on_king: str) -> Rules:
    middle = {RANK_LETTERS[i]: RANK_LETTERS[i - 1] + RANK_LETTERS[i + 1] for i in range(1, 11)}
    return Rules.from_table(middle | {"A": on_ace, "Q": on_queen, "K": on_king}, name=name)


CLASSIC = _up_or_down("classic", on_ace="2", on_queen="JK", on_king="")
QUEENS = _up_or_down("queens", on_ace="2", on_queen="JK", on_king="Q")
WRAP = _up_or_down("wrap", on_ace="2K", on_queen="JK", on_king="QA")
ONE_WAY = _up_or_down("one-way", on_ace="2K", on_queen="J", on_king="Q")

RULE_SETS = {
    "classic": CLASSIC,
    "queens": QUEENS,
    "wrap": WRAP,
    "putt-putt": WRAP,
    "one-way": ONE_WAY,
}


def as_rules(rules: Rules | str | None, default: Rules) -> Rules:
    if rules is None:
        return default
    return rules if isinstance(rules, Rules) else Rules.named(rules)


class RuleChoice(NamedTuple):
    """What options, switches or a text say of the rules. None leaves that part as it is."""

    ranks: Rules | None = None
    must_play: bool | None = None
    stock_bonus: bool | None = None

    @classmethod
    def of(cls, rules: Rules | str | None) -> "RuleChoice":
        """One that settles everything, or with None nothing."""
        if rules is None:
            return cls()
        whole = as_rules(rules, CLASSIC)
        return cls(whole, whole.must_play, whole.stock_bonus)

    @property
    def is_open(self) -> bool:
        return self == (None, None, None)

    def over(self, usual: Rules) -> Rules:
        rules = self.ranks or usual
        must_play = usual.must_play if self.must_play is None else self.must_play
        stock_bonus = usual.stock_bonus if self.stock_bonus is None else self.stock_bonus
        if (must_play, stock_bonus) == (rules.must_play, rules.stock_bonus):
            return rules
        return replace(rules, must_play=must_play, stock_bonus=stock_bonus)
