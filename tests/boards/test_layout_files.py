"""Layout files, and the commands that take them."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import DATA, ROOT, best_line, run, run_json
from hypothesis import given, settings
from strategies import designed_layouts, rule_sets

import garden_golf as gg
from garden_golf._boards.layout_file import layout_file_text, parse_layout
from garden_golf._courses.course_file import course_text, parse_course
from garden_golf._model.layout import LAYOUTS

SAMPLE = (DATA / "layout-format-1.toml").read_text()
MOLEHILL = gg.Layout.from_covers(
    5,
    {1: [2, 3], 2: [4], 3: [5]},
    face_down=True,
    stock=12,
    poses=[(0.5, 0), (0, 0.5), (1, 0.5), (-0.25, 1.1, -15), (1.25, 1.1, 15)],
)


def load(text):
    Path("hill.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return gg.load_layout("hill.toml")


def test_format_1_opens_whole():
    layout = load(SAMPLE)
    assert (layout, layout.name, layout.rules) == (MOLEHILL, "Molehill", gg.WRAP)


def test_the_file_in_the_manual():
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    layout = load(re.search("## Layout files.*?(```.*?```)", manual, re.DOTALL)[1])
    assert (layout.covers, layout.stock_size) == ({1: (2,), 2: ()}, 12)


def test_it_is_not_taken_for_a_board():
    with pytest.raises(gg.BoardError, match="this is a layout, not a board"):
        gg.parse_board(SAMPLE)


def test_what_a_file_leaves_out():
    layout = load("[[places]]\ncovered_by = 2\n[[places]]")
    assert (layout.name, layout.rules, layout.stock_size) == ("hill", gg.CLASSIC, 49)
    assert (layout.covers, layout.poses) == ({1: (2,), 2: ()}, ())


@settings(max_examples=40)
@given(designed_layouts(), rule_sets())
def test_any_layout_is_written_whole(layout, rules):
    layout = replace(layout, rules=rules)
    read = parse_layout(layout_file_text(layout), "")
    assert (read, read.name, read.rules) == (layout, layout.name, rules)


def test_a_ready_layout_is_saved_and_a_file_is_overwritten_only_when_asked():
    for layout in LAYOUTS.values():
        gg.save_layout(layout, "it.toml", overwrite=True)
        assert gg.load_layout("it.toml") is layout
    with pytest.raises(FileExistsError):
        gg.save_layout(gg.GOLF, "it.toml")


@pytest.mark.parametrize(
    "text",
    [
        ("\ufeff" + SAMPLE.replace("\n", "\r\n")).encode(),
        SAMPLE.encode("utf-16"),
        f"```toml\n{SAMPLE}```\n",
        re.sub('"(.*)"', r"“\1”", SAMPLE).replace(" ", "\u00a0"),
        SAMPLE.replace("x =", "X =").replace("_by", "-by").replace("wrap", "Wrap"),
        SAMPLE.replace("0.5", '"0.5"').replace("12", "12.0").replace("2, 3", '"2", 3.0'),
    ],
)
def test_the_same_layout_however_it_is_saved(text):
    assert load(text) == MOLEHILL


BROKEN = {
    "in a circle: 1, [23], 1": SAMPLE.replace("x = 0.0", "covered_by = [1]\nx = 0.0"),
    "place 1 is covered by `9`, but the places are 1 to 5": SAMPLE.replace("2, 3", "2, 9"),
    "place 1 is covered by `0`": SAMPLE.replace("2, 3", "0"),
    "place 1 is covered by `True`": SAMPLE.replace("2, 3", "true"),
    "place 52 has none": "[[places]]\n" * 60,
    "place 64: a table has at most 63": "packs = 2\n" + "[[places]]\n" * 70,
    "place 4 has no key `tilt`": SAMPLE.replace("turn", "tilt"),
    "a layout has no key `stok`": SAMPLE.replace("stock", "stok"),
    "place 5: `jokers` belongs above": f"{SAMPLE}jokers = 2",
    "place 3: x must be a number": SAMPLE.replace("x = 1.0", "x = nan"),
    "place 4: y must be a number from -100": SAMPLE.replace("1.1", "1e300"),
    "place 5: turn must be": SAMPLE.replace("= 15", "= inf"),
    "place 2 has no x": SAMPLE.replace("x = 0.0", ""),
    "place 3: this is not valid TOML": SAMPLE.replace("x = 1.0", "x = 1,0"),
    "only 46 cards are left": SAMPLE.replace("12", "50"),
    "face_down must be": SAMPLE.replace("true", '"no"'),
    "no rules called `golf`": SAMPLE.replace("wrap", "golf"),
    "longer than 60": SAMPLE.replace("Molehill", "m" * 61),
    "layout format 2, which is newer": "format = 2\nnovelty = 1",
    "this is a course": 'name = "x"\ndeals = [1]',
    "this is a board": str(gg.deal(1)),
    "this is JSON": '{"cards": []}',
    "headed": "[places]\nx = 1",
    "give either": "stock = 3",
    "it is empty": "",
    "larger than the limit of 64 KB": SAMPLE + "#" * 70_000,
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_is_named_with_its_place_and_cause(cause):
    with pytest.raises(gg.LayoutError, match=f"^hill.toml: .*{cause}"):
        load(BROKEN[cause])
    assert run("deal", 1, "--layout", "hill.toml").exit_code == 2


def test_every_command_takes_a_file_and_what_it_prints_needs_none():
    start, game = gg.deal(4, layout=load(SAMPLE)), ["--layout", "hill.toml"]
    best = gg.solve(start)
    printed = [run(*command, *game).stdout for command in (["deal", 4], ["solve", "--deal", 4])]
    printed.append(json.dumps(run_json("deal", 4, *game)[0]))
    assert run_json("solve", "--deal", 4, *game)[0]["best"] == best.best
    assert run("advise", "--deal", 4, *game).exit_code == 0
    assert run("review", "--deal", 4, "--moves", " ".join(best.moves), *game).exit_code == 0
    (surveyed,) = run_json("survey", "--deals", "4", *game)
    assert surveyed["mean"] == best.best
    Path("hill.toml").unlink()
    assert [gg.parse_board(text) for text in printed] == [start] * 3


def test_a_course_a_round_an_export_and_a_code_outlive_the_file():
    layout = load(SAMPLE)
    (built,) = run_json("course", "build", "--layout", "hill.toml", "--deals", "4,5", "--out", "c")
    start = gg.deal(4, layout=layout)
    first, rest = best_line(start).split(maxsplit=1)
    run("play", "--deal", 4, "--layout", "hill.toml", stdin=first)
    Path("hill.toml").unlink()
    assert start in [hole.position for hole in gg.load_course("c").holes]
    assert str(gg.Golfer().start(code=built["code"]).terms) == "Molehill, Wrap"
    run("progress", "export", "record")
    elsewhere = gg.Golfer()
    elsewhere.import_record(Path("record").read_bytes())
    assert elsewhere.start(deal=4, layout=layout).hole.moves == (first,)
    assert elsewhere.view == start.play(first).view
    assert "3 stars" in run("play", stdin=rest).stdout


def test_course_format_3_opens_whole():
    text = (DATA / "course-format-3.toml").read_text()
    course = parse_course(text, "")
    assert [hole.position for hole in course.holes] == [gg.deal(4, layout=MOLEHILL)]
    assert (course_text(course), gg.verify_course(course)) == (text, [])


def test_each_hole_of_a_course_may_have_its_own_layout():
    holes = [gg.deal(4, "wrap", layout=layout) for layout in (MOLEHILL, "3x2", "escalator")]
    course = gg.course_from("Mixed", holes)
    assert parse_course(course_text(course), "") == course


def test_a_layouts_name_stays_text():
    load(SAMPLE.replace("Molehill", r"=[/b]\u001b[2J<i>&');\nTalon: 2C"))
    shown, game = r"=[/b]\x1b[2J<i>&');\nTalon: 2C", ["--layout", "hill.toml"]
    solved = run("solve", "--deal", 4, *game).stdout
    played = run("play", "--deal", 4, *game, stdin=best_line(gg.parse_board(solved))).stdout
    built = run("course", "build", "--deals", 4, *game).stdout
    assert all(shown in output for output in (solved, played, built))
    assert "=[/b]" in run("stats").stdout


def test_a_file_in_the_shape_of_golf_keeps_its_rules():
    layout = load(f"rules = 'queens'\ncolumns = {[5] * 7}")
    assert gg.Golfer().start(layout=layout).terms.rules == gg.QUEENS
