"""Tables with several packs, jokers, or cards that are set aside."""

import random
from dataclasses import replace

import pytest
from oracle import Oracle
from strategies import packed_layout, packed_position

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._analysis.solver import DEFAULT_BUDGET
from garden_golf._model.engine import engine_of, state_of

SHORT = gg.Layout.from_columns([5] * 7, stock=5)


def cards(text):
    return tuple(map(gg.Card.parse, text.split()))


def plain_search(position, budget=10**9):
    return engine_of(position).solve(state_of(position), False, budget, 10**8, plain=True)[:2]


def reshuffled(position, seed):
    """Another position with the same view."""
    view = position.view
    unseen = random.Random(seed).sample(view.unseen, len(view.unseen))
    table = [unseen.pop() if p in view.face_down else c for p, c in enumerate(view.table, 1)]
    stock, aside = unseen[: view.stock_left], unseen[view.stock_left :]
    return replace(position, table=table, stock=stock, aside=aside)


def check_against_the_oracle(position):
    oracle = Oracle(position)
    best = oracle.best(oracle.start)
    solution = gg.solve(position, goal="points")
    assert solution.points == oracle.most_points(oracle.start) == oracle.points_of(solution.moves)
    assert solution.best == best == oracle.replay(gg.solve(position).moves)
    assert list(gg.best_scores([position] * 6)) == [best] * 6
    assert plain_search(position) == (best, best)
    assert engine_of(position).perft(state_of(position), 3)[0] == oracle.perft(oracle.start, 3)
    assert oracle.replay(club_line(position)) >= best


def check_a_large_table(position):
    """Neither search need finish, but their bounds must agree."""
    solution = gg.solve(position, budget=30_000, memory=10**7)
    floor, best = plain_search(position, 30_000)
    assert max(floor, solution.bounds[0]) <= min(best, solution.bounds[1])
    assert Oracle(position).replay(solution.moves) == solution.bounds[1]


def check_blind_play(position):
    if position.is_over:
        return
    oracle, advice = Oracle(position), gg.advise(position, jobs=1)
    if position.view.face_down or (position.aside and position.stock):
        assert not advice.exact or not position.stock
        return
    assert set(gg.sure_moves(position)) == oracle.sure_moves(oracle.start)
    values = oracle.blind_moves(oracle.start)
    if advice.exact:
        assert advice.expected == pytest.approx(values, abs=0.01)
    else:  # It is what some blind player scores, give or take its sample.
        assert all(advice.expected[move] > value - 0.3 for move, value in values.items())


@pytest.mark.usefixtures("vector_path")
def test_small_tables_against_the_oracle():
    for seed in range(100):
        check_against_the_oracle(packed_position(seed, 9, 5, 9))


def test_long_stocks_against_the_oracle():
    for seed in range(100, 130):
        check_against_the_oracle(packed_position(seed, 5, 62))


def test_large_tables_against_the_plain_search():
    for seed in range(60):
        check_a_large_table(packed_position(seed, 120 if seed % 2 else 30, 62))


def test_blind_play_against_the_oracle():
    for seed in range(60):
        check_blind_play(packed_position(seed, 7, 5, seed % 2))


def test_numbered_deals_are_solved_alike_in_a_batch():
    for seed in range(12):
        layout = packed_layout(random.Random(seed))
        if len(gg.deal(1, layout=layout).view.free) < 7:
            singly = [gg.solve(gg.deal(number, layout=layout)).best for number in range(1, 8)]
            assert list(gg.best_scores(range(1, 8), layout=layout)) == singly


def test_the_lowest_and_highest_scores():
    layout = gg.Layout.from_columns([21] * 3, packs=3, stock=62)
    anything = gg.Rules.from_table({top: range(1, 14) for top in range(1, 14)})
    position = gg.deal(1, anything, layout=layout)
    solution = gg.solve(position)
    assert (solution.best, gg.stars(solution.best, solution.par)) == (-62, 3)
    assert gg.advise(position, known_stock=True).expected["1"] == -62
    assert gg.solve(position.with_rules(gg.Rules.from_table({}))).best == 63


def test_a_joker_goes_on_a_king_and_takes_any_card():
    layout = gg.Layout.from_columns([2, 1], jokers=1)
    position = gg.Position(layout, gg.CLASSIC, cards("7C 3D **"), (), cards("KS"))
    assert position.legal_moves() == ("1",)
    assert (str(position.play("1").top), position.play("1").legal_moves()) == ("**", ("1", "2"))
    assert gg.CLASSIC.fits(*cards("** KS"))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"stock": cards("** ** **")}, "too many jokers"),
        ({"stock": cards("9C 9C 9C")}, "9C is there more than twice"),
        ({"stock": cards("9 " * 9)}, "ninth Nine"),
        ({"aside": cards("2 3 4 5 6 7 8 9 T J Q " * 4)}, "44 cards are set aside"),
    ],
)
def test_cards_that_the_layout_lacks_are_refused(change, words):
    layout = gg.Layout.from_columns([1], packs=2, jokers=2, stock=62)
    with pytest.raises(gg.BoardError, match=words):
        replace(gg.Position(layout, gg.WRAP, cards("AS"), (), cards("KS")), **change)


def test_nothing_tells_the_stock_from_the_cards_set_aside():
    position = gg.deal(3, layout=SHORT)
    other = reshuffled(position, 1)
    assert sorted(other.stock) != sorted(position.stock)
    assert (other.view, other.view.stock_left, len(other.view.unseen)) == (position.view, 5, 16)
    assert gg.advise(other) == gg.advise(position)
    assert gg.clear_rate(other, shuffle=True) == gg.clear_rate(position, shuffle=True)
    with pytest.raises(gg.LimitError, match="set aside"):
        gg.advise(position, exact=True)
    with pytest.raises(gg.BoardError, match="set aside"):
        gg.is_sure(position)


def test_set_aside_is_not_absent():
    """One card of four clears the table, and the stock happens to hold it."""
    layout = gg.Layout.from_columns([1], stock=1)
    absent = gg.Position(layout, gg.CLASSIC, cards("5"), cards("4"), cards("9"))
    aside = replace(absent, aside=cards("K K K"))
    assert gg.advise(absent, objective="clear").expected == {"d": 1}
    assert gg.advise(aside, objective="clear").expected["d"] == pytest.approx(0.25, abs=0.02)
    assert gg.clear_rate(aside, plays=10_000, shuffle=True) == pytest.approx(0.25, abs=0.02)
    assert gg.review(aside, "d 1").luck == pytest.approx(-0.75, abs=0.04)
    assert gg.advise(aside, known_stock=True).expected == {"d": 0}


def test_a_face_down_card_may_be_one_that_was_set_aside():
    layout = gg.Layout.from_columns([2], stock=0, face_down=True)
    position = gg.Position(layout, gg.CLASSIC, cards("6 5"), (), cards("4"), aside=cards("K K K"))
    for known_stock in (False, True):
        advice = gg.advise(position, objective="clear", known_stock=known_stock)
        assert (advice.exact, advice.expected["1"]) == (False, pytest.approx(0.25, abs=0.08))


def test_the_caddie_is_exact_once_the_jokers_have_gone():
    position = gg.deal(1, layout="thieves")
    for move in club_line(position):
        if not any(card and card.is_joker for card in (*position.table, *position.stock)):
            break
        position = position.play(move)
    assert position.stock
    assert gg.advise(position, exact=True).exact


# From a sweep with no sieve.
@pytest.mark.usefixtures("vector_path")
@pytest.mark.parametrize(
    ("layout", "must_play", "known"),
    [
        ("double-golf", False, {3: -21, 6: -26, 8: -13, 9: 0, 17: -5, 18: -3}),
        ("double-golf", True, {2: -12, 4: 1}),
        ("double-putt", False, {4: -19, 10: -34}),
    ],
)
def test_known_answers_for_two_packs(layout, must_play, known):
    for number, best in known.items():
        position = gg.deal(number, layout=layout)
        position = position.with_rules(replace(position.rules, must_play=must_play))
        solution = gg.solve(position)
        assert solution.best == best == Oracle(position).replay(solution.moves)


@pytest.mark.parametrize("rules", ["classic", "wrap"])
@pytest.mark.parametrize(("jokers", "stock"), [(0, 12), (3, 8)])
def test_the_sieve_against_the_beams(rules, jokers, stock):
    """In the least memory, a sweep of so many tables cannot begin."""
    layout = gg.Layout.from_columns([6] * 9, packs=2, jokers=jokers, stock=stock)
    for number in range(1, 5):
        position = gg.deal(number, rules, layout=layout)
        floor, best = gg.solve(position, budget=300_000, memory=4_000_000).bounds
        solution = gg.solve(position)
        assert floor <= solution.best == Oracle(position).replay(solution.moves) <= best


@pytest.mark.parametrize("must_play", [False, True])
def test_a_very_long_run_is_soon_traced(must_play):
    rows = ["79", "6", "379JQ", "A2", "A238K", "7J", "259K", "3", "79TJ", "8", "45", "49Q", "8"]
    table = dict(zip("A23456789TJQK", rows, strict=True))
    layout = gg.Layout.from_columns([5] * 10, packs=2, jokers=2, stock=4)
    position = gg.deal(102, gg.Rules.from_table(table, must_play=must_play), layout=layout)
    solution = gg.solve(position, budget=10**6)
    assert solution.best == Oracle(position).replay(solution.moves)


def test_a_large_sweep_keeps_to_its_budget():
    position = gg.deal(4, layout="double-golf")
    solution = gg.solve(position, budget=100_000)
    assert solution.bounds[0] < -9 <= solution.bounds[1] == Oracle(position).replay(solution.moves)
    assert solution.work < 150_000


def test_a_hopeless_search_stops_early_and_has_no_par():
    position = gg.deal(1, layout=gg.Layout.from_columns([3] * 21, rules="wrap", packs=2))
    solution = gg.solve(position)
    assert solution.bounds[0] < solution.bounds[1] == Oracle(position).replay(solution.moves)
    assert solution.work < DEFAULT_BUDGET // 4
    assert "par" not in str(solution)
    with pytest.raises(gg.LimitError, match="between"):
        _ = solution.par
