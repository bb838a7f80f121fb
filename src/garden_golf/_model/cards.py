"""Playing cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from garden_golf._support.checks import quoted, whole_number
from garden_golf._support.errors import ArgumentError, BoardError

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
RANK_NAMES = (
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven",
    "Eight", "Nine", "Ten", "Jack", "Queen", "King",
)  # fmt: skip

_JOKER = (14, "*")
_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, 1)} | {"1": 1, "10": 10}
_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")


@dataclass(frozen=True, order=True, slots=True)
class Card:
    """A rank from 1 (Ace) to 13 (King), and a suit: C, D, H, S, or "" when it is not known.

    A joker is `Card.parse("**")`, and has the rank 14 and the suit `*`.
    """

    rank: int
    suit: str = ""

    def __post_init__(self) -> None:
        if type(self.rank) is int and (self.rank, self.suit) == _JOKER:
            return
        object.__setattr__(self, "rank", whole_number(self.rank, "a rank", 1, 13))
        if self.suit not in ("", *SUIT_LETTERS):
            raise ArgumentError(f"a suit must be C, D, H or S, not {quoted(self.suit)}")

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a card as people write it: `TH`, `10h`, `10♥`, a bare rank, or `**`."""
        card = read_card(text) if isinstance(text, str) else None
        if card is None:
            raise BoardError(f"{quoted(text)} is not a card")
        return card

    @property
    def is_joker(self) -> bool:
        """Does it go on any card, and take any?"""
        return self.suit == "*"

    def __str__(self) -> str:
        return "**" if self.suit == "*" else RANK_LETTERS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card({self.rank}, {self.suit!r})"


# In the core's order: 4 * rank + suit.
PACK = tuple(Card(rank, suit) for rank in range(1, 14) for suit in SUIT_LETTERS)
JOKER = Card(*_JOKER)
CARDS = (*PACK, JOKER)
ACE_OF_SPADES = Card(1, "S")


def read_card(text: str) -> Card | None:
    word = text.strip().upper().translate(_SPELLINGS)
    if word in _RANKS:
        return Card(_RANKS[word])
    if word[:-1] in _RANKS and word[-1] in SUIT_LETTERS:
        return PACK[4 * (_RANKS[word[:-1]] - 1) + SUIT_LETTERS.index(word[-1])]
    return JOKER if word == "**" else None


def rank_with_article(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {RANK_NAMES[rank - 1]}"


def one_too_many(rank: int, packs: int) -> str:
    return f"a {('fifth', 'ninth', 'thirteenth', 'seventeenth')[packs - 1]} {RANK_NAMES[rank - 1]}"


def rest_of_pack(cards: Iterable[Card], packs: int = 1, jokers: int = 0) -> list[Card]:
    """The cards not among `cards`. Where a rank has one without a suit, suits are left open."""
    held, rest = Counter(cards), []
    for rank in range(1, 14):
        suited = PACK[4 * rank - 4 : 4 * rank]
        if bare := held[Card(rank)]:
            rest += [Card(rank)] * (4 * packs - bare - sum(held[card] for card in suited))
        else:
            rest += [card for card in suited for _ in range(packs - held[card])]
    return rest + [JOKER] * (jokers - held[JOKER])
