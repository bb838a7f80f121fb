"""What is said and shown round a reason."""

from dataclasses import replace

import garden_golf as gg
from garden_golf._game.judgement import judge_move
from garden_golf._words.advice import advice_in_words, answer_in_words
from garden_golf._words.reasons import comparison_of
from garden_golf._words.review import estimates_in_words
from garden_golf._words.table import unseen_in_words
from garden_golf._words.wording import PICTURED, PLAIN

FORK = gg.parse_board("Talon: 2C 2D\nPile: 8H\nJS TS 9H\n9C\n" + ":\n" * 5).view


def test_without_a_picture_the_runs_and_the_named_cards_are_said():
    assert answer_in_words(judge_move(FORK, "2", True, None), PLAIN)[2:] == [
        "The ranks are equal, but 9H uncovers TS and makes a run of 3; the best from 9C takes only "
        "1, and leaves TS and JS.",
        "  Best:  9H TS JS then draw",
        "  Yours: 9C then draw (+2.00)",
        "  Where: TS JS in column 1",
    ]


def test_the_moves_themselves_are_never_named_cards():
    found = comparison_of(gg.advise(FORK))
    assert [str(FORK.table[place - 1]) for place in found.named] == ["TS", "JS"]
    assert [is_named for _, is_named in found.best.cards] == [False, True, True]
    assert comparison_of(gg.advise(FORK), marks_named=False).named == ()


def test_a_move_that_is_as_good_is_called_so():
    view = gg.parse_board("Talon: 2C 2D\nPile: 6H\n5H\n5S\n" + ":\n" * 5).view
    assert "Also: 5♠ is as good." in advice_in_words(view, gg.advise(view), PICTURED)
    assert comparison_of(judge_move(view, "2", True, None)).best.move == "2"


def test_small_parts_of_sentences():
    assert estimates_in_words(1, 45).startswith("The first move is estimated")
    assert estimates_in_words(2, 45).startswith("The first 2 moves are estimated")
    assert estimates_in_words(3, 3) == "Every move is estimated."
    view = gg.parse_board("Talon: TC TD\nPile: 8H\n9H\n" + ":\n" * 6).view
    assert unseen_in_words(view, PLAIN) == "To come: T×2"
    assert unseen_in_words(view) == "To come: 10×2"


def test_beside_a_picture_two_free_cards_of_one_name_are_told_apart():
    columns = gg.deal(3, layout=gg.Layout.from_columns([1] * 12, packs=4, stock=5)).view
    names = [PICTURED.move(columns, str(move)) for move in range(1, 13)]
    assert len(set(names)) == 12
    assert 0 < sum("column" in name for name in names) < 12
    for poses, wanted in [
        ([(4, 0, 0), (0, 0, 0), (2, 0, 0)], ["right one", "left one", "2 from the left"]),
        ([(0, 4, 0), (0, 0, 0), (0, 2, 0)], ["bottom one", "top one", "2 from the top"]),
    ]:
        view = gg.deal(1, layout=gg.Layout.from_covers(3, {}, poses=poses, packs=3, stock=5)).view
        view = replace(view, table=(gg.Card.parse("5S"),) * 3)
        assert [PICTURED.move(view, move) for move in "123"] == [f"5♠ ({w})" for w in wanted]


def test_a_file_whose_name_looks_like_a_card_keeps_it():
    assert PICTURED.error(gg.LayoutError("3D.toml: no places")) == "3D.toml: no places"
    assert PICTURED.error(gg.IllegalMoveError("3D does not go on 5S")) == "3♦ does not go on 5♠."
