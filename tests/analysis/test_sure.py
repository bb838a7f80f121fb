"""Proofs of sure play, and the maker of sure holes."""

from dataclasses import replace

import pytest
from helpers import run_python
from hypothesis import given, settings
from oracle import Oracle
from strategies import any_layouts, positions

import garden_golf as gg

FULL_TABLE = ["ATKJ795", "A5Q897T", "94488AT", "86323JT", "52J4337"]


def cards(ranks):
    return tuple(map(gg.Card.parse, ranks))


def assert_agrees_with_the_oracle(position):
    oracle = Oracle(position)
    expected = oracle.sure_moves(oracle.start)
    assert gg.sure_moves(position) == tuple(m for m in position.legal_moves() if m in expected)
    assert gg.is_sure(position) == gg.is_sure(position.view) == (bool(expected) or position.cleared)
    return bool(expected)


@settings(max_examples=300, deadline=None)
@given(positions(any_layouts().filter(lambda layout: not layout.face_down), 9, 7))
def test_any_small_position_agrees_with_the_oracle(position):
    assert_agrees_with_the_oracle(position)


@pytest.mark.parametrize("must_play", [False, True])
@pytest.mark.parametrize("name", ["classic", "queens", "wrap", "one-way"])
def test_sure_holes_and_their_near_misses_agree_with_the_oracle(name, must_play):
    """Random positions are seldom sure, so these lie on either side of the line."""
    answers = set()
    for seed in range(5):
        hole = gg.sure_hole(
            "4x3", stock=5, rules=gg.Rules.named(name, must_play=must_play), seed=seed
        )
        assert assert_agrees_with_the_oracle(hole)
        near = [hole.play(move) for move in hole.legal_moves()]
        near += [replace(hole, stock=hole.stock[:n] + hole.stock[n + 1 :]) for n in range(5)]
        answers |= set(map(assert_agrees_with_the_oracle, near))
    assert answers == {False, True}


def test_a_full_table():
    table, stock = cards("".join(FULL_TABLE)), cards("K9Q56Q2KJ2A667QK")
    position = gg.Position(gg.GOLF, gg.CLASSIC, table, stock, cards("4"))
    assert gg.sure_moves(position) == ("5", "6")
    assert not gg.is_sure(position.play("1"))


def test_a_game_with_no_stock_is_sure_if_it_can_be_cleared():
    deals = [gg.deal(number, layout="black-hole") for number in (1, 2)]
    assert [gg.is_sure(each) for each in deals] == [gg.solve(each).cleared for each in deals]


def test_a_face_down_card_is_refused():
    with pytest.raises(gg.BoardError, match="face-down"):
        gg.is_sure(gg.deal(1, layout="tripeaks"))
    with pytest.raises(gg.ArgumentError, match="face-down"):
        gg.sure_hole("tripeaks")


def test_a_proof_keeps_to_its_memory():
    with pytest.raises(gg.LimitError, match="40,000 bytes"):
        gg.sure_moves(gg.deal(3, "wrap"), memory=40_000)
    assert gg.sure_moves(gg.deal(3, "wrap")) == ()


def test_ctrl_c_stops_a_proof():
    code = """
import _thread, threading, garden_golf as gg
threading.Timer(0.2, _thread.interrupt_main).start()
try:
    for number in range(1, 99):
        gg.sure_moves(gg.deal(number, "wrap", layout="22x2"), memory=10**10)
except KeyboardInterrupt as stop:
    print(stop.__traceback__.tb_next.tb_frame.f_code.co_name)
"""
    assert run_python(code).stdout.strip() == "sure_moves"


def test_a_seeds_hole_has_the_cards_asked_for():
    hole = gg.sure_hole("6x4", stock=10, rules="classic", seed=7)
    assert (hole.cards_left, len(hole.stock), len(hole.pile)) == (24, 10, 1)
    assert gg.is_sure(hole)
    assert gg.solve(hole).par == 2
    assert gg.parse_board(str(hole)) == hole != gg.sure_hole("6x4", stock=10, seed=8)


def test_any_face_up_layout_has_sure_holes():
    peaks = gg.Layout.from_covers(28, gg.TRIPEAKS.covers, starts_pile=False)
    assert all(gg.is_sure(gg.sure_hole(layout)) for layout in (peaks, "golf", "1x1", "5,1,3"))


def test_a_hole_that_cannot_be_made_is_refused():
    with pytest.raises(gg.LimitError, match="no sure hole"):
        gg.sure_hole("2x2", rules=gg.Rules.from_table({}))
    with pytest.raises(gg.ArgumentError, match="stock must be"):
        gg.sure_hole(stock=17)
