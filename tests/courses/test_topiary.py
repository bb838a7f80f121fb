import hashlib

import pytest
from helpers import ROOT, best_line, run, run_json

import garden_golf as gg
from garden_golf._courses.topiary import SHAPES, TOPIARY_FILE, build_topiary

FILES = {path.stem: path for path in (ROOT / "courses" / "topiary").glob("*.toml")}


def test_its_holes_are_deals_of_the_nine_files_and_get_steadily_harder():
    course = gg.load_course("topiary")
    assert sorted(FILES) == sorted(SHAPES)
    assert [hole.position.layout for hole in course.holes] == [
        gg.load_layout(FILES[name]) for name in SHAPES
    ]
    rates = [gg.clear_rate(hole.position, plays=5000) for hole in course.holes]
    assert rates == pytest.approx([0.7 - index / 16 for index in range(9)], abs=0.03)
    assert rates == sorted(rates, reverse=True)
    assert gg.verify_course(course) == []


def test_it_never_changes():
    files = [ROOT / "courses" / TOPIARY_FILE, *sorted(FILES.values())]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    assert digest == "e2a43b495cf11123fa48b28505f35418cbf7bab7c71cf75e035bc8a92f0b9abf"


def test_its_first_hole_is_built_again_as_it_is_shipped(monkeypatch):
    monkeypatch.setattr("garden_golf._courses.topiary.SHAPES", SHAPES[:1] * 2)
    monkeypatch.setattr("garden_golf._courses.topiary._LAST_CLEARS", 0.7)
    shipped = (ROOT / "courses" / TOPIARY_FILE).read_text()
    assert build_topiary().split()[:2] == shipped.split()[:2]


def test_the_plain_game_plays_a_hole_of_it(quick_caddie):
    line = best_line(gg.load_course("topiary").holes[7].position)
    output = run("play", "--course", "topiary", "--hole", 8, "--plain", stdin=line).output
    assert "Snail" in output
    assert "Hole in one!" in output


def test_the_commands_know_it_and_its_shapes_by_name():
    assert "The Topiary" in run("course", "list").output
    (shown,) = run_json("course", "show", "topiary")
    assert shown["layout"] is None
    assert len({hole["layout"] for hole in shown["holes"]}) == 9
    by_name, by_file = (run("deal", 5, "--layout", each) for each in ("Snail", FILES["snail"]))
    assert (by_name.exit_code, by_name.output) == (0, by_file.output)


def test_a_layout_file_named_without_its_ending_is_pointed_to(tmp_path):
    (tmp_path / "hill.toml").write_text("columns = [2, 3]")
    result = run("deal", 5, "--layout", "hill")
    assert result.exit_code == 2
    assert "try `hill.toml`" in result.output
