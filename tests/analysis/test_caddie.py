import json
from dataclasses import replace
from statistics import fmean

import pytest
from helpers import DATA, after, run, run_json, shuffled
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from oracle import Oracle
from strategies import positions

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._analysis.review import values_along

KNOWN = [json.loads(line) for line in (DATA / "blind.jsonl").read_text().splitlines()]


def midgame(number, stock, rules="classic", layout="golf"):
    position = gg.deal(number, rules, layout=layout)
    for move in club_line(position):
        if len(position.stock) <= stock and len(position.legal_moves()) > 1:
            break
        position = position.play(move)
    return position


def assert_exact(row):
    advice = gg.advise(gg.parse_board(row["board"], row["rules"]), exact=True)
    assert advice.exact
    assert advice.expected == pytest.approx(row["expected"], abs=0.01)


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
    assert advice.expected == pytest.approx(known, abs=0.005)


@pytest.mark.parametrize("must_play", [False, True])
def test_a_long_stock_against_exact_fractions(must_play):
    position = gg.deal(5, gg.Rules.named("wrap", must_play=must_play))
    table = (*position.table[:3], *[None] * 32)
    position = replace(position, table=table, stock=position.stock[:12])
    oracle = Oracle(position)
    known = {move: float(value) for move, value in oracle.blind_moves(oracle.start).items()}
    assert gg.advise(position, exact=True).expected == pytest.approx(known, abs=0.005)


@pytest.mark.parametrize("number", range(1, 9))
def test_rounding_does_not_build_up_over_sixteen_draws(number):
    stuck = gg.deal(number, gg.Rules.from_table({}))
    assert gg.advise(stuck, exact=True).expected["d"] == pytest.approx(35, abs=0.01)


def test_any_number_of_threads_gives_the_same_values():
    position = midgame(2, 12, "wrap")
    assert gg.advise(position, exact=True, jobs=1) == gg.advise(position, exact=True, jobs=5)


def test_hints_lose_next_to_nothing():
    losses = []
    for row in KNOWN:
        position = gg.parse_board(row["board"], row["rules"])
        advice = gg.advise(position)
        losses.append(row["expected"][advice.move] - min(row["expected"].values()))
        assert advice.run[:1] == (() if advice.move == "d" else (advice.move,))
        assert after(position, advice.run).cards_left == position.cards_left - len(advice.run)
        if advice.exact:
            assert advice.expected == pytest.approx(row["expected"], abs=0.01)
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

    def watch(share):
        shares.append(share)
        if share > 0.05:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        gg.advise(gg.deal(2), exact=True, progress=watch)
    assert shares == sorted(shares)
    assert shares[-1] < 0.5


@pytest.mark.parametrize("layout", ["golf", "tripeaks", "black-hole", "all-in-a-row"])
def test_the_parts_of_a_review_add_up(layout):
    position = gg.deal(4, layout=layout)
    moves = club_line(position)
    review = gg.review(position, moves)
    assert review.score == after(position, moves).score
    assert review.expected + review.lost + review.luck == pytest.approx(review.score)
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
        assert step.expected == pytest.approx(min(values.values()), abs=0.01)
        assert step.lost == pytest.approx(values[step.move] - min(values.values()), abs=0.01)
        assert step.move == "d" or step.luck == 0
        state = oracle.moves(state)[step.move]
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
        assert values == pytest.approx(advice.expected, abs=0.01)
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
