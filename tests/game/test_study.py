"""The review as a board, and practice."""

import pytest
from helpers import after, play_all, run

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._game.puzzles import level_for
from garden_golf._words.tips import TIPS

LINE = club_line(gg.deal(7))
START = after(gg.deal(7), LINE[: [n for n, move in enumerate(LINE) if move == "d"][6]])
REST = LINE[len(START.pile) - 1 :]


@pytest.fixture
def played(golfer):
    golfer.start(board=START, name="Mine", tour=True)
    play_all(golfer, REST)
    return golfer


def test_a_study_steps_jumps_and_tries_and_changes_nothing(played):
    card, record = played.scorecard, played.record()
    study = gg.Study(played.review())
    assert [study.go(n).view for n in (-1, 3, 99)] == [
        START.view,
        after(START, REST[:3]).view,
        played.view,
    ]
    slips = [n for n, mark in enumerate(study.marks) if mark in ("slip", "mistake", "blunder")]
    visited = [(study := study.next_mistake()).index for _ in range(len(slips) + 1)]
    assert set(visited) == set(slips)
    judgement = study.judge()
    assert judgement.lost == pytest.approx(study.step.lost, abs=0.01)
    assert judgement.best == study.step.best_move
    better = study.play(judgement.best)
    assert (better.judge().lost, better.step, better.back()) == (0, None, study)
    with pytest.raises(gg.IllegalMoveError):
        study.play("9")
    assert (played.scorecard, played.record()) == (card, record)


def test_a_result_made_after_study_is_helped(played):
    played.review()
    played.undo()
    played.redo()
    assert (played.scorecard.hole.helped, played.scorecard.hole.penalty) == (True, 1)


def test_any_hole_of_the_record_can_be_reviewed(played):
    played.start(deal=1)
    assert played.reveal(1) == (START, REST)
    with pytest.raises(gg.ArgumentError, match="finished 1"):
        played.review(2)


def assert_clearly_best(view):
    best, second, *_ = sorted(gg.advise(view, exact=True).expected.values())
    assert second - best >= 0.24


def test_own_mistakes_come_first_and_come_back_until_solved(played, home):
    worst = played.practice()
    assert worst.source.startswith("Mine, Daisy Tee, move")
    assert_clearly_best(worst.view)
    values = gg.advise(worst.view, exact=True).expected
    wrong, right = max(values, key=values.get), min(values, key=values.get)
    assert played.answer(wrong).lost > 0
    assert played.answer(right).lost == 0  # A second guess solves nothing.
    assert [played.practice() == worst for _ in range(3)] == [False, False, True]
    played.answer(right)
    with gg.Golfer(home) as later:
        assert all(later.practice().view != worst.view for _ in range(3))


def test_fresh_positions_have_one_clearly_best_move_and_get_harder(golfer):
    levels = []
    for _ in range(4):
        puzzle = golfer.practice()
        assert puzzle.source is None
        assert_clearly_best(puzzle.view)
        assert golfer.answer(gg.advise(puzzle.view, exact=True).move).lost == 0
        levels.append(puzzle.level)
    assert levels == [1, 1, 1, 2]
    assert [level_for(handicap, 0) for handicap in (None, 50, 30, 10)] == [1, 1, 2, 3]


@pytest.mark.parametrize("number", range(1, len(TIPS) + 1))
def test_each_tip_has_a_position_with_an_explained_answer(number):
    view = TIPS[number - 1].view
    assert_clearly_best(view)
    assert gg.advise(view).theme == TIPS[number - 1].theme
    best = gg.advise(view).move
    wrong = next(move for move in view.legal_moves() if move != best)
    output = run("practice", "--tip", number, stdin=f"{wrong} {best}").stdout
    assert output.index("Better was") < output.index("Right!")
