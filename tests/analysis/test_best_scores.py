"""Many deals or positions at once, which a layout with a table graph solves in bundles."""

import random
from dataclasses import replace

import pytest
from helpers import after
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from oracle import Oracle
from strategies import cover_graphs, positions, rule_sets

import garden_golf as gg
from garden_golf import _core
from garden_golf._analysis import solver
from garden_golf._model.engine import engine_of, state_of

pytestmark = pytest.mark.usefixtures("vector_path")
WITH_FIXTURE = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])

# Its tables have up to 12 ways in, and its stock more takers of a card than the usual copies allow.
WIDE = gg.Layout.from_covers(13, {1: [2, 3]}, starts_pile=False)
LAX = gg.Rules.from_table({top: range(top % 4 + 1, 14, 4) for top in range(1, 14)})


def played_on(position, generator):
    for _ in range(generator.randrange(60)):
        if moves := position.legal_moves():
            position = position.play(moves[0] if generator.random() < 0.9 else moves[-1])
    return position


@pytest.mark.parametrize("layout", [gg.TRIPEAKS, WIDE])
@pytest.mark.parametrize("rules", [gg.CLASSIC, gg.WRAP, gg.ONE_WAY, LAX])
def test_bundled_deals_get_the_score_and_the_work_that_they_get_alone(layout, rules):
    numbers = [*range(1, 70), 10**20, 7]
    alone = [gg.solve(gg.deal(number, rules, layout=layout)) for number in numbers]
    engine = engine_of(gg.deal(1, rules, layout=layout))
    scores, work = solver.solve_deals(engine, numbers)
    assert list(zip(scores, work, strict=True)) == [(each.best, each.work) for each in alone]
    verdicts, _ = solver.solve_deals(engine, numbers, verdict_only=True)
    assert list(verdicts) == [not each.cleared for each in alone]


@pytest.mark.parametrize("layout", [gg.TRIPEAKS, WIDE])
def test_positions_from_every_part_of_a_hole_share_a_bundle(layout):
    generator = random.Random(1)
    start = gg.deal(1, gg.WRAP, layout=layout)
    many = [played_on(gg.deal(n, gg.WRAP, layout=layout), generator) for n in range(1, 300)]
    many[3] = after(start, gg.solve(start).moves)
    assert many[3].cleared
    assert list(gg.best_scores(many)) == [gg.solve(position).best for position in many]


@settings(WITH_FIXTURE, max_examples=40)
@given(st.data(), st.just(gg.TRIPEAKS) | cover_graphs(), rule_sets())
def test_bundles_against_the_oracle(data, layout, rules):
    drawn = data.draw(st.lists(positions(st.just(layout), 10, 4), min_size=6, max_size=8))
    rules = replace(rules, must_play=False)
    oracles = [Oracle(position.with_rules(rules)) for position in drawn]
    assert list(gg.best_scores(drawn, rules)) == [oracle.best(oracle.start) for oracle in oracles]


def test_numbers_and_positions_of_several_games_stay_in_order():
    games = [gg.deal(n, layout="tripeaks" if n % 10 else "golf") for n in range(1, 46)]
    mixed = [5, *games, 2, 1]
    expected = [gg.solve(gg.deal(each) if isinstance(each, int) else each).best for each in mixed]
    assert list(gg.best_scores(iter(mixed))) == expected


def test_a_range_may_have_any_step():
    assert list(gg.best_scores(range(5, 0, -2))) == [-2, 1, 6]
    for bad in (range(3, -1, -1), range(10**20, 10**30)):
        with pytest.raises(gg.ArgumentError, match="a deal number"):
            gg.best_scores(bad)


def test_a_position_that_runs_out_of_budget_gets_no_score(monkeypatch):
    monkeypatch.setattr(solver, "DEFAULT_BUDGET", 10)
    hard = gg.deal(1, gg.Rules.named("wrap", must_play=True), layout="tripeaks")
    with pytest.raises(gg.LimitError, match="out of budget") as raised:
        gg.best_scores([hard])
    assert str(hard) in str(raised.value)


def test_the_core_refuses_more_positions_than_a_bundle_holds():
    position = gg.deal(1, layout="tripeaks")
    with pytest.raises(ValueError, match="too many"):
        engine_of(position).solve_states((state_of(position),) * (_core.MOST_STATES + 1), 1, 1)
