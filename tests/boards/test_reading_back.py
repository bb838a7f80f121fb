"""What we print reads back as the same game, and a slip of typing is never another one."""

import random
import re
from dataclasses import replace

import pytest
from helpers import FAMILY, run, run_json
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import any_layouts, designed_layouts, positions, rule_sets

import garden_golf as gg
from garden_golf._boards.reading import absent_cards, read_board
from garden_golf._model.layout import LAYOUTS as READY
from garden_golf._model.rules import RULE_SETS, RuleChoice

pytestmark = pytest.mark.filterwarnings("error")
LAYOUTS = ["golf", *FAMILY, "8x4", "5x7", "6,5,5"]


def played(position, generator, most):
    for _ in range(generator.randrange(most + 1)):
        if not position.is_over:
            moves = position.legal_moves()
            position = position.play(generator.choice(moves[:-1] or moves))
    return position


def assert_reads_back(position):
    assert gg.parse_board(str(position)) == position
    assert gg.parse_board(str(position.view)).view == position.view
    blind = gg.parse_board(str(replace(position, order_known=False)))
    assert (blind.view, blind.pile) == (position.view, position.pile)


@settings(max_examples=300)
@given(any_layouts(), rule_sets(), st.booleans(), st.integers(1, 10**6), st.sampled_from([1, 50]))
def test_a_game_in_progress_reads_back(layout, rules, flip, number, moves):
    layout = replace(layout, face_down=layout.face_down != flip)
    assert_reads_back(played(gg.deal(number, rules, layout=layout), random.Random(number), moves))


@settings(max_examples=300)
@given(positions(any_layouts(), 52, 51), st.booleans(), st.sampled_from(["shuffled", "last"]))
def test_any_position_reads_back(position, face_down, ace):
    assert_reads_back(position)
    layout = replace(position.layout, face_down=face_down, ace_of_spades=ace)
    assert_reads_back(replace(position, layout=layout))


@settings(max_examples=150)
@given(
    designed_layouts() | st.sampled_from([*READY.values()]),
    st.integers(1, 10**6),
    st.sampled_from([1, 125]),
)
def test_any_packs_jokers_stock_and_drawing_read_back(layout, number, moves):
    position = played(gg.deal(number, layout=layout), random.Random(number), moves)
    assert_reads_back(position)
    assert_reads_back(replace(position, pile=position.pile[-1:]))
    assert_reads_back(replace(position, aside=position.aside[1:]))


def test_cards_set_aside_are_not_absent():
    start = gg.deal(1, layout=gg.Layout.from_columns([3] * 4, stock=9))
    text = str(start)
    assert "Aside: 30 unseen" in text
    for line in ("", "Aside: ??", f"Set aside: {' '.join(map(str, start.aside))}"):
        assert gg.parse_board(text.replace("Aside: 30 unseen", line)) == start
    gone = gg.parse_board(text.replace("30 unseen", "-"))
    assert (len(gone.view.unseen), absent_cards(gone)) == (9, list(start.aside))
    with pytest.raises(gg.BoardError, match="30 cards are set aside, but 31 are left over"):
        gg.parse_board(text.replace(f" {start.stock[0]}", ""))
    with pytest.raises(gg.BoardError, match=r"line 1: the stock has 10 cards where \w+ has 9"):
        gg.parse_board(text.replace("Talon:", f"Talon: {start.aside[0]}"))
    typed = str(replace(start.play("d"), pile=start.stock[:1]))
    with pytest.warns(UserWarning, match="read as absent"):
        assert gg.parse_board(re.sub("(Unseen|Aside):.*", "", typed)).aside == ()


@pytest.mark.parametrize(
    ("layout", "card", "cause"),
    [
        ("elevator", "5H", "5H is there twice"),
        ("thieves", "5H", "5H is there twice"),
        ("double-golf", "5H", "5H is there 3 times"),
        ("double-golf", "5", "is a ninth Five"),
        ("thieves", "**", "is joker 3, and Thieves has 2"),
        ("golf", "**", "is joker 1, and Golf has none"),
    ],
)
def test_a_card_too_many_is_caught(layout, card, cause):
    with pytest.raises(gg.BoardError, match=cause):
        gg.parse_board(str(gg.deal(1, layout=layout)).replace("KS", card, 1))


def test_a_board_that_names_no_layout_is_one_of_the_first_four():
    assert gg.parse_board(f"**\n** Deal 1 **\n{gg.deal(1)}") == gg.deal(1)
    pyramid = gg.deal(1, layout=gg.Layout.from_covers(28, gg.ESCALATOR.covers))
    assert len(str(pyramid).splitlines()) == 5
    assert gg.parse_board(str(pyramid)) == pyramid


def test_a_whole_pack_is_dealt_to_any_layout():
    for layout in (gg.THIEVES, gg.DOUBLE_PUTT, replace(gg.GOLF, stock=4)):
        start = gg.deal(3, layout=layout)
        cards = [*map(str, (*start.table, *start.pile, *start.stock, *start.aside))]
        assert {gg.parse_board(gap.join(cards), layout=layout) for gap in ("", " ")} == {start}
    assert gg.parse_board(" ".join(cards[:40]), layout=layout) == start


def test_a_position_that_looks_like_a_slip_reads_back():
    start = gg.deal(1)
    short = replace(start, table=(*start.table[:-1], None))
    bare = replace(start, stock=(gg.Card(8),))
    for position in (short, bare):
        assert "Absent:" in str(position)
        assert gg.parse_board(str(position)) == position


def test_a_short_stock_stays_short():
    start = gg.deal(1, layout="6x4")
    view = replace(start, stock=start.stock[:10]).view
    assert gg.parse_board(str(view)).view.stock_left == 10


def test_classic_golf_has_only_the_lines_that_other_programs_know():
    for number in range(1, 30):
        position = played(gg.deal(number), random.Random(number), 40)
        assert len(str(position).splitlines()) == 9
    assert str(gg.deal(1, "wrap")) == f"{gg.deal(1)}\nRules: wrap"


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_deal_piped_to_solve_is_solve_of_that_deal(layout, rules):
    for switches in ([], ["--must-play", "--no-stock-bonus"]):
        game = ["--layout", layout, "--rules", rules, *switches]
        (wanted,) = run_json("solve", "--deal", 3, *game)
        for form in ([], ["--json"]):
            (piped,) = run_json("solve", stdin=run("deal", 3, *game, *form).stdout)
            assert piped | {"source": "deal 3"} == wanted


def test_advice_on_a_saved_board_keeps_and_names_its_rules():
    saved = run("deal", 1, "--rules", "wrap", "--must-play").stdout
    said = run("advise", "-", stdin=saved).stdout
    assert said == run("advise", "--deal", 1, "--rules", "wrap", "--must-play").stdout
    assert "Golf, wrap, must-play" in said


def slip(text, generator):
    """A character, a word or a line, dropped, added, changed, doubled or swapped with the next."""
    gap = generator.choice(["", "", "", " ", "\n"])
    parts = text.split(gap) if gap else list(text)
    at = generator.randrange(len(parts) - 1)
    here, following = parts[at : at + 2]
    key = generator.choice("A23456789TJQKCDHS10 \n\n:;,.-?#/)xz")
    changes = [[following], [here, here, following]]
    if not gap:
        changes += [[key, following], [key, here, following], [following, here]]
    parts[at : at + 2] = generator.choice(changes)
    return gap.join(parts)


def as_pysol(position):
    return str(replace(position, pile=position.pile[-1:])).replace("\n:", "\n") + "\n"


def leaves_no_trace(text, position):
    """Is it, but for spelling, how that position is written?

    One card short of a whole pack, with its whole pile, it is not a position that can arise.
    """
    spelt = re.sub(r"\b1([0-3]?)(?=[CDHS])", lambda n: "ATJQK"[int(n[1] or -1) + 1], text.upper())
    typed = {" ".join(line.split()) for line in spelt.split("\n")} - {""}
    written = {*str(position).upper().split("\n"), *as_pysol(position).upper().split("\n")}
    one_short = len(absent_cards(position)) == 1 and len(position.pile) > 1
    return typed <= written and not one_short


def game_of(position):
    ranks = [card and card.rank for card in (*position.table, None, *position.stock, position.top)]
    return position.layout, position.rules, ranks, position.order_known


def test_a_slip_that_leaves_a_trace_is_refused():
    generator, refused, misread = random.Random(22), 0, []
    for number in range(1, 6001):
        rules = generator.choice([None, None, "wrap", gg.Rules.named("queens", must_play=True)])
        start = gg.deal(number, rules, layout=generator.choice(LAYOUTS))
        position = played(start, generator, generator.choice([0, 40]))
        write = generator.choice([as_pysol, lambda position: f"{position}\n"])
        text = slip(write(position), generator)
        try:
            found = read_board(text, "", RuleChoice(), None).position
        except gg.BoardError:
            refused += 1
            continue
        # A labelled line may be left out, or made a comment, on purpose.
        kept = re.sub(r"(?m)^#.*\n", "", text)
        is_a_line_short = set(kept.split("\n")) < set(write(position).split("\n"))
        has_lost_a_label = is_a_line_short and kept.count(": ") < write(position).count(": ")
        is_excused = has_lost_a_label or leaves_no_trace(text, found)
        if game_of(found) != game_of(position) and not is_excused:
            misread.append((write(position), text))
    assert misread == []
    assert 3000 < refused < 5900
