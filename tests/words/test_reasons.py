"""Every sentence of a reason is checked against the board and the numbers."""

import re
import textwrap
from collections import Counter

from helpers import after

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._analysis.stranding import by_place
from garden_golf._model.position import replay
from garden_golf._words.advice import advice_in_words
from garden_golf._words.reasons import reason
from garden_golf._words.review import estimates_in_words
from garden_golf._words.table import unseen_in_words
from garden_golf._words.wording import PICTURED, PLAIN


def choices():
    yield gg.parse_board("Talon: 8C 2C\nPile: 8H\n9H\nTH 7S\n" + ":\n" * 5)
    for number in range(1, 26):
        start = gg.deal(number)
        late = [p for p in replay(start, club_line(start)) if 0 < len(p.stock) <= 6]
        yield from [position for position in late if len(position.legal_moves()) > 2][:2]


def cards_in(sentence):
    return [gg.Card.parse(word) for word in re.findall(r"\b[2-9TJQKA][CDHS]\b", sentence)]


def homes(position, card):
    tops = [*filter(None, position.table), *position.stock]
    return sum(position.rules.fits(card, top) for top in tops)


def above(position, card):
    column = next(column for column in position.columns if card in column)
    return set(column[column.index(card) + 1 :])


def check_claim(position, advice, other, claim):
    """Returns its kind, and the card that it is about."""
    taken = after(position, advice.run).pile[len(position.pile) :]
    name = re.search(r"strands (\w\w)", claim)[1]
    name = str(cards_in(claim)[0]) if name == "it" else name
    high, low = advice.stranded[other][name], advice.stranded[advice.move][name]
    assert high - low >= 0.06
    figures = [int(figure) for figure in re.findall(r"(\d+)%", claim)]
    assert figures == [n for n in (round(100 * high), round(100 * low)) if 0 < n < 100]
    assert ("always" in claim) == (round(100 * high) == 100)
    if "always" in claim and "nearly" not in claim:
        assert high == 1
    if "clears" in claim:
        assert {gg.Card.parse(name), *cards_in(claim.split(";")[0])} <= set(taken)
        return "clears", gg.Card.parse(name)
    assert gg.Card.parse(name) not in taken
    assert ("never" in claim) == (round(100 * low) == 0)
    return "strands", gg.Card.parse(name)


def check_fact(position, run, other, card, fact):
    """Returns its kind."""
    cards, taken = cards_in(fact), after(position, run).pile[len(position.pile) :]
    stated = int(count[1]) if (count := re.search(r"(\d) card", fact)) else 0
    if "better run" in fact:
        assert (cards[0], set(cards[1:])) == (card, above(position, card) & set(taken))
        assert ("frees" in fact) == (above(position, card) <= set(taken))
        return "frees" if "frees" in fact else "digs"
    if len(cards) == 1:
        assert (cards[0], stated) == (card, homes(position, card))
        return "scarce"
    rest = position.play(other)
    assert rest.top not in taken
    if "lies under" in fact:
        assert (cards[0], cards[2]) == (card, rest.top)
        assert cards[1] in above(rest, card)
        assert position.rules.fits(cards[1], rest.top)
        return "under"
    assert cards == [rest.top, card]
    assert position.rules.fits(card, rest.top)
    if "saves" in fact:
        return "saves"
    assert stated == homes(rest, card)
    return "last" if "last card" in fact else "spent"


def test_reasons_agree_with_the_board_and_the_numbers():
    kinds = Counter()
    for position in choices():
        advice = gg.advise(position)
        for other in set(position.legal_moves()) - {advice.move}:
            chances, better = advice.stranded[other], advice.stranded[advice.move]
            said = reason(position.view, advice.run, other, by_place(position.view, advice), PLAIN)
            if not said:
                assert sum(chances.values()) - sum(better.values()) < 0.03
            elif "strands" in said[0]:
                kind, card = check_claim(position, advice, other, said[0])
                kinds[kind] += 1
                kinds.update(check_fact(position, advice.run, other, card, f) for f in said[1:])
        hint = advice_in_words(position.view, advice, PICTURED)
        assert [line.split()[0] for line in hint[-2:]] == ["Extra", "Best"]
        assert len(textwrap.wrap(" ".join(hint), 38)) <= 8
    facts = {"frees", "digs", "scarce", "under", "last", "spent"}
    assert set(kinds) >= {"strands", "clears", *facts}


def test_what_is_certain_is_said_without_figures():
    view = gg.parse_board("Talon: 2C\nPile: 8H\n9H\nTH 7S\n" + ":\n" * 5).view
    chances = {"1": {view.place_of("1"): 0.0}, "d": {view.place_of("1"): 1.0}}
    assert reason(view, ["1"], "d", chances, PICTURED)[0] == (
        "The better run clears 9♥ now; drawing always strands it."
    )


def test_a_card_that_is_worth_keeping_is_named():
    view = gg.parse_board("Talon: 9C 9D JC\nPile: 8H\n9H\n7S\nTH\n" + ":\n" * 4).view
    chances = {"1": {view.place_of("3"): 0.5}, "2": {view.place_of("3"): 0.2}}
    assert reason(view, ["2"], "1", chances, PICTURED) == [
        "Playing 9♥ strands 10♥ about 50% of the time, up from 20%.",
        "The better move saves 9♥, which 10♥ can go on.",
    ]


def test_small_parts_of_sentences():
    assert estimates_in_words(1, 45).startswith("The first move is estimated")
    assert estimates_in_words(2, 45).startswith("The first 2 moves are estimated")
    assert estimates_in_words(3, 3) == "Every move is estimated."
    view = gg.parse_board("Talon: TC TD\nPile: 8H\n9H\n" + ":\n" * 6).view
    assert unseen_in_words(view, PLAIN) == "To come: T×2"
    assert unseen_in_words(view) == "To come: 10×2"


def test_no_reason_is_given_against_the_numbers():
    view = gg.deal(2).view
    flat = dict.fromkeys(range(1, 36), 0.2)
    chances = {"3": flat | {1: 0.1, 2: 0.9}, "d": flat | {1: 0.5}}
    assert reason(view, ["3"], "d", chances, PLAIN) == []
    assert reason(view, ["3"], "d", {}, PLAIN) == []
