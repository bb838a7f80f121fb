"""Leaks, slope, and practice that follows them."""

import datetime
import json

import pytest
from helpers import after, play_all, play_carelessly, run, run_json, set_clock

import garden_golf as gg
from garden_golf._game.handicap import Rating, handicap_from, round_scale, slope_for
from garden_golf._game.practice import PRACTICE_THEMES
from garden_golf._game.slope import Part, parts_of
from garden_golf._store.shapes import to_json
from garden_golf._store.transfer import exported

NUMBERS = [n for n in range(1, 60) if len(gg.deal(n).legal_moves()) > 1]


def stop_early(golfer, numbers, times=1):
    """With `quick_caddie`, each draw past a card that fits loses a stroke."""
    for number in numbers:
        golfer.start(deal=number)
        for _ in range(times):
            while golfer.view.legal_moves() == ("d",):
                golfer.play("d")
            golfer.play("d")
        play_carelessly(golfer)


@pytest.mark.usefixtures("quick_caddie")
class TestTheRecord:
    def test_a_leak_has_its_cost_its_trend_and_an_example(self, golfer):
        stop_early(golfer, NUMBERS[:9], times=2)
        stop_early(golfer, NUMBERS[9:18])
        leak = {"theme": "stopped-early", "strokes": 13.5, "trend": [18, 9], "hole": 18, "move": 1}
        assert run_json("stats")[0]["leaks"] == [leak]
        output = run("stats").stdout
        for words in ("18→9", "--theme stopped-early", "review --hole 18 --at 1"):
            assert words in output
        twin = gg.Golfer()
        twin.import_record(golfer.export_record())
        assert twin.leaks(catch_up=False) == golfer.leaks() != ()

    def test_a_few_moves_are_not_taken_for_a_round(self, golfer):
        golfer.start(deal=NUMBERS[0])
        golfer.play("d")
        golfer.start(deal=NUMBERS[1])
        assert golfer.leaks() == (gg.Leak("stopped-early", 9, (), None, None),)

    def test_moves_after_help_are_no_leak(self, golfer):
        golfer.start(deal=NUMBERS[0])
        golfer.peek()
        play_all(golfer, "d")
        play_carelessly(golfer)
        golfer.split(golfer.scorecard)
        assert golfer.leaks() == ()

    def test_holes_rated_before_slope_count_until_they_are_rated_again(self, golfer):
        stop_early(golfer, NUMBERS[:9])
        before, entries = golfer.handicaps(), map(json.loads, golfer.export_record().splitlines())
        rounds = [entry for entry in entries if "holes" in entry]
        for (hole,) in (each["holes"] for each in rounds):
            hole["notes"] = {
                k: v for k, v in hole["notes"].items() if k.startswith(("lost", "exp"))
            }
        old = gg.Golfer()
        old.import_record(exported(map(to_json, rounds)))
        assert (old.handicaps(catch_up=False), old.leaks(catch_up=False)) == (before, ())
        assert old.leaks() == golfer.leaks()


def test_each_loss_is_of_one_kind():
    # 5H and 5S each lead to a run of two, and 5S is in the taller column. 7D leads nowhere.
    position = gg.parse_board("Talon: KC\nFoundations: 6C\n4C 5H\nKD KH 4D 5S\nKS 7D\n:\n:\n:\n:")
    values = {"1": 2.0, "2": 3.0, "3": 8.0, "d": 4.0}
    found = parts_of((position, move, values) for move in ("1", "2", "3", "d"))
    assert found == {"obvious": (1, 4), "longest": (0, 0), "other": (8, 4 * 6 / 3), "hold": (0, 0)}
    assert parts_of([(position, "1", values | {"2": 1.0})])["longest"] == (1, 1 / 2)
    assert parts_of([(position, "3", values | {"d": 0.0})])["hold"] == (8, 3 + 2 / 2 + 8 / 3)


def test_slope_evens_out_gentle_holes_and_perfect_play_is_0():
    def holes(obvious, other, slope):
        return [Rating(1, {"obvious": Part(obvious * slope, slope), "other": Part(other, 1)})] * 9

    assert {handicap_from(gg.CLASSIC, holes(4, 1, slope)).strokes for slope in (0.25, 1, 2)} == {45}
    assert handicap_from(gg.CLASSIC, holes(0, 0, 0)).strokes == 0
    assert slope_for(holes(4, 1, 1), holes(0, 0, 0.25)) == pytest.approx(2 / 5)
    assert round_scale(holes(4, 1, 0.25)) * 9 * (1 + 1) == 45  # Leaks add up to the handicap.
    half_rated_again = [Rating.level(1, 3.0)] * 9 + holes(4, 1, 0.25)
    assert handicap_from(gg.CLASSIC, half_rated_again).strokes == (27 + 45) / 2


def test_a_hole_is_rated_with_the_losses_of_its_review(golfer):
    golfer.start(deal=1)
    play_carelessly(golfer)
    leaks, steps = golfer.leaks(), golfer.review().steps
    assert [leak.strokes for leak in leaks] == sorted(
        (leak.strokes for leak in leaks), reverse=True
    )
    assert 0.5 < sum(leak.strokes for leak in leaks) / 9 / sum(step.lost for step in steps) < 1.01
    assert all(steps[leak.move - 1].lost for leak in leaks)
    assert golfer.practice().theme == leaks[0].theme


@pytest.mark.parametrize("theme", ["equal-ranks", "short-run"])
def test_a_theme_is_practised_with_no_history(golfer, theme):
    puzzle = golfer.practice(theme=theme)
    assert (puzzle.theme, puzzle.source) == (theme, None)
    assert gg.advise(puzzle.view, exact=True).theme == theme


def test_an_unknown_theme_is_refused_with_the_known_ones(golfer):
    with pytest.raises(gg.ArgumentError, match=", ".join(PRACTICE_THEMES)):
        golfer.practice(theme="trumps")
    assert run("practice", "--theme", "trumps").exit_code == 2


def test_a_mistake_comes_back_after_longer_and_longer_and_on_any_machine(golfer, monkeypatch):
    day = datetime.datetime(2027, 3, 1)
    set_clock(monkeypatch, day)
    golfer.start(sure=12)
    play_all(golfer, "d")
    play_carelessly(golfer)
    tee, record, seen = after(golfer.reveal()[0], "").view, golfer.export_record(), []
    for count in (0, 1, 3, 4, 5, 6, 8, 9, 15, 16, 36, 37, 400):
        set_clock(monkeypatch, day + datetime.timedelta(count))
        other = gg.Golfer()
        other.import_record(record)
        if (puzzle := other.practice(theme="sure")).source:
            assert puzzle.view == tee
            other.answer("d" if count == 4 else "2")
            seen.append(count)
        record = other.export_record()
    assert seen == [0, 1, 4, 5, 6, 9, 16, 37]


def test_a_fresh_sure_position_has_one_right_answer(golfer):
    view = golfer.practice(theme="sure").view
    right = [move for move in view.legal_moves() if not golfer.answer(move).lost]
    assert right == list(gg.sure_moves(view))
    assert len(right) == 1


def test_a_position_with_no_exact_answer_is_judged_by_estimate(golfer):
    view = gg.deal(1, layout=gg.Layout.from_columns([2, 2], stock=3)).view
    golfer.practice(view)
    assert not golfer.answer("d").exact
