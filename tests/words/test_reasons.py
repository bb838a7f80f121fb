"""Every sentence of a reason is checked against the board and the numbers."""

import re
from collections import Counter

from helpers import after

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._analysis.stranding import by_place
from garden_golf._model.position import replay
from garden_golf._words.reasons import reason
from garden_golf._words.wording import PLAIN


def choices():
    yield gg.parse_board("Talon: 8C 2C\nPile: 8H\n9H\nTH 7S\n" + ":\n" * 5)
    for number in range(1, 26):
        start = gg.deal(number)
        late = [p for p in replay(start, club_line(start)) if 0 < len(p.stock) <= 6]
        yield from [position for position in late if len(position.legal_moves()) > 2][:2]


def check_fact(position, run, other, fact):
    """Returns its kind."""
    cards = [gg.Card.parse(word) for word in re.findall(r"\b[2-9TJQKA][CDHS]\b", fact)]
    taken = after(position, run).pile[len(position.pile) :]
    count = re.search(r"only (\d)", fact)
    stated = int(count[1]) if count else 0
    if "frees" in fact:
        assert any(
            tuple(cards) == column[n : n + 2] for column in position.columns for n in range(4)
        )
        assert cards[1] in taken
        return "frees"
    if "takes" in fact:
        assert cards[0] in taken
        assert sum(position.rules.fits(cards[0], top) for top in position.stock) == stated
        return "takes"
    spent, card = cards
    rest = position.play(other)
    tops = [*filter(None, rest.table), *rest.stock]
    assert (rest.top, position.rules.fits(card, spent), spent in taken) == (spent, True, False)
    assert sum(position.rules.fits(card, top) for top in tops) == stated
    return "last" if "last card" in fact else "scarce"


def test_reasons_agree_with_the_board_and_the_numbers():
    kinds = Counter()
    for position in choices():
        advice = gg.advise(position)
        for other in set(position.legal_moves()) - {advice.move}:
            chances, better = advice.stranded[other], advice.stranded[advice.move]
            said = reason(position.view, advice.run, other, by_place(position.view, advice), PLAIN)
            if not said:
                assert sum(chances.values()) - sum(better.values()) < 0.03
                continue
            for card, high, low in re.findall(
                r"(\w\w) (?:more often|too) \D+(\d+)\D+(\d+)%", said[0]
            ):
                assert (int(high), int(low)) == (
                    round(100 * chances[card]),
                    round(100 * better[card]),
                )
                assert int(high) - int(low) >= 5
                kinds["strands"] += 1
            kinds.update(check_fact(position, advice.run, other, fact) for fact in said[1:])
    assert set(kinds) == {"strands", "frees", "takes", "last", "scarce"}


def test_no_reason_is_given_against_the_numbers():
    view = gg.deal(2).view
    flat = dict.fromkeys(range(1, 36), 0.2)
    chances = {"3": flat | {1: 0.1, 2: 0.9}, "d": flat | {1: 0.5}}
    assert reason(view, ["3"], "d", chances, PLAIN) == []
    assert reason(view, ["3"], "d", {}, PLAIN) == []
