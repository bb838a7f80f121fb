import json
from dataclasses import replace
from itertools import combinations
from statistics import fmean

import pytest
from helpers import DATA, after, run_json, shuffled

import garden_golf as gg
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT, Limits
from garden_golf._analysis.caddie import judge
from garden_golf._game.judgement import judge_move

KNOWN = [json.loads(line) for line in (DATA / "blind.jsonl").read_text().splitlines()]


def mismatches(chances, expected):
    totals = {move: sum(row.values()) for move, row in chances.items()}
    return [
        abs(totals[one] - totals[other] - expected[one] + expected[other])
        for one, other in combinations(expected, 2)
    ]


def test_the_chances_account_for_the_cost_of_a_move():
    against_exact, against_hint, kinds = [], [], set()
    for row in KNOWN[::2]:
        position = gg.parse_board(row["board"], row["rules"])
        position = position.with_rules(replace(position.rules, stock_bonus=False))
        if len(position.stock) <= 11 or row["rules"] == "classic":  # The others are slow.
            advice = gg.advise(position)
            exact = advice if advice.exact else gg.advise(position, exact=True)
            against_hint += mismatches(advice.stranded, advice.expected)
            against_exact += mismatches(advice.stranded, exact.expected)
            kinds.add(advice.exact)
    assert kinds == {True, False}
    assert fmean(against_hint) < 0.08
    assert fmean(against_exact) < 0.1


@pytest.mark.parametrize("row", [KNOWN[2], KNOWN[45]])
def test_every_card_has_a_chance_whatever_the_order(row):
    position = gg.parse_board(row["board"], row["rules"])
    view = position.view
    chances = judge_move(view, view.legal_moves()[0], False, None).stranded
    assert tuple(chances) == view.legal_moves()
    for move, by_card in chances.items():
        assert list(by_card) == [place for place, card in enumerate(view.table, 1) if card]
        assert all(0 <= chance <= 1 for chance in by_card.values())
        assert move == "d" or by_card[view.place_of(move)] == 0
    for move, by_name in gg.advise(shuffled(position, 1)).stranded.items():
        assert list(by_name.values()) == list(chances[move].values())


def test_with_an_empty_stock_the_chances_follow_the_best_line():
    drawn = (after(gg.deal(number), "d " * 16) for number in range(1, 20))
    position = max(drawn, key=lambda position: len(position.legal_moves()))
    advice = gg.advise(position)
    assert len(advice.stranded) > 1
    for move, chances in advice.stranded.items():
        end = after(position, (move, *gg.solve(position.play(move)).moves))
        assert {card for card, chance in chances.items() if chance} == {
            str(card) for card in end.table if card
        }
        assert sum(chances.values()) == advice.expected[move]


def test_cards_without_suits_are_told_apart():
    position = gg.deal(1)
    table = tuple(gg.Card(card.rank) for card in position.table)
    stranded = gg.advise(replace(position, table=table)).stranded["d"]
    assert list(stranded) == [f"{card}@{place}" for place, card in enumerate(table, 1)]


def test_the_command_gives_the_chances():
    (answer,) = run_json("advise", "--deal", 1)
    assert set(answer["stranded"]["d"]) == set(map(str, gg.deal(1).table))


def test_other_tables_have_no_chances():
    position = gg.deal(1, layout="tripeaks")
    assert gg.advise(position).stranded == {}


def test_a_program_that_only_moves_makes_no_needless_trials(monkeypatch):
    monkeypatch.delattr("garden_golf._core.try_moves")
    end, limits = gg.parse_board(KNOWN[0]["board"]), Limits(DEFAULT_MEMORY_LIMIT, 1, lambda _: None)
    while end.legal_moves():
        end = end.play(judge(end.view, limits).move)
    assert end.is_over
