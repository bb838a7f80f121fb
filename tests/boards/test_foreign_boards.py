"""Boards as other programs write them."""

import random
import re

import pytest
from helpers import FAMILY, after, run

import garden_golf as gg
from garden_golf._boards.reading import read_board
from garden_golf._model.position import all_cards, replay
from garden_golf._model.rules import RuleChoice
from garden_golf._support.checks import read_deal_number

PEAKS = gg.deal(5, layout="tripeaks")
PACK = [str(card) for card in (*PEAKS.table, *PEAKS.pile, *PEAKS.stock)]
PEAK_ROWS = [" ".join(PACK[a:b]) for a, b in ((0, 3), (3, 9), (9, 18), (18, 28))]


def read(text):
    return read_board(text, "", RuleChoice(), None).position


def seen(position):
    return position.layout, position.columns, position.stock, position.top, position.order_known


def as_pysol(position):
    talon = [" ".join(["Talon:", *map(str, position.stock)])] if position.stock else []
    columns = [" ".join(map(str, column)) for column in position.columns]
    return "\n".join([*talon, f"Foundations: {position.top or '-'}", *columns, ""])


def as_black_hole_solver(position):
    talon = [" ".join(["Talon:", *map(str, position.stock)])] if position.layout.stock_size else []
    columns = [" ".join([":", *map(str, column)]) for column in position.columns]
    board = [f"Foundations: {position.top or '-'}", *talon, *columns]
    return "\n".join(["", "[START BOARD]", *board, "[END BOARD]", "", ""])


def whole_games(layout):
    """Played as well as can be, and carelessly."""
    for number in range(1, 7):
        position, generator = gg.deal(number, layout=layout), random.Random(number)
        yield from replay(position, gg.solve(position).moves)
        while not position.is_over:
            position = position.play(generator.choice(position.legal_moves()))
            yield position


@pytest.mark.parametrize("layout", ["golf", "black-hole", "all-in-a-row"])
@pytest.mark.parametrize("write", [as_pysol, as_black_hole_solver])
def test_every_position_of_a_game_is_read_with_its_columns_in_place(layout, write):
    for position in whole_games(layout):
        assert seen(read(write(position))) == seen(position)


@pytest.mark.parametrize("layout", ["golf", "black-hole", "all-in-a-row"])
def test_a_stray_blank_line_never_renumbers_the_columns(layout):
    results, refusals = [], []
    for position in whole_games(layout):
        try:
            results.append(seen(read(as_pysol(position) + "\n")) == seen(position))
        except gg.BoardError as error:
            refusals.append(str(error))
    assert len(results) > 100
    assert all(results)
    assert all("write `:` for an empty column" in refusal for refusal in refusals)


def test_two_numberings_are_not_chosen_between():
    position = next(p for p in whole_games("golf") if not p.columns[0] and p.columns[-1])
    with pytest.raises(gg.BoardError, match="numbered in more than one way"):
        read(as_pysol(position) + "\n")
    assert seen(read(f"```\n{as_pysol(position)}```\n")) == seen(position)


def test_a_stock_that_is_left_out_is_used_up_only_once_a_card_is_played():
    with pytest.warns(UserWarning, match="stock used up"):
        assert gg.parse_board(as_pysol(after(gg.deal(1), "d 4" + " d" * 15))).stock == ()
    result = run("solve", stdin=as_pysol(after(gg.deal(1), "d " * 16)))
    assert result.exit_code == 2
    assert "write a bare `Talon:`" in result.stderr


@pytest.mark.parametrize("layout", ["golf", *FAMILY, "6,5,5"])
@pytest.mark.parametrize("between", [" ", "", ","])
def test_a_whole_pack_is_dealt_as_the_layout_says(layout, between):
    position = gg.deal(7, layout=layout)
    pack = between.join(map(str, (*position.table, *position.pile, *position.stock)))
    for text in (pack, f"My deal\n{pack.lower().replace('t', '10')}\n"):
        assert gg.parse_board(text, layout=layout) == position
    with pytest.raises(gg.BoardError, match="whole pack: say which game to deal with --layout"):
        gg.parse_board(pack)


def test_a_pack_may_be_a_line_for_the_table_and_one_for_the_rest():
    text = f"{' '.join(PACK[:28])}\n{' '.join(PACK[28:])}\n"
    assert gg.parse_board(text, layout="tripeaks") == PEAKS
    with pytest.raises(gg.BoardError, match="in a form that Garden Golf does not read"):
        gg.parse_board(re.sub("[CDHS]", "", text), layout="tripeaks")


def test_black_holes_ace_comes_out_of_the_pack():
    position = gg.deal(7, layout="black-hole")
    pack = " ".join(map(str, ["AS", *all_cards(position)[:-1]]))
    with pytest.warns(UserWarning, match="AS was taken out"):
        assert gg.parse_board(pack, layout="black-hole") == position


def test_a_short_pack_names_what_it_lacks():
    with pytest.raises(gg.BoardError, match=rf"51 cards, not 52 \(it lacks {PACK[0]}\)"):
        gg.parse_board(" ".join(PACK[1:]), layout="golf")


def test_tripeaks_needs_no_labels():
    assert gg.parse_board("\n".join([*PEAK_ROWS, PACK[28], " ".join(PACK[29:])])) == PEAKS


def test_one_unknown_card_face_down_is_known():
    assert gg.parse_board(str(PEAKS).replace(PACK[0], "??")) == PEAKS


PRIVATE_FORMS = [
    ("TriPeaks", [*PEAK_ROWS, " ".join(PACK[28:])]),
    ("TriPeaks", [*PEAK_ROWS[::-1], " ".join(PACK[28:])]),
    ("TriPeaks", [" ".join(PACK[:28]), "23", " ".join(PACK[29:]), PACK[28]]),
    ("TriPeaks", [row[::3] for row in PEAK_ROWS]),
    ("Black Hole", ["fans = [", *(f"{n}, {n + 17}, {n + 34}," for n in range(2, 19)), "];"]),
    ("Golf", [" ".join(PACK[:35]), " ".join(PACK[35:])]),
]


@pytest.mark.parametrize(("game", "lines"), PRIVATE_FORMS)
def test_a_private_form_gets_an_example_of_its_game(game, lines):
    with pytest.raises(gg.BoardError, match=f"looks like {game}") as refusal:
        gg.parse_board("\n".join(lines))
    assert gg.parse_board(str(refusal.value).partition("like this:")[2]).layout.title == game


@pytest.mark.parametrize("text", ["617", "#617", "# 00617", "ms617", "#MS617"])
def test_deal_numbers_as_pysol_shows_them(text):
    assert read_deal_number(text) == 617


def test_an_ms_deal_that_is_not_ours_is_refused():
    assert read_deal_number("ms31999") == 31999
    with pytest.raises(gg.ArgumentError, match="not deal 32000"):
        read_deal_number("ms32000")


@pytest.mark.parametrize("name", ["mine.txt", "boards/deal 7.json", r"C:\boards\ms617.board"])
def test_a_file_name_given_as_a_board_is_called_one(name):
    with pytest.raises(gg.BoardError, match="the name of a file"):
        gg.parse_board(name)


def test_a_path_given_as_a_board_is_sent_to_load_board(tmp_path):
    with pytest.raises(gg.ArgumentError, match="load_board"):
        gg.parse_board(tmp_path / "mine.txt")
