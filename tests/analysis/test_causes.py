"""Reasons are checked against the board, and against the table solved without their cause."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from habits import HABITS, leaks_of
from helpers import after, run, run_json, shuffled

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._analysis.losses import theme_of
from garden_golf._analysis.reasons import NO_CAUSE, NO_CHOICE, NO_DIFFERENCE, why_of
from garden_golf._analysis.themes import THEMES
from garden_golf._game.judgement import judge_move
from garden_golf._model.cards import RANK_NAMES
from garden_golf._model.position import replay

CARD = r"(?:\b[2-9TJQKA][CDHS]\b|\*\*)"
WHERE = r"(?: \(\w+ \d+\))?"


def board(talon, pile, *columns):
    lines = "\n".join([*columns, *[":"] * (7 - len(columns))])
    return gg.parse_board(f"Talon: {talon}\nPile: {pile}\n{lines}\n")


def choices(start, stock):
    trail = replay(start, club_line(start))
    return [each for each in trail if len(each.stock) <= stock and len(each.legal_moves()) > 1]


def cards_in(words):
    return [gg.Card.parse(word) for word in re.findall(CARD, words)]


def check_claims(position, advice):
    """Returns the kinds of claim that it met."""
    fork, reason, kinds = why_of(advice).fork, advice.reason, set()
    fits, ending = position.rules.fits, after(position, advice.run)
    assert set(cards_in(reason)) <= set(position.view.table)
    if found := re.search(r"run of (\d+)", reason):
        assert int(found[1]) == len(advice.run)
        kinds.add("run")
    if found := re.search(rf"uncovers ({CARD})", reason):
        trail = replay(position, advice.run)[1:]
        assert cards_in(found[1])[0] in {
            each.table[at - 1] for each in trail for at in each.view.free
        }
        kinds.add("uncovers")
    if found := re.search(
        rf"({CARD}){WHERE},? (?:which )?is better kept as a bridge: (.*?) can", reason
    ):
        (kept,) = cards_in(found[1])
        assert kept in ending.table
        assert kept in map(fork.card, fork.worse)
        assert all(fits(card, kept) for card in cards_in(found[2]))
        kinds.add("bridge")
    if found := re.search(r"Draw an? (\w+) next, and (.*) can go", reason):
        rank = 14 if found[1] == "joker" else RANK_NAMES.index(found[1]) + 1
        top, left = next(card for card in position.view.unseen if card.rank == rank), ending.table
        for card in cards_in(found[2]):
            free = [
                at
                for at, over in position.layout.covers.items()
                if not any(left[n - 1] for n in over)
            ]
            place = next(at for at in free if left[at - 1] == card)
            assert fits(card, top)
            top, left = card, (*left[: place - 1], None, *left[place:])
        kinds.add("example")
    return kinds


def without(position, card):
    """The cards in front of it slide back."""
    table = list(position.table)
    column = next(each for each in position.layout.columns if card in (table[n - 1] for n in each))
    rest = [table[n - 1] for n in column if table[n - 1] != card]
    for place, each in zip(column, [*rest, None], strict=True):
        table[place - 1] = each
    return replace(position, table=tuple(table))


def test_what_a_reason_says_is_so_and_its_cause_makes_the_difference():
    kinds, themes, passes = Counter(), set(), []
    for number in range(1, 19):
        for position in choices(gg.deal(number, ("classic", "wrap")[number % 2]), stock=6):
            advice = gg.advise(position, jobs=1)
            if (why := why_of(advice)) is None:
                assert (advice.reason, advice.theme) == (NO_DIFFERENCE, None)
                continue
            kinds.update(check_claims(position, advice))
            themes.add(advice.theme)
            fork, cause = why
            if cause and cause.kind in ("needed", "freed") and "only part" not in advice.reason:
                for place in cause.cards:
                    position = without(position, fork.card(place))
                runs = (
                    [position.layout.move_for(at) for at in each]
                    for each in (fork.better, fork.worse)
                )
                ends = [after(position, moves) for moves in runs]
                if all(end.cards_left for end in ends):
                    better, worse = (
                        gg.advise(end, exact=True, jobs=1).expected["d"] for end in ends
                    )
                    passes.append(worse - better < fork.gap / 2 + 0.01)
    assert set(kinds) >= {"run", "uncovers", "bridge", "example"}
    assert themes >= set(THEMES) - {"way-out"}  # That is rare, and has a test of its own.
    assert len(passes) > 10
    assert all(passes)


@pytest.mark.parametrize(
    ("layout", "rules"),
    [
        ("tripeaks", None),
        ("elevator", None),
        ("thieves", None),
        ("double-golf", None),
        ("golf", gg.Rules.named("queens", must_play=True)),
        (gg.Layout.from_columns([3] * 5, stock=6), None),
        (gg.Layout.from_columns([2] * 8, stock=0), "wrap"),
    ],
)
def test_reasons_hold_on_other_tables_and_use_no_hidden_card(layout, rules):
    starts = (gg.deal(number, rules, layout=layout) for number in range(1, 9))
    forks = [
        p
        for start in starts
        for p in choices(start, 10)
        if len(p.legal_moves()) > 1 + bool(p.stock) - p.rules.must_play
    ]
    found = [(position, gg.advise(position, jobs=1)) for position in forks[:6]]
    explained = [(position, advice) for position, advice in found if why_of(advice)]
    assert any(advice.reason != NO_CAUSE for _, advice in explained)
    for position, advice in explained:
        check_claims(position, advice)
    position, advice = explained[0]
    assert gg.advise(shuffled(position, 1), jobs=1).reason == advice.reason


def hint(number, rules, moves):
    position = after(gg.deal(number, rules), moves)
    return gg.advise(position)


def test_of_two_equal_ranks_neither_is_one_to_save():
    advice = hint(109, "classic", "2 d d d d d d 4 d d 1 d 6 1 d")
    assert advice.theme == "equal-ranks"
    assert advice.reason.startswith("The ranks are equal, but JH uncovers 8S")
    assert "JC" not in advice.reason


def test_a_card_that_both_runs_uncover_the_like_of_is_no_reason():
    advice = hint(114, "wrap", "1 1 7 7 4 d d 2 4 6 7 2 6 d")
    assert "7C digs towards QH, in a taller column" in advice.reason


def test_a_prompt_leaves_room_for_the_hint_to_draw():
    moves = "4 7 d 7 7 d d 3 6 4 1 2 1 5 5 d 6 d 1"
    output = run("play", "--plain", "--deal", 150, "--rules", "wrap", stdin=f"{moves}\nh").stdout
    assert "play it, or keep it for later and draw.\nLeave what fits for later, and draw." in output
    assert "TC is better kept as a bridge: JS can go on it later." in output


def test_the_way_from_the_move_to_the_card_at_stake_is_told():
    advice = hint(161, "wrap", "d 2 d 2 d 2 d d 5 d 6 2 3 5 4 d d 4 d 2 d 6 d 1 4 1 3")
    assert (
        "Playing 7S also brings QC nearer. KS can then go on QC, which frees 5H." in advice.reason
    )


def test_a_last_way_out():
    position = board("8C 2C", "8H", "9H", "TH 3S", "7S")
    found = judge_move(position.view, "1", True, None)
    assert found.reason == "Playing 9H spends the last card that TH can go on."
    assert found.theme == theme_of(position.view, "1", found.best, found.lost) == "way-out"


def test_twins_are_told_apart():
    text = "Layout: double-golf\nTalon: 2C\nPile: 8H\nTS 9H\n9H\n" + ":\n" * 7
    reason = gg.advise(gg.parse_board(text)).reason
    assert "9H (column 1)" in reason
    assert "9H (column 2)" in reason


def test_it_is_said_plainly_when_there_is_no_cause_or_no_choice(monkeypatch):
    monkeypatch.setattr("garden_golf._analysis.causes.suspects", lambda _: [])
    position = board("8C 2C", "8H", "9H", "TH 3S", "7S")
    (answer,) = run_json("advise", "-", stdin=str(position))
    assert (answer["reason"], answer["theme"]) == (NO_CAUSE, None)
    assert NO_CAUSE in run("advise", "-", stdin=str(position)).stdout
    assert gg.advise(board("2C 3C", "8H", "KH")).reason == NO_CHOICE


@pytest.mark.parametrize("theme", ["stopped-early", "equal-ranks", "kings"])
def test_a_program_with_one_bad_habit_has_it_as_its_worst_leak(theme):
    """The subtler habits need more holes, so they are left to the benchmark."""
    assert leaks_of(HABITS[theme], range(1, 21), stock=6)[0].theme == theme


def test_a_card_is_not_called_spent_when_its_equal_is_the_better_move():
    columns = ("KD 8C", "TS QD", "4D 6D QH", "AC JD JH", "9S QC", "TH", "9H KS")
    advice = gg.advise(board("3C 4C 7C 9C", "JS", *columns))
    assert (advice.move, advice.theme) == ("2", "equal-ranks")
    assert "playing QH spends" not in advice.reason
