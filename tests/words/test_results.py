"""What is said of a finished hole."""

from dataclasses import replace

from helpers import play_round

from garden_golf._game.coach import Split
from garden_golf._words.holes import sign_in_words
from garden_golf._words.review import split_in_words
from garden_golf._words.sure import chance_in_words


def test_past_exact_solving_the_players_own_line_may_be_the_best_found(golfer):
    card = play_round(golfer, deal=2)
    card = replace(card, holes=(replace(card.hole, best=4, floor=0),))
    assert sign_in_words(card, golfer.view, None)[-1] == "Best found 0"


def test_the_card_of_one_hole_speaks_of_one_deal(golfer):
    card = play_round(golfer, deal=2)
    assert "on this deal" in split_in_words(Split(3.0, 1.0, -4.0, 0, False), card)[0]


def test_only_a_proof_makes_a_chance_nought():
    assert [chance_in_words(0.0, exact) for exact in (True, False)] == ["0%", "under 1%"]
