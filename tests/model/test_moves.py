import pytest
from helpers import FAMILY, after
from hypothesis import given, settings
from oracle import Oracle
from strategies import any_layouts, positions

import garden_golf as gg
from garden_golf._model.engine import engine_of, state_of


@settings(max_examples=200)
@given(positions(any_layouts(), 52, 51))
def test_every_move_of_a_hole_agrees_with_the_oracle(position):
    oracle = Oracle(position)
    state = oracle.start
    while moves := oracle.moves(state):
        assert set(position.legal_moves()) == set(moves)
        move = min(moves)
        position, state = position.play(move), moves[move]
    assert position.is_over
    assert position.score == oracle.score(state)


@pytest.mark.parametrize("layout", ["golf", *FAMILY])
@pytest.mark.parametrize("must_play", [False, True])
def test_perft_agrees_with_the_oracle(layout, must_play):
    position = gg.deal(4, gg.Rules.named("wrap", must_play=must_play), layout=layout)
    oracle = Oracle(position)
    for depth in range(9):
        assert engine_of(position).perft(state_of(position), depth)[0] == oracle.perft(
            oracle.start, depth
        )


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (gg.deal(1), "1", "4H does not go on TH: it takes a Nine or a Jack"),
        (gg.deal(1), "8", "not a move"),
        (gg.deal(1), 1, "not a move"),
        (gg.deal(1), [], "not a move"),
        (after(gg.deal(1, gg.Rules.named("classic", must_play=True)), "d"), "d", "must-play"),
        (gg.deal(1, layout="tripeaks"), "1", "place 1 is still covered"),
        (gg.deal(4, layout="black-hole"), "d", "no stock"),
        (after(gg.deal(2), gg.solve(gg.deal(2)).moves), "d", "the hole is over"),
        (
            gg.parse_board("Talon: 2C\nPile: KH\nQH\n:\n:\n:\n:\n:\n:"),
            "1",
            "nothing goes on a King",
        ),
        (gg.parse_board("Talon: 2C\nPile: KH\nQH\n:\n:\n:\n:\n:\n:"), "2", "column 2 is empty"),
    ],
)
def test_an_illegal_move_says_why(position, move, reason):
    with pytest.raises(gg.IllegalMoveError, match=reason):
        position.play(move)


def test_stars():
    assert [gg.stars(score, par=-1) for score in (-2, -1, 0)] == [3, 2, 1]
