"""Sure holes are reviewed and practised by certainty, and not by strokes."""

import pytest
from helpers import play_all, play_carelessly, run
from oracle import Oracle

import garden_golf as gg


@pytest.fixture
def slipped(golfer):
    """Hole 12 of the green, where a first draw gives certainty up."""
    golfer.start(sure=12)
    play_all(golfer, "d")
    play_carelessly(golfer)
    return golfer


def test_each_move_is_judged_as_the_oracle_judges_it(slipped):
    review = slipped.review()
    oracle = Oracle(review.start)
    state = oracle.start
    for step, found in zip(review.steps, review.certainty, strict=True):
        chances = oracle.blind_moves(state, for_clearing=True)
        assert set(found.sure) == oracle.sure_moves(state)
        assert found.kept == pytest.approx(-chances[step.move], abs=0.01)
        assert found.chance == pytest.approx(-min(chances.values()), abs=0.01)
        state = oracle.moves(state)[step.move]
    study = gg.Study(review)
    assert (study.marks[0], study.judge().best) == ("blunder", "2")
    assert study.play("2").judge().lost == 0


@pytest.mark.usefixtures("slipped")
@pytest.mark.parametrize("options", [(), ("--at", 1)])
def test_the_review_speaks_of_certainty(options):
    output = run("review", *options, stdin="s n").stdout
    assert "Drawing gave certainty up" in output
    assert "Playing TD (column 2) was sure." in output
    assert "stroke" not in output
