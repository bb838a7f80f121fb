import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from helpers import DATA, FAMILY, after, known_rows
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from oracle import Oracle
from strategies import HEAPS, any_layouts, column_layouts, heaped, heaped_layouts, positions

import garden_golf as gg
from garden_golf._analysis.solver import best_after_each_move, solve_deals
from garden_golf._model.engine import engine_of, state_of

GOLF_ROWS = known_rows("golf.csv")


def plain_search(position):
    return engine_of(position).solve(state_of(position), False, 10**9, 10**8, plain=True)[1]


def assert_solves(position, best):
    solution = gg.solve(position)
    assert solution.best == best == Oracle(position).replay(solution.moves)
    assert (solution.par, solution.cleared, solution.exact) == (best + 2, best <= 0, True)


@pytest.mark.usefixtures("vector_path")
@pytest.mark.parametrize("column", list(GOLF_ROWS[0])[1:])
def test_known_golf_answers(column):
    rules = gg.Rules.named(column.split()[0], must_play="must-play" in column)
    known = {int(row["deal"]): int(row[column]) for row in GOLF_ROWS}
    assert list(gg.best_scores(known, rules)) == list(known.values())
    for number, best in known.items():
        assert_solves(gg.deal(number, rules), best)


@pytest.mark.usefixtures("vector_path")
@pytest.mark.parametrize("layout", FAMILY)
def test_known_family_answers(layout):
    known = [int(row[layout]) for row in known_rows("family.csv")]
    assert list(gg.best_scores(range(1, 201), layout=layout)) == known
    for number, best in enumerate(known, 1):
        assert_solves(gg.deal(number, layout=layout), best)


def test_a_hundred_thousand_known_deals():
    known = json.loads((DATA / "survey.json").read_text())["histogram"]["classic"]
    found = gg.survey(range(100_001, 200_001)).histogram
    assert {str(score): count for score, count in found.items()} == known


@settings(max_examples=150)
@given(positions(st.just(gg.GOLF), 20, 8))
def test_golf_positions_against_the_oracle(position):
    oracle = Oracle(position)
    assert_solves(position, oracle.best(oracle.start))


@settings(max_examples=400)
@given(positions(any_layouts(), 13, 5))
def test_any_layout_against_the_oracle(position):
    oracle = Oracle(position)
    assert_solves(position, oracle.best(oracle.start))


@settings(max_examples=60)
@given(positions(st.just(gg.GOLF), 35, 16))
def test_the_sweep_against_the_plain_search_on_large_tables(position):
    assert_solves(position, plain_search(position))


@pytest.mark.usefixtures("vector_path")
@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(positions(column_layouts(), 14, 6))
def test_columns_against_the_oracle(position):
    oracle = Oracle(position)
    assert_solves(position, oracle.best(oracle.start))


@pytest.mark.usefixtures("vector_path")
@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(positions(column_layouts(), 32, 12))
def test_columns_against_the_plain_search(position):
    assert_solves(position, plain_search(position))


# Between them, these use every packing and every compiled copy of the sweep.
@pytest.mark.parametrize(
    "shape",
    [
        "5x7", "6x6", "7x6", "7x4", "8x4", "8x5", "9x4", "10x4", "8x3", "12x2", "18x1", "4x12",
        "6,5,5,5,5,5,5", "7,7,6,2,1", "11x1", "1,1,1,24,24", "25,26", "1x51",
    ],
)  # fmt: skip
@pytest.mark.parametrize("must_play", [False, True])
def test_full_tables_of_other_shapes(shape, must_play, monkeypatch):
    rules = gg.Rules.named("queens", must_play=must_play)
    for number in (1, 2):
        position = gg.deal(number, rules, layout=shape)
        if len(position.columns) > 7:  # or the plain search would take minutes
            position = replace(position, stock=position.stock[:3])
        assert_solves(position, plain_search(position))
        with monkeypatch.context() as patch:
            patch.setenv("GARDEN_GOLF_PORTABLE", "1")
            portable = gg.solve(position)
        assert portable == gg.solve(position)


@pytest.mark.parametrize("shape", ["12x3", "15x2", "24x1", "8x6"])
def test_millions_of_tables_are_swept_and_so_need_no_budget(shape):
    position = gg.deal(3, "one-way", layout=shape)
    solution = gg.solve(position, budget=1)
    assert solution.best == Oracle(position).replay(solution.moves)


def test_lone_cards_of_one_rank_are_swept_as_one_column():
    position = gg.deal(3, layout="24x1")
    solution = gg.solve(position, budget=1, memory=4_000_000)
    assert solution.best == Oracle(position).replay(solution.moves) == gg.solve(position).best
    assert solution.work < 2**24 // 256


def test_a_sweep_that_outgrows_its_memory_falls_back_on_the_search():
    position = gg.deal(4, "wrap", layout="10x4")
    best = gg.solve(position, budget=1).best
    rough = gg.solve(position, budget=1000, memory=20_000)
    assert rough.bounds[0] <= best < rough.bounds[1] == Oracle(position).replay(rough.moves)


def test_golf_is_swept_in_the_least_memory():
    for row in GOLF_ROWS[:50]:
        position = gg.deal(int(row["deal"]), "queens")
        assert gg.solve(position, budget=1, memory=2**14).best == int(row["queens"])


def test_threads_share_a_game_from_its_first_call():
    layout = replace(gg.TRIPEAKS, ace_of_spades="pile")  # so that its table graph is not made yet
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda _: gg.best_scores(range(1, 41), layout=layout), range(4)))
    assert found == [gg.best_scores(range(1, 41), layout=layout)] * 4


@settings(max_examples=200)
@given(positions(st.sampled_from([gg.TRIPEAKS, gg.BLACK_HOLE, gg.ALL_IN_A_ROW]), 30, 10))
def test_the_family_against_the_plain_search(position):
    assert_solves(position, plain_search(position))


@pytest.mark.parametrize("seed", range(30))
def test_one_long_run_on_a_cover_graph(seed):
    generator = random.Random(seed)
    covers = {p: generator.sample(range(p + 1, 52), 1 + seed % 2) for p in range(1, 36)}
    position = gg.deal(seed + 1, layout=gg.Layout.from_covers(51, covers))
    position = after(position, gg.solve(position).moves[:16])
    best = plain_search(position)
    assert_solves(position, best)
    assert gg.solve(position, memory=2**14).best == best


@pytest.mark.usefixtures("vector_path")
@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(positions(heaped_layouts(), 13, 6))
def test_heaps_against_the_oracle(position):
    oracle = Oracle(position)
    assert_solves(position, oracle.best(oracle.start))


# In so little memory the beams are narrow, and so take turns from both ends.
@settings(max_examples=200)
@given(positions(heaped_layouts(), 26, 10), st.sampled_from([50_000, 70_000, 10**8]))
def test_heaps_against_the_plain_search(position, memory):
    solution = gg.solve(position, memory=memory)
    assert solution.best == plain_search(position) == Oracle(position).replay(solution.moves)


@pytest.mark.parametrize("rules", ["classic", "wrap", gg.Rules.named("wrap", must_play=True)])
@pytest.mark.parametrize(
    "layout", [heaped([HEAPS[2]] * 11), heaped([HEAPS[3]] * 14), heaped(HEAPS[1:] + HEAPS[2:5])]
)
def test_many_small_heaps_are_exact(layout, rules):
    deals = range(1, 4)
    scores = gg.best_scores(deals, rules, layout=layout)
    for number, best in zip(deals, scores, strict=True):
        assert_solves(gg.deal(number, rules, layout=layout), best)
    engine = engine_of(gg.deal(1, rules, layout=layout))
    assert list(solve_deals(engine, deals, verdict_only=True)[0]) == [best > 0 for best in scores]


def test_a_billion_tables():
    for number, best in [(1, 2), (2, 0), (5, 0), (6, 1)]:
        assert_solves(gg.deal(number, layout="15x3"), best)


def test_a_table_on_which_everything_fits():
    rules = gg.Rules.from_table({top: range(1, 14) for top in range(1, 14)})
    assert_solves(gg.deal(1, rules), -16)
    assert_solves(gg.deal(1, rules, layout="black-hole"), 0)
    assert_solves(gg.deal(1, gg.Rules.from_table({})), 35)


def test_the_stock_bonus_changes_only_cleared_tables():
    without = replace(gg.WRAP, stock_bonus=False)
    for row in GOLF_ROWS[:100]:
        assert_solves(gg.deal(int(row["deal"]), without), max(int(row["wrap"]), 0))


def test_a_line_never_draws_when_its_next_card_fits():
    for number in range(1, 100):
        position = gg.deal(number, "queens")
        moves = gg.solve(position).moves
        for index, move in enumerate(moves):
            if move == "d":
                next_card = next((later for later in moves[index:] if later != "d"), None)
                assert next_card not in position.legal_moves()
            position = position.play(move)


def test_best_after_each_move():
    position = after(gg.deal(3), gg.solve(gg.deal(3)).moves[:25])
    oracle = Oracle(position)
    known = {move: oracle.best(state) for move, state in oracle.moves(oracle.start).items()}
    assert best_after_each_move(position) == known


@pytest.mark.parametrize("layout", [gg.Layout.from_covers(40, {}), gg.ALL_IN_A_ROW])
def test_a_search_out_of_budget_gives_bounds_and_no_best(layout):
    position = gg.deal(7, "wrap", layout=layout)
    rough = gg.solve(position, budget=20)
    assert not rough.exact
    assert rough.bounds[0] <= gg.solve(position).best <= rough.bounds[1]
    assert Oracle(position).replay(rough.moves) == rough.bounds[1]
    with pytest.raises(gg.LimitError, match="between"):
        _ = rough.best


def test_a_tiny_table_costs_work_but_not_exactness():
    deals = [gg.deal(number, layout="all-in-a-row") for number in range(1, 20)]
    roomy = [gg.solve(position) for position in deals]
    tight = [gg.solve(position, memory=200_000) for position in deals]
    assert [each.best for each in tight] == [each.best for each in roomy]
    assert sum(each.work for each in tight) > sum(each.work for each in roomy)
