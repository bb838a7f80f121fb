"""The builder, and reading what it or a person wrote."""

import os
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import DATA, FAMILY, best_line, posix_only, run, run_json

import garden_golf as gg
from garden_golf._courses.course_file import course_text, parse_course

BY_HAND = 'name = "Mine"\ndeals = [3, "100000000000000000000", 2]\n'
BUILT = (DATA / "course-format-1.toml").read_text()


def load(text):
    Path("c.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return gg.load_course("c.toml")


def test_format_1_opens_whole():
    course = load(BUILT)
    assert (course.name, [hole.deal for hole in course.holes]) == (
        "Sample",
        [2, 100000000000000000000, 3],
    )
    assert gg.verify_course(course) == []
    assert course_text(course) == BUILT


def test_format_2_opens_whole():
    text = (DATA / "course-format-2.toml").read_text()
    course = load(text)
    assert course.holes[0].position == gg.deal(3, "wrap", layout="8x4")
    assert course.holes[0].grades["wrap"].par == -11
    assert course_text(course) == text


@pytest.mark.parametrize("layout", ["golf", "8x4", "tripeaks"])
@pytest.mark.parametrize("rules", [["wrap"], ["queens"], ["wrap", "--must-play"]])
@pytest.mark.parametrize("source", ["board", "deal"])
def test_rules_reach_the_file_the_code_and_the_round(layout, rules, source):
    game = ["--layout", layout, "--rules", *rules]
    Path("board").write_text(run("deal", 3, *game).stdout)
    holes = ["--board", "board"] if source == "board" else ["--deals", 3, *game]
    (built,) = run_json("course", "build", *holes, "--out", "c.toml")
    start = gg.load_board("board")
    par = gg.solve(start).par
    assert built["holes"][0]["par"][rules[0]] == par
    assert gg.verify_course(gg.load_course("c.toml")) == []
    for wish in ({"course": "c.toml"}, *([{"code": built["code"]}] * (source == "deal"))):
        card = gg.Golfer().start(**wish)
        assert (card.terms.rules, card.hole.par) == (start.rules, par)


def test_a_course_under_ones_own_rules_is_saved_whole():
    upward = gg.Rules.from_table(
        dict(zip("A23456789TJQK", "23456789TJQKA", strict=True)), name="up"
    )
    course = gg.course_from("Up", [1, 2], rules=upward)
    assert parse_course(course_text(course), "") == course


def test_control_characters_in_any_name_stay_text():
    layout = gg.Layout.from_columns([2, 2], name="a\x1b[2J", rules=gg.Rules("r\0", gg.WRAP.table))
    position = gg.deal(1, layout=layout)
    course = gg.Course("b\x07", (gg.Hole("c\x1b", position, {"wrap": gg.grade(position)}),))
    for picture in (course._repr_svg_(), position._repr_svg_()):
        ElementTree.fromstring(picture)
    assert f"{course}{layout}{layout.rules}".replace("\n", "").isprintable()


def test_a_hand_written_course_keeps_its_order_and_is_graded():
    course = load(BY_HAND)
    assert [hole.deal for hole in course.holes] == [3, 10**20, 2]
    assert [hole.grades["wrap"].best for hole in course.holes] == [-5, -3, -7]


@pytest.mark.parametrize(
    "text",
    [
        ("\ufeff" + BY_HAND.replace("\n", "\r\n")).encode(),
        BY_HAND.encode("utf-16"),
        BY_HAND.replace(" ", "\u00a0"),
        BY_HAND.replace('"Mine"', "“Mine”"),
        BY_HAND.replace("name", "Name").replace("3,", "3.0,"),
    ],
)
def test_the_same_course_however_it_is_saved(text):
    assert load(text) == load(BY_HAND)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("name", ["Ñandú ÀÉÎ", "The “Best” Café", "é", "Golf®", "Golf™", "€10"])
def test_a_name_keeps_its_letters(name, encoding):
    assert load(f'name = "{name}"\ndeals = [1]\n'.encode(encoding)).name == name


@pytest.mark.parametrize("first", ['"The “Best”"', "“Bob's”", "'“Best”' # “so”", '"Mine”'])
@pytest.mark.parametrize("third", ['"A “B”"', "“B”", '\u00a0"""“B”"""'])
def test_a_typo_is_blamed_on_its_own_line(first, third):
    text = f"name = {first}\n[[holes]]\nname = {third}\ndeal = 1\n"
    assert load(text).holes[0].deal == 1
    with pytest.raises(gg.CourseError, match="at line 4,"):
        load(text.replace("deal =", "deal = ="))


BROKEN = {
    "format 4, which is newer": "format = 4\nnovelty = 1",
    "hole 2: a deal number must be": 'name = "x"\ndeals = [1, 0]',
    "hole 1: the board, line 2: `XX` is not a card": BUILT.replace(
        "Foundations: ", "Pile: 2 2 XX ", 1
    ),
    "hole 2: this is not valid TOML": 'name = "x"\n[[holes]]\ndeal = 1\n[[holes]]\ndeal = = 2\n',
    "hole 1: it needs a deal number or a board": 'name = "x"\n[[holes]]\nname = "y"',
    "hole 1: classic best must be a whole number": BUILT.replace("best = ", "best = true #", 1),
    "hole 1: classic difficulty must be": BUILT.replace("difficulty = ", "difficulty = nan #", 1),
    "no key `dealz`": 'name = "x"\ndealz = [1]',
    "has no name": "deals = [1]",
    "1 to 500 holes": f'name = "x"\ndeals = {[1] * 501}',
    "no layout called": 'name = "x"\nlayout = 3\ndeals = [1]',
    "its layout: place 1 has no key `z`": 'name = "x"\ndeals = [1]\n[[layout.places]]\nz = 1',
    "holds its layout whole": 'name = "x"\nlayout = "hill.toml"\ndeals = [1]',
    "this is a layout": 'name = "x"\n[[places]]',
    "nested too deeply": "a = " + "[" * 10_000,
    "more in it than a course": f'name = "x"\ndeals = {[1] * 300_000}',
    "is nested too": "".join(f"k{n}{'.a' * 199} = 1\n" for n in range(2500)),
    "hole 1: the board is not deal 5": BUILT.replace('deal = "2"', 'deal = "5"'),
    "no rules called `golf`": 'name = "x"\nrules = "golf"\ndeals = [1]',
    "hole 1: the board names other rules": (
        f'name = "x"\nrules = "queens"\n[[holes]]\nboard = """{gg.deal(1, "wrap")}"""'
    ),
    "some holes are under classic and some under wrap": (
        f'name = "x"\n[[holes]]\ndeal = 2\n[[holes]]\nboard = """{gg.deal(1, "wrap")}"""'
    ),
    "it is nested": "a." * 100_000 + "a = 1",
    "too long a number": "a = " + "9" * 5000,
    "larger than the limit": "#" * 2_000_000,
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_is_named_with_its_hole_and_cause(cause):
    with pytest.raises(gg.CourseError, match=f"^c.toml: .*{cause}"):
        load(BROKEN[cause])
    assert run("course", "show", "c.toml").exit_code == 2


def test_verify_names_each_hole_that_disagrees():
    first, second, third = BUILT.rsplit("[[holes]]", 2)
    edited = [
        first,
        second.replace("par = ", "par = 40 #", 1),
        third.replace("difficulty = ", "difficulty = 50 #", 1),
    ]
    with pytest.warns(UserWarning, match="par is 7, not 40"):
        course = load("[[holes]]".join(edited))
    assert (course.holes[1].grades["classic"].par, len(gg.verify_course(course))) == (7, 2)
    result = run("course", "verify", "c.toml")
    assert result.exit_code == 1
    assert [line.split()[2] for line in result.stdout.splitlines()] == ["2", "3"]


def test_a_built_course_meets_the_wish_on_any_number_of_cores():
    wish = {"seed": 4, "holes": 5, "difficulty": (3, 6.5), "clearable": True}
    course = gg.build_course("Wish", jobs=1, **wish)
    assert course == gg.build_course("Wish", jobs=3, **wish)
    assert len(course.holes) == 5
    for rules in ("classic", "wrap"):
        grades = [hole.grades[rules] for hole in course.holes]
        assert all(3 <= a.difficulty < b.difficulty <= 6.5 for a, b in pairwise(grades))
        assert all(grade.best <= 0 for grade in grades)


@pytest.mark.parametrize("layout", FAMILY)
def test_a_course_of_another_layout_is_built_verified_and_played(layout):
    (shown,) = run_json("course", "build", "--layout", layout, "--holes", 2, "--out", "c.toml")
    assert run("course", "verify", "c.toml").exit_code == 0
    line = best_line(gg.parse_board(shown["holes"][0]["board"]))
    assert "3 stars" in run("play", "--course", "c.toml", stdin=line).stdout


def test_own_deals_are_ordered_under_the_chosen_rules():
    Path("board").write_text(str(gg.deal(9)))
    (shown,) = run_json(
        "course", "build", "--deals", "1-4,8", "--board", "board", "--rules", "wrap"
    )
    difficulties = [hole["difficulty"]["wrap"] for hole in shown["holes"]]
    assert difficulties == sorted(difficulties)
    assert len(gg.load_course("my-garden.toml").holes) == 6


def test_an_impossible_wish_says_what_is_possible():
    result = run("course", "build", "--layout", "tripeaks", "--difficulty", "60-70")
    assert result.exit_code == 1
    assert "difficulties from about" in result.stderr
    assert not list(Path().glob("*.toml"))


def test_a_file_is_overwritten_only_when_asked():
    Path("c.toml").write_text("precious")
    assert run("course", "build", "--deals", 1, "--out", "c.toml").exit_code == 2
    with pytest.raises(FileExistsError):
        gg.save_course(gg.load_course(1), "c.toml")
    assert Path("c.toml").read_text() == "precious"
    assert run("course", "build", "--deals", 1, "--out", "c.toml", "--force").exit_code == 0
    assert gg.load_course("c.toml").holes[0].deal == 1


@posix_only("modes and named pipes")
def test_overwriting_keeps_the_mode_and_spares_what_is_not_a_file():
    Path("c.toml").touch(0o600)
    gg.save_course(gg.load_course(1), "c.toml", overwrite=True)
    assert Path("c.toml").stat().st_mode & 0o777 == 0o600
    os.mkfifo("pipe")
    with pytest.raises(gg.CourseError, match="not an ordinary file"):
        gg.save_course(gg.load_course(1), "pipe", overwrite=True)
    assert Path("pipe").is_fifo()


def test_a_course_made_in_python_is_checked():
    with pytest.raises(gg.CourseError, match="at least one hole"):
        gg.Course("Empty", ())
    with pytest.raises(gg.CourseError, match="hole 1 needs a Grade for classic and wrap"):
        gg.Course("Ungraded", (gg.Hole("One", gg.deal(1), {}),))
    with pytest.raises(gg.CourseError, match="name"):
        gg.save_course(gg.Course("", gg.load_course(1).holes), "c.toml")
    assert not Path("c.toml").exists()


def test_names_stay_text(quick_caddie):
    name = r"=[/b]\u001b[2J<i>&');--:smile:"
    load(f'name = "{name}"\n[[holes]]\nname = "[red]{{x}}"\ndeal = 2')
    shown = r"=[/b]\x1b[2J<i>&');--:smile:"
    outputs = [
        run("course", "show", "c.toml").stdout,
        run("play", "--course", "c.toml", stdin=best_line(gg.deal(2))).stdout,
        run("stats").stdout,
    ]
    assert all(shown in output and "[red]{x}" in output for output in outputs)
    assert run("stats", "--svg", "card.svg").exit_code == 0
    assert shown in "".join(ElementTree.parse("card.svg").getroot().itertext())


@pytest.mark.parametrize(("wish", "low", "high"), [("4", 3, 5), ("Easy", 2.5, 5), ("3-6", 3, 6)])
def test_a_difficulty_is_a_figure_a_name_or_a_range_and_the_seed_is_said(wish, low, high):
    result = run("course", "build", "--holes", 3, "--difficulty", wish, "--seed", 12)
    assert "from seed 12" in result.stderr
    grades = [g for hole in gg.load_course("my-garden.toml").holes for g in hole.grades.values()]
    assert all(low <= grade.difficulty <= high for grade in grades)


def test_a_course_of_any_columns_is_saved_and_read_back():
    course = parse_course('name = "Wide"\nlayout = "6,5,5"\ndeals = [1, 2]', "")
    assert parse_course(course_text(course), "") == course


def test_a_number_in_quotes_is_a_file_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(gg.CourseError, match="number as an int"):
        gg.load_course("3")
    gg.save_course(gg.load_course(1), "3")
    assert gg.load_course("3") == gg.load_course(1)
