from dataclasses import replace

import pytest
from helpers import after, run, run_json
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import Oracle
from strategies import any_layouts, positions

import garden_golf as gg


def assert_most_points(position):
    oracle, solution = Oracle(position), gg.solve(position, goal="points")
    assert solution.points == oracle.most_points(oracle.start) == oracle.points_of(solution.moves)
    assert oracle.replay(solution.moves) >= solution.best == gg.solve(position).best


@settings(max_examples=300)
@given(positions(any_layouts(), 12, 5))
def test_any_layout_against_the_oracle(position):
    assert_most_points(position)


@settings(max_examples=100)
@given(positions(st.just(gg.TRIPEAKS), 18, 7))
def test_tripeaks_against_the_oracle(position):
    assert_most_points(position)


@pytest.mark.parametrize("number", range(1, 7))
def test_whole_deals_with_the_graph_and_without(number):
    """Eight more places that are empty make too many tables for a graph."""
    position = gg.deal(number, layout="tripeaks")
    position = replace(position, stock=position.stock[:15])
    covers = gg.TRIPEAKS.covers | {19: range(29, 37)}
    wider = gg.Layout.from_covers(36, covers)
    twin = replace(position, layout=wider, table=position.table + (None,) * 8)
    assert gg.solve(position, goal="points").points == gg.solve(twin, goal="points").points


def test_one_run_of_every_card_earns_84900():
    rules = gg.Rules.from_table({top: range(1, 14) for top in range(1, 14)})
    solution = gg.solve(gg.deal(1, rules, layout="tripeaks"), goal="points")
    assert solution.points == 84_900
    assert str(solution).startswith("84900 points: ")


def test_a_finished_hole_has_no_more_points():
    start = gg.deal(2, layout="tripeaks")
    solution = gg.solve(after(start, gg.solve(start).moves), goal="points")
    assert (solution.points, solution.moves) == (0, ())


@pytest.mark.parametrize("layout", ["golf", "tripeaks"])
def test_past_the_limit_there_are_bounds_and_a_line(layout):
    position = gg.deal(18, layout=layout)
    rough = gg.solve(position, goal="points", budget=10)
    low, high = rough.points_bounds
    assert Oracle(position).points_of(rough.moves) == low
    assert low <= gg.solve(position, goal="points").points <= high
    assert not rough.exact
    with pytest.raises(gg.LimitError, match="between"):
        _ = rough.points


def test_goals():
    assert gg.solve(gg.deal(1)).points is None
    with pytest.raises(gg.ArgumentError, match="goal"):
        gg.solve(gg.deal(1), goal="stars")


def test_the_command():
    command = ["solve", "--layout", "tripeaks", "--deal", 7, "--goal", "points"]
    oracle, (found,) = Oracle(gg.deal(7, layout="tripeaks")), run_json(*command)
    assert found["points"] == oracle.points_of(found["moves"]) == 35_100
    assert found["best"] <= found["score"] == oracle.replay(found["moves"])
    assert "earns 35,100 points" in run(*command).stdout
    assert run(*command, "--all-moves").exit_code == 2
