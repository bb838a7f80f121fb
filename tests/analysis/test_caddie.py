import json
import sys
from dataclasses import replace
from statistics import fmean

import pytest
from helpers import DATA, after, not_with_sanitizers, run, run_json, run_python, shuffled
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from oracle import Oracle
from strategies import positions

import garden_golf as gg
from garden_golf import _core
from garden_golf._analysis.blind import Limits
from garden_golf._analysis.caddie import judge
from garden_golf._analysis.club import club_line
from garden_golf._analysis.review import values_along
from garden_golf._model.engine import engine_of, state_of
from garden_golf._model.position import replay
from garden_golf._model.runs import core_line, visible_runs

KNOWN = [json.loads(line) for line in (DATA / "blind.jsonl").read_text().splitlines()]
ERROR = 0.01  # of exact values, as docs/solvers.md promises
ALONE = Limits(10**9, 1, lambda _share: None)
# Two cards in five fit, so there are very many runs.
CROWDED = gg.Rules.from_table(
    {top: [rank for rank in range(1, 14) if (7 * rank + 3 * top) % 5 < 2] for top in range(1, 14)}
)


def midgame(number, stock, rules="classic", layout="golf"):
    position = gg.deal(number, rules, layout=layout)
    for move in club_line(position):
        if len(position.stock) <= stock and len(position.legal_moves()) > 1:
            break
        position = position.play(move)
    return position


def assert_exact(row):
    verdict = judge(gg.parse_board(row["board"], row["rules"]).view, ALONE, exact=True)
    assert verdict.exact
    assert verdict.values == pytest.approx(row["expected"], abs=ERROR)


@pytest.mark.usefixtures("vector_path")
def test_known_blind_values():
    for row in KNOWN:
        if len(gg.parse_board(row["board"]).stock) <= 12:
            assert_exact(row)


def test_known_blind_values_from_the_tee():
    assert_exact(KNOWN[45])


@settings(max_examples=80)
@given(positions(st.just(gg.GOLF), 12, 6), st.booleans())
def test_against_exact_fractions(position, for_clearing):
    assume(not position.is_over)
    oracle = Oracle(position)
    values = oracle.blind_moves(oracle.start, for_clearing)
    advice = gg.advise(position, exact=True, objective="clear" if for_clearing else "score")
    known = {move: float(-value if for_clearing else value) for move, value in values.items()}
    assert advice.expected == pytest.approx(known, abs=ERROR)


@pytest.mark.parametrize("must_play", [False, True])
def test_a_long_stock_against_exact_fractions(must_play):
    position = gg.deal(5, gg.Rules.named("wrap", must_play=must_play))
    table = (*position.table[:3], *[None] * 32)
    position = replace(position, table=table, stock=position.stock[:12])
    oracle = Oracle(position)
    known = {move: float(value) for move, value in oracle.blind_moves(oracle.start).items()}
    assert gg.advise(position, exact=True).expected == pytest.approx(known, abs=ERROR)


@pytest.mark.parametrize("ranks", ["AAAA22225555QQQQ", "AA2233TTQQ", "A2224449999Q", "A2349TJQ"])
@pytest.mark.parametrize("bonus", [False, True])
def test_any_mix_of_ranks_against_exact_fractions(ranks, bonus):
    cards = [tuple(map(gg.Card.parse, text)) for text in ("3KJ", ranks, "7")]
    rules = gg.Rules.named("wrap", stock_bonus=bonus)
    position = gg.Position(gg.GOLF, rules, (*cards[0], *[None] * 32), *cards[1:])
    oracle = Oracle(position)
    known = {move: float(value) for move, value in oracle.blind_moves(oracle.start).items()}
    assert gg.advise(position, exact=True).expected == pytest.approx(known, abs=ERROR)


def test_rounding_does_not_build_up_over_sixteen_draws():
    """Equal values are the hardest case, since they all round the same way."""
    for number in range(1, 106):
        stuck, cards = gg.deal(number, gg.Rules.from_table({})), 35 - number % 35
        stuck = replace(stuck, table=(*stuck.table[:cards], *[None] * (35 - cards)))
        assert judge(stuck.view, ALONE, exact=True).values["d"] == pytest.approx(cards, abs=ERROR)


def test_threads_and_the_vector_path_change_no_advice(monkeypatch):
    positions = [midgame(2, 10, gg.Rules.named("wrap", must_play=on)) for on in (False, True)]
    alone = [gg.advise(position, exact=True, jobs=1) for position in positions]
    assert [gg.advise(position, exact=True, jobs=5) for position in positions] == alone
    monkeypatch.setenv("GARDEN_GOLF_PORTABLE", "1")
    assert [gg.advise(position, exact=True, jobs=2) for position in positions] == alone


@not_with_sanitizers
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("jobs", [1, 8])
def test_the_stated_memory_is_true(jobs):
    result = run_python(f"""
import re, psutil, garden_golf as gg
from garden_golf._analysis import blind
def status(key):
    return 1024 * int(re.search(key + r":\\s*(\\d+)", open("/proc/self/status").read())[1])
limits, position = blind.Limits(10**9, {jobs}, abs), gg.deal(1)
before = status("VmRSS")
solver = blind.plan_or_refuse(position, [b""], False, limits)
blind.run(solver, limits)
print((status("VmHWM") - before) / solver.memory)
""")
    assert 0.5 < float(result.stdout) <= 1


@pytest.mark.parametrize(
    "position",
    [
        gg.deal(36, "queens", layout="black-hole"),
        gg.deal(2, CROWDED),
        gg.deal(2, CROWDED, layout="tripeaks"),
        gg.deal(2, CROWDED, layout=gg.Layout.from_columns([4] * 10)),
    ],
)
def test_a_hard_hint_keeps_to_its_budget_and_says_so(position):
    reports = []  # The core makes one for every 65,536 steps or so.
    advice = gg.advise(position, jobs=1, progress=reports.append)
    assert not advice.exact
    assert 0 < len(reports) < 45
    assert after(position, advice.run).cards_left == position.cards_left - len(advice.run)


def test_a_hard_open_hole_is_reviewed_within_a_budget(monkeypatch):
    monkeypatch.setattr("garden_golf._analysis.review._QUICK_STEPS", 500_000)
    position, reports = gg.deal(36, "queens", layout="black-hole"), []
    review = gg.review(position, club_line(position), progress=reports.append)
    assert len(reports) < 15
    assert (review.steps[0].exact, review.steps[-1].exact) == (False, True)
    assert review.expected + review.lost == review.score
    assert review.expected >= gg.solve(position).best


def test_hints_lose_next_to_nothing():
    losses = []
    for row in KNOWN:
        position = gg.parse_board(row["board"], row["rules"])
        advice = gg.advise(position)
        losses.append(row["expected"][advice.move] - min(row["expected"].values()))
        assert advice.run[:1] == (() if advice.move == "d" else (advice.move,))
        assert after(position, advice.run).cards_left == position.cards_left - len(advice.run)
        if advice.exact:
            assert advice.expected == pytest.approx(row["expected"], abs=ERROR)
    assert fmean(losses) <= 0.01


@pytest.mark.parametrize(
    ("position", "exact"),
    [
        (midgame(2, 16), False),
        (midgame(2, 16, gg.Rules.named("wrap", must_play=True)), False),
        (midgame(2, 8), True),
        (midgame(2, 20, "wrap", "tripeaks"), False),
        (gg.deal(2, layout=gg.Layout.from_columns([4] * 9)), False),
    ],
)
def test_a_hint_never_depends_on_unseen_cards(position, exact):
    advice = gg.advise(position)
    assert advice.exact == exact
    assert all(gg.advise(shuffled(position, seed)) == advice for seed in range(3))


@pytest.mark.parametrize("layout", ["black-hole", "all-in-a-row"])
def test_hints_are_exact_in_the_open_games(layout):
    position = gg.deal(4, layout=layout)
    advice = gg.advise(position)
    assert advice.exact
    assert advice.expected == {m: gg.solve(position.play(m)).best for m in position.legal_moves()}


def test_real_cards_need_no_stock():
    position = midgame(3, 9)
    (answer,) = run_json("advise", "-", stdin=str(position).split("\n", 1)[1])
    assert answer["expected"] == gg.advise(position).expected


def test_real_tripeaks_cards_need_only_those_in_view():
    position = gg.deal(3, layout="tripeaks")
    text = str(replace(position, order_known=False))
    assert text.count("??") == 19
    assert gg.advise(gg.parse_board(text)) == gg.advise(position)


def test_too_little_memory_is_said_before_it_is_taken(monkeypatch):
    result = run("advise", "--deal", 2, "--exact", "--memory", "100MB")
    assert result.exit_code == 1
    assert "the limit is 100 MB; an estimate is available" in result.stderr
    monkeypatch.setattr("garden_golf._analysis.blind.free_memory", lambda: 10**6)
    with pytest.raises(gg.LimitError, match="free memory is 1 MB"):
        gg.advise(gg.deal(2), exact=True)


def test_long_work_reports_progress_and_can_be_cancelled():
    shares = []

    def listen(share):
        shares.append(share)
        if share > 0.05:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        gg.advise(gg.deal(2), exact=True, progress=listen)
    assert shares == sorted(shares)
    assert shares[-1] < 0.5


@pytest.mark.parametrize("layout", ["golf", "tripeaks", "black-hole", "all-in-a-row"])
def test_a_review_begins_where_the_caddie_does(layout):
    position = gg.deal(4, layout=layout)
    moves = club_line(position)
    review = gg.review(position, moves)
    assert review.score == after(position, moves).score
    # Both may be estimates, from different numbers of trials.
    assert review.expected == pytest.approx(min(gg.advise(position).expected.values()), abs=0.6)
    assert all(step.lost >= 0 for step in review.steps)
    assert review.exact == (not position.stock)
    if not position.stock:
        assert (review.expected, review.luck) == (gg.solve(position).best, 0)


def test_an_exact_review_against_exact_fractions():
    position = midgame(7, 5)
    moves = ("d",) * 5
    moves += gg.solve(after(position, moves)).moves
    review, oracle = gg.review(position, moves, exact=True), Oracle(position)
    state = oracle.start
    for step in review.steps:
        values = oracle.blind_moves(state)
        assert step.expected == pytest.approx(min(values.values()), abs=ERROR)
        assert step.lost == pytest.approx(values[step.move] - min(values.values()), abs=ERROR)
        state = oracle.moves(state)[step.move]
        now = min(oracle.blind_moves(state).values(), default=review.score)
        assert step.luck == pytest.approx(now - values[step.move], abs=2 * ERROR)
    assert review.lost > 1


def test_values_along_part_of_a_hole_need_no_thread(monkeypatch):
    monkeypatch.setattr("threading.Thread", None)
    position = midgame(7, 6)
    line = club_line(position)[:4]
    rows = values_along(position, line, jobs=1)
    assert len(rows) == len(line)
    for count, (values, exact) in enumerate(rows):
        advice = gg.advise(after(position, line[:count]), jobs=1)
        assert exact
        assert values == pytest.approx(advice.expected, abs=ERROR)
    assert values_along(position, ()) == []


def test_values_along_can_be_cancelled_midway():
    calls = iter(range(3))
    with pytest.raises(StopIteration):
        values_along(gg.deal(2), ["d"], jobs=1, progress=lambda _: next(calls))


def test_a_review_needs_a_whole_legal_line():
    with pytest.raises(gg.ArgumentError, match="before the end"):
        gg.review(gg.deal(1), ["d"])
    with pytest.raises(gg.IllegalMoveError, match="move 2"):
        gg.review(gg.deal(1), ["d", "1"])


@pytest.mark.parametrize("layout", ["golf", "tripeaks"])
def test_the_club_player_does_not_see_unseen_cards(layout):
    for number in range(1, 60):
        position = midgame(number, 14, "wrap", layout)
        seen = []
        for move in club_line(position):
            seen.append(move)
            if after(position, seen[:-1]).turns_a_card(move):
                break
        for seed in range(3):
            assert list(club_line(shuffled(position, seed))[: len(seen)]) == seen


@pytest.mark.parametrize("number", range(1, 13))
def test_a_lean_plan_gives_the_same_values_for_less(number):
    start = gg.deal(number, ["classic", "queens", "wrap"][number % 3])
    line = gg.solve(start).moves
    position = next(p for p in replay(start, line) if p.cards_left <= 22 or len(p.stock) <= 6)
    lines = tuple(core_line(position, run) for run in visible_runs(position))
    found = []
    for lean in (False, True):
        solver = _core.BlindSolver(engine_of(position), state_of(position), lines, False)
        solver.plan(2**62, 1, lean=lean)
        solver.start(False)
        solver.work()
        found.append((solver.cost, solver.values()))
    (cost, values), (lean_cost, lean_values) = found
    assert lean_cost <= cost
    assert lean_values == [pytest.approx(each, abs=0.005) for each in values]
