import json
import re

import pytest
from helpers import FAMILY, after, run, run_json
from hypothesis import given, settings
from hypothesis import strategies as st

import garden_golf as gg

DEAL = gg.deal(1)
CLEAN = f"{DEAL}\n"
TALON, PILE, *COLUMNS = CLEAN.splitlines()


def lines(*parts):
    return "\n".join(parts)


def with_suits(symbols):
    return re.sub(r"(?<=[2-9TJQKA])[CDHS]\b", lambda suit: symbols["CDHS".index(suit[0])], CLEAN)


SOLVITAIRE = {
    "tableau piles": [column.replace("T", "10").split() for column in COLUMNS],
    "stock": TALON.split()[:0:-1],
    "hole": "10H",
}
SAME_BOARD = {
    "lower case": CLEAN.lower(),
    "tens and ones": re.sub(r"\bA(?=[CDHS])", "1", re.sub(r"\bT(?=[CDHS])", "10", CLEAN)),
    "symbols": with_suits("♣♦♥♠"),
    "outline symbols": with_suits("♧♢♡♤"),
    "emoji": with_suits([f"{suit}\ufe0f" for suit in "♣♦❤♠"]),
    "tabs": CLEAN.replace(" ", "\t"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "commas": CLEAN.replace(" ", ", ").replace("\n", ",\n"),
    "spreadsheet": lines(
        *(";".join(f'"{w}"' for w in row.split()) + ";;" for row in CLEAN.split("\n"))
    ),
    "other labels, last": lines(*COLUMNS, "Waste: TH", TALON.replace("Talon", "DECK ")),
    "leading colons": lines(TALON, PILE, *(f": {column}" for column in COLUMNS)),
    "numbered": lines(TALON, PILE, *(f"Column {n}: {c}" for n, c in enumerate(COLUMNS, 1))),
    "titles": lines("Deal 1", "A game of 7", "Stock market", "=====", CLEAN, "Page 1 of 1"),
    "comments": lines("# 4H 4H", TALON + " # top first", PILE, *COLUMNS[:3], "// KH", *COLUMNS[3:]),
    "double spaced": "\n\n" + CLEAN.replace("\n", "\n\n"),
    "CRLF and a BOM": ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(),
    "coloured": re.sub(r"\w+H\b", "\x1b[1;31m\\g<0>\x1b[0m", CLEAN),
    "fenced JSON": f"```json\n{json.dumps({'board': CLEAN})}\n```\n",
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": with_suits("♣♦♥♠").encode("utf-16"),
    "Windows-1252": ("Café\n" + CLEAN).encode("cp1252"),
    "rows as they lie": lines(
        TALON, PILE, *map(" ".join, zip(*map(str.split, COLUMNS), strict=True))
    ),
    "Solvitaire's form, our rules": json.dumps(SOLVITAIRE | {"rules": "classic"}, indent=1),
    "cards in words": CLEAN.replace("JD", "Jack of Diamonds").replace("TS", "10 of spade"),
    "one suit left out": CLEAN.replace("KH", "K"),
    "ranks as numbers": re.sub(r"[JQK](?=[CDHS])", lambda r: str(11 + "JQK".index(r[0])), CLEAN),
    "UTF-32": with_suits("♣♦♥♠").encode("utf-32"),
    "UTF-8 that looks odd": with_suits("♣♦♥♠").replace(" ", "\u00a0").encode(),
    "coloured bytes": re.sub(r"\w+H\b", "\x1b[1;31m\\g<0>\x1b[0m", CLEAN).encode(),
    "titles like a game's": lines("Rules of the house", "Queens Park, as dealt", CLEAN),
    "the usual rules, named": CLEAN + "Rules: Dead King Golf",
    "a stock card unknown": CLEAN.replace("7D", "??"),
    "a table card unknown": CLEAN.replace("KH", "?"),
    "the top card unknown": CLEAN.replace("TH", "??"),
    "a deal in JSON": '{"deal": "#1"}',
    "our own JSON": json.dumps({"board": CLEAN}),
}


@pytest.mark.parametrize("form", SAME_BOARD)
def test_the_same_board_however_it_is_written(form):
    assert gg.parse_board(SAME_BOARD[form]) == DEAL


def test_ranks_without_suits_stay_without():
    position = gg.parse_board(with_suits([""] * 4))
    assert position.top == gg.Card(10)
    assert gg.solve(position) == gg.solve(DEAL)


@pytest.mark.parametrize("name", ["Putt Putt", "Relaxed Golf", "putt-putt", "WRAP"])
def test_rules_go_by_other_programs_names_too(name):
    assert gg.solve(gg.parse_board(f"{CLEAN}Rules: {name}")).best == -3


def test_an_option_settles_what_a_title_leaves_in_doubt():
    assert run_json("solve", "--rules", "wrap", stdin=f"Putt Putt\n{CLEAN}")[0]["best"] == -3
    assert run_json("solve", "--rules", "classic", stdin=f"Putt Putt\n{CLEAN}")[0]["best"] == 6


def test_solvitaires_golf_lets_a_queen_go_on_a_king():
    start = gg.deal(4)
    columns = [[*map(str, column)] for column in start.columns]
    text = {
        "tableau piles": columns,
        "stock": [*map(str, start.stock)][::-1],
        "hole": str(start.top),
    }
    (answer,) = run_json("solve", stdin=json.dumps(text | {"cells": [""]}))
    assert (answer["best"], answer["rules"]) == (-2, "queens")


@pytest.mark.parametrize("layout", ["golf", "tripeaks"])
def test_a_deal_with_an_empty_pile_begins_with_a_draw(layout):
    start = gg.deal(3, layout=layout)
    talon, _, *table = str(start).splitlines()
    with pytest.warns(UserWarning, match=f"draw {start.top} first"):
        assert (
            gg.parse_board(lines("Waste: -", talon.replace(":", f": {start.top}"), *table)) == start
        )


def test_a_card_may_be_absent_on_purpose():
    position = gg.parse_board(CLEAN.replace(" 4S", "") + "Absent: 4S")
    assert position.cards_left == 34
    with pytest.raises(gg.BoardError, match="QH: neither on the board nor absent"):
        gg.parse_board(CLEAN.replace(" QH 4S", "") + "Absent: 4S")


def test_advice_says_when_it_has_not_used_a_typed_stock():
    peaks = gg.deal(1, layout="tripeaks")
    text = str(peaks).replace(str(peaks.table[0]), "??").replace(str(peaks.table[1]), "??")
    assert "order" in run("advise", "-", stdin=text).stderr


def test_five_columns_of_seven_are_not_golf_as_it_lies():
    assert gg.parse_board(run("deal", 1, "--layout", "5x7").stdout) == gg.deal(1, layout="5x7")
    text = str(gg.deal(1, "wrap", layout="5x7"))
    assert text.startswith("Talon:")
    assert text.endswith("\nLayout: 5x7\nRules: wrap")
    assert gg.parse_board(text, "queens").rules == gg.QUEENS


@pytest.mark.parametrize("layout", ["golf", *FAMILY])
def test_the_shape_tells_the_layout_at_every_move(layout):
    position = gg.deal(3, layout=layout)
    for move in gg.solve(position).moves:
        assert gg.parse_board(str(position)) == position
        position = position.play(move)


@pytest.mark.parametrize("layout", ["golf", "all-in-a-row", "5x7"])
def test_what_solve_prints_reads_back(layout):
    printed = run("solve", "--deal", 1, "--layout", layout, "--rules", "queens", "--must-play")
    rules = gg.Rules.named("queens", must_play=True)
    assert gg.parse_board(printed.stdout) == gg.deal(1, rules, layout=layout)


def test_a_blank_line_is_an_empty_column_when_only_that_fits():
    with pytest.warns(UserWarning, match="line 5: a blank line"):
        position = gg.parse_board(lines(TALON, PILE, *COLUMNS[:2], "", *COLUMNS[3:]))
    assert position.columns[2] == ()


def test_a_game_in_progress_names_the_absent_cards():
    text = lines(TALON, PILE, "JD 5H KH", *COLUMNS[1:])
    assert "Not on the board: AS 4H" in run("solve", stdin=text).stdout


@pytest.mark.parametrize("talon", ["", "Talon: ??", "Talon:" + " ??" * 14])
def test_the_other_cards_settle_an_unknown_stock(talon):
    known = after(DEAL, "d 4 d 5")
    position = gg.parse_board(lines(talon, *str(known).splitlines()[1:]))
    assert set(position.stock) == set(known.stock)
    assert gg.parse_board(str(position)) == position
    with pytest.raises(gg.BoardError, match="not known"):
        gg.solve(position)
    with pytest.raises(gg.IllegalMoveError, match="not known"):
        position.play("d")


FIVE_BY_SEVEN = str(gg.deal(1, layout="5x7")).splitlines()[:7]
BAD_BOARDS = {
    r"line 9: 4H is there twice \(also on line 3\), and 4S is missing": CLEAN.replace("4S", "4H"),
    "line 9: `QX` is not a card": CLEAN.replace("QH", "QX"),
    "line 9: 7 is a fifth Seven": with_suits([""] * 4).replace("Q J Q 4", "Q J Q 7"),
    "six columns where Golf has seven": lines(TALON, PILE, "", *COLUMNS[:6], ""),
    "eight columns where Golf has seven": CLEAN + ":",
    "line 3: this column has 6 cards": CLEAN.replace("AS 4H\n2D", "AS 4H 2D\n"),
    "no `Foundations:` line": lines(TALON, *COLUMNS),
    "stock is given twice": CLEAN + CLEAN,
    "whole pile": lines("Waste: TH", "JD", *COLUMNS[1:]),
    "`\\?\\?` cannot stand in this stock": CLEAN.replace("8H 2C", "?? ??"),
    "rows have 3, 6, 9, 9 places": str(gg.deal(1, layout="tripeaks"))[:-3],
    "could be Black Hole or All in a Row": lines("Pile: A", *"234567", "", "", "", "", *"89TJQK2"),
    "no columns": "",
    "line 10: `sideways` is no part of a layout": CLEAN + "Layout: 7x5 sideways",
    "line 10: `no-undo` is neither": CLEAN + "Rules: wrap, no undo",
    "line 10: there are no rules called `Granny's`": CLEAN + "Rules: Granny's",
    "line 1: there is no layout called `as at home`": "Layout: as at home\n" + CLEAN,
    "line 11: two different sets of rules": CLEAN + "Rules: wrap\nRules: queens",
    "two different sets of rules": json.dumps({"board": CLEAN + "Rules: wrap", "rules": "queens"}),
    "line 11: two layouts": CLEAN + "Layout: golf\nLayout: 5x7",
    "a rank has two rows": CLEAN + "Rules: A>2 A>3",
    "line 10: `Rulse: wrap` was not understood": CLEAN + "Rulse: wrap",
    "line 1: `Putt Putt, deal 1` speaks of other rules.*--rules": "Putt Putt, deal 1\n" + CLEAN,
    "line 10: `Must play` speaks of other rules": CLEAN + "Must play",
    "line 10: `Cell: 4S` has the card 4S": CLEAN.replace(" 4S", "") + "Cell: 4S",
    "the key `cells` has no place": json.dumps(SOLVITAIRE | {"cells": ["6H"]}),
    "the key `talon` has no place": json.dumps({"board": CLEAN, "talon": "8H 2C"}),
    "the key `variant` would change the game": json.dumps({"deal": 1, "variant": "Putt Putt"}),
    "the board is not deal 2": json.dumps({"board": CLEAN, "deal": 2}),
    "4S is missing, and no move could have covered it": CLEAN.replace(" 4S", ""),
    "`#AS 4H` is a comment": CLEAN.replace("AS 4H", "#AS 4H"),
    "line 3: this line is numbered 2": lines(
        TALON, PILE, *(f"{n}: {c}" for n, c in zip("2134567", COLUMNS, strict=True))
    ),
    "five columns where Golf has seven": lines(
        *(f"Column {n}: " * (n > 0) + row for n, row in enumerate(FIVE_BY_SEVEN, -1))
    ),
    "line 5: .*one may be broken in two": lines(TALON, PILE, "JD 5H", "KH", "", *COLUMNS[2:]),
    "could be Golf or All in a Row.*--layout": "\n\n".join([PILE + "\nJD", *"2345", "6", "7"]),
    "`Pile:` could be the stock": lines(TALON.replace("Talon", "Pile") + " TH", *COLUMNS),
    "with an empty pile, list all 17": lines("Talon: ??", "Foundations: -", *COLUMNS),
    "UTF-16 with no byte order mark": CLEAN.encode("utf-16-be"),
    '"rules" cannot be `strict`': json.dumps({"board": CLEAN, "rules": "strict"}),
    '"layout" cannot be `3`': json.dumps({"board": CLEAN, "layout": 3}),
    '"must_play" must be true or false': json.dumps({"board": CLEAN, "must_play": "no"}),
    "larger than the limit": CLEAN + " " * 70_000,
    "not a text file": b"\x89PNG\0\0\0\0\x81",
    "not valid JSON": '{"tableau piles": [',
    "nested too deeply": "[" * 60_000,
    '"tableau piles" list': "{}",
    "`None` in a tableau pile": '{"tableau piles": [[null]]}',
    r"`\\x1b\[2J` is not a card": CLEAN.replace("QH", "\x1b[2J"),
}


@pytest.mark.parametrize("cause", BAD_BOARDS)
def test_a_bad_board_names_its_cause(cause):
    with pytest.raises(gg.BoardError, match=cause):
        gg.parse_board(BAD_BOARDS[cause])


def test_one_bad_file_does_not_stop_the_rest(tmp_path):
    (tmp_path / "good").write_text(CLEAN)
    (tmp_path / "bad").write_text(CLEAN.replace("QH", "QX"))
    result = run("solve", "bad", "absent", ".", "/dev/zero", "good", "--json")
    assert result.exit_code == 2
    assert [json.loads(line)["best"] for line in result.stdout.splitlines()] == [6]
    assert "bad, line 9" in result.stderr
    assert "absent: cannot be read" in result.stderr
    assert run_json("solve", "good", "--rules", "wrap")[0]["best"] == -3


@settings(max_examples=400)
@given(st.integers(0, len(CLEAN)), st.integers(0, 20), st.text('AT1 0\n:?-#HS♥,{["x', max_size=8))
def test_a_slip_is_read_or_refused_and_nothing_else(at, cut, inserted):
    try:
        position = gg.parse_board(CLEAN[:at] + inserted.replace("\n", ";\n:") + CLEAN[at + cut :])
    except gg.BoardError:
        return
    assert gg.parse_board(str(position)) == position


@pytest.mark.parametrize("key", ["rulse", "rule", "ruleset", "layuot", "mustplay"])
def test_a_misspelt_key_is_refused(key):
    with pytest.raises(gg.BoardError, match=f"no key `{key}`: did you mean"):
        gg.parse_board(json.dumps({"deal": 3, key: "wrap"}))


@pytest.mark.filterwarnings("error")
def test_other_keys_are_ignored_without_a_word():
    board = {"deal": 3, "id": 1, "results": 2, "player": 3, "rules": "wrap", "rule": "mine"}
    assert gg.parse_board(json.dumps(board)) == gg.deal(3, "wrap")
