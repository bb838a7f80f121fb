import pickle
import random
from dataclasses import replace

import pytest
from helpers import after, run, run_json
from oracle import Oracle
from strategies import HEAPS, heaped

import garden_golf as gg
from garden_golf._analysis.solver import best_after_each_move
from garden_golf._words.advice import advice_in_words
from garden_golf._words.wording import PLAIN

TEE = gg.deal(3, layout="tripeaks")
LAYOUTS = [
    gg.TRIPEAKS,
    heaped(HEAPS[1:] + HEAPS[2:5], face_down=True),
    gg.Layout.from_columns([4] * 6, face_down=True),
]


def with_face_down_cards_shuffled(position, seed):
    places, table = position.view.face_down, list(position.table)
    for place, other in zip(places, random.Random(seed).sample(places, len(places)), strict=True):
        table[place - 1] = position.table[other - 1]
    return replace(position, table=tuple(table))


@pytest.mark.parametrize("objective", ["score", "clear"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_it_never_sees_a_face_down_card(layout, objective):
    start = gg.deal(3, layout=layout)
    line = gg.solve(start).moves
    for position in (after(start, line[:count]) for count in (len(line) // 2, len(line) - 2)):
        advice = gg.advise(position, known_stock=True, objective=objective)
        other = with_face_down_cards_shuffled(position, 1)
        assert gg.advise(other, known_stock=True, objective=objective) == advice
        assert tuple(advice.expected) == position.legal_moves()
        assert advice_in_words(position.view, advice, PLAIN)


def test_it_uses_the_order_of_the_stock():
    """The Five and the Seven both fit. The one that is left must go on the next stock card."""
    layout = gg.Layout.from_covers(4, {1: [3], 2: [4]}, face_down=True)
    cards = {name: gg.Card(rank) for name, rank in zip("A56789", [1, 5, 6, 7, 8, 9], strict=True)}
    table = tuple(cards[name] for name in "9A57")
    for stock, move in [("8", "3"), ("4", "4")]:
        drawn = (gg.Card(int(stock)), gg.Card(10), gg.Card(2))
        position = gg.Position(layout, gg.WRAP, table, drawn, (cards["6"],))
        assert gg.advise(position, known_stock=True).move == move


def test_with_every_card_in_view_it_is_the_solver():
    position = gg.deal(2)
    advice = gg.advise(position, known_stock=True, exact=True)
    assert (advice.expected, advice.exact) == (best_after_each_move(position), True)
    assert "d" not in advice.run
    assert Oracle(position).replay(gg.solve(position).moves) == advice.expected[advice.move]


def test_a_typed_stock_keeps_its_order_beside_face_down_cards():
    rows = str(TEE.view).splitlines()[1:]
    typed = gg.parse_board("\n".join([str(TEE).splitlines()[0], *rows]))
    assert (typed.stock, typed.order_known, typed.only_stock_known) == (TEE.stock, False, True)
    assert "??" in str(typed)
    assert gg.parse_board(str(typed)) == typed == pickle.loads(pickle.dumps(typed))
    assert typed.with_rules("classic").only_stock_known
    assert gg.advise(typed, known_stock=True) == gg.advise(TEE, known_stock=True)
    for count in (1, len(TEE.stock)):
        drawn = after(typed, ["d"] * count)
        assert drawn.view == after(TEE, ["d"] * count).view
        assert gg.parse_board(str(drawn)) == drawn
    with pytest.raises(gg.BoardError, match="not known"):
        gg.solve(typed)


def test_what_is_refused():
    with pytest.raises(gg.ArgumentError, match="view"):
        gg.advise(TEE.view, known_stock=True)
    with pytest.raises(gg.BoardError, match="Talon"):
        gg.advise(gg.parse_board(str(TEE.view)), known_stock=True)
    with pytest.raises(gg.BoardError, match="Talon"):
        gg.advise(gg.parse_board(str(after(TEE, ["d"] * 22).view)), known_stock=True)
    with pytest.raises(gg.LimitError, match="estimate"):
        gg.advise(TEE, known_stock=True, exact=True)


def test_the_command_says_when_it_has_not_used_the_order():
    (found,) = run_json("advise", "-", "--known-stock", stdin=str(TEE))
    assert found["expected"] == gg.advise(TEE, known_stock=True).expected
    assert not run("advise", "-", "--known-stock", stdin=str(TEE)).stderr
    assert "--known-stock" in run("advise", "-", stdin=str(TEE)).stderr
    assert not run("advise", "-", stdin=str(TEE.view)).stderr
    assert run("advise", "-", "--known-stock", stdin=str(TEE.view)).exit_code == 2
