"""Rounds, through the plain game."""

from pathlib import Path

import pytest
from helpers import (
    FAMILY,
    best_line,
    course_script,
    finished_holes,
    play_round,
    run,
    run_json,
    set_clock,
)

import garden_golf as gg

pytestmark = pytest.mark.usefixtures("quick_caddie")

BEST = best_line(gg.deal(2))
ONLY_DRAWS = "d " * 16 + best_line(
    gg.parse_board(f"Talon:\nPile: {gg.deal(2).stock[-1]}\n" + str(gg.deal(2)).split("\n", 2)[2])
)


def play(text, *options):
    result = run("play", "--plain", *(options or ("--deal", 2)), stdin=text)
    assert result.exit_code == 0, result.output
    return result.stdout


def scores():
    return [(hole["score"], hole["par"], hole["stars"]) for hole in finished_holes()]


def test_a_hole_ends_on_score_par_and_stars():
    output = play(f"d u r u nonsense 9 1\n{BEST}")
    assert "`nonsense` is not a move" in output
    assert "does not go on" in output
    assert "Hole in one! Score 0, par 2, 3 stars." in output
    assert scores() == [(0, 2, 3)]


def test_an_unfinished_round_resumes_only_under_the_same_rules():
    play("d d q d")
    assert "Stock: 14." in play("")
    assert "Stock: 14." in run(stdin="").stdout
    assert "Stock: 16." in play("", "--deal", 2, "--rules", "wrap")
    assert "Stock: 16." in play("", "--deal", 2, "--tour")
    assert "Stock: 16." in play("", "--deal", 2, "--new")


def test_a_finished_deal_is_played_afresh():
    play(BEST)
    play(ONLY_DRAWS)
    assert [stars for _, _, stars in scores()] == [3, 1]


def test_undo_reopens_a_hole_and_the_new_result_replaces_the_old():
    play(f"{ONLY_DRAWS} x")
    assert len(scores()) == 1
    play(BEST)
    assert scores() == [(0, 2, 3)]


def test_tour_strokes_survive_quitting():
    play("d u r d", "--deal", 2, "--tour")
    assert "costs 2 Tour strokes" in play(f"x n x y {BEST}", "--deal", 2, "--tour")
    assert scores() == [(3, 2, 1)]


@pytest.mark.parametrize(
    ("script", "helped"),
    [
        (f"h {BEST}", True),
        (f"p {BEST}", True),
        (f"{BEST} s", False),
        (f"{BEST} s u r", True),
        (f"{BEST} u r", False),
    ],
    ids=["hint", "peek", "line seen after", "line seen, then finished again", "no help"],
)
def test_help_is_marked(script, helped):
    play(script)
    assert finished_holes()[0]["helped"] == helped


def test_a_peek_tells_what_is_still_possible():
    assert "par is still possible, and the table can still" in play("p")
    assert "par is out of reach, and the table cannot" in play("d " * 12 + "p")


def test_a_review_is_studied_on_a_board():
    options = ("--deal", 4, "--layout", "tripeaks")
    position = gg.deal(4, layout="tripeaks")
    for _ in range(23):
        position = position.play("d")
    output = play("d " * 23 + best_line(position) + " v a n > < g1 s u d z", *options)
    assert "Costliest decisions" in output
    for words in ("Move 1 of", "Better was", "The caddie plays", "Your own line", "Back to your"):
        assert words in output
    assert output.index("Back to your") > output.rindex("Your own line")
    assert "Move 2 of" in run("review", "--step", stdin="g2").stdout
    (review,) = run_json("review")
    assert review["score"] == gg.solve(position).best
    assert [step["move"] for step in review["steps"]] == ["d"] * 23 + best_line(position).split()
    assert run("review", "--hole", 2).exit_code == 2


def test_the_caddie_can_be_watched():
    line = best_line(gg.deal(4, layout="black-hole"))
    assert "The caddie scores 0," in play(f"{line} w", "--deal", 4, "--layout", "black-hole")


def test_the_solver_shows_how_and_the_hole_is_tried_again():
    output = play(f"{ONLY_DRAWS} s r")
    assert output.index("It went wrong at move") < output.index("Back at move")
    assert "The solver scores 0," in output


def test_the_clubhouse_is_a_numbered_list():
    Path("My Board.txt").write_text(str(gg.deal(7, "wrap")))
    lines = play("d m").splitlines()
    quick = next(line.partition(".")[0] for line in lines if "Quick round" in line)
    assert "My Board.txt (Wrap)" in play(f"m {quick} 5\nMy Board.txt\n")


def test_finishing_a_course_opens_the_next_and_practice_opens_nothing():
    assert "practice" in play(course_script(gg.load_course(2)), "--course", 2)
    assert run_json("stats")[0]["courses_open"] == 1
    output = play(course_script(gg.load_course(1)), "--course", 1)
    assert "Cottage Path is open." in output
    assert "27 of 27 stars" in output
    assert "skill: " in output
    assert "luck" not in output
    assert run_json("stats")[0]["courses_open"] == 2
    assert "Cottage Path (Classic)\n" in run(stdin="").stdout
    assert "27/27" in run("course", "list").stdout.splitlines()[0]
    assert "27/27" not in run("course", "list", "--rules", "wrap").stdout
    assert run("stats", "--share").stdout.splitlines()[1:] == [
        "🌻" * 9,
        "-18 · 27/27 ★ · ⛳ 9 cleared · clean card",
    ]


def test_a_daily_round_can_be_finished_after_midnight(monkeypatch):
    set_clock(monkeypatch, "2027-03-01T23:59")
    first, rest = course_script(gg.daily_course()).split("\n", 1)
    play(first, "--daily")
    set_clock(monkeypatch, "2027-03-02T00:01")
    assert "Daily streak: 1 day." in run(stdin=rest).stdout
    assert "Daily streak: 2 days." in play(course_script(gg.daily_course()), "--daily")
    set_clock(monkeypatch, "2027-03-04T00:01")
    assert run_json("stats")[0]["streak"] == 0


def test_a_quick_round_shows_the_book_par():
    assert "book par 45" in play("c", "--quick", "--rules", "one-way", "--must-play")


@pytest.mark.parametrize("layout", FAMILY)
def test_the_family_is_played_and_resumed(layout):
    position = gg.deal(4, layout=layout)
    moves = gg.solve(position).moves
    play(" ".join(moves[:9]), "--deal", 4, "--layout", layout)
    run(stdin=" ".join(moves[9:]))
    assert scores()[0][0] == gg.solve(position).best


def test_a_deal_with_no_first_move_is_over_at_once():
    number = next(gg.find_deals(range(1, 200), layout="black-hole", best=51))
    assert "Score 51" in play("", "--deal", number, "--layout", "black-hole")


def test_face_down_cards_are_never_named():
    position = gg.deal(4, layout="tripeaks")
    output = play("1 12 h p t b\n", "--deal", 4, "--layout", "tripeaks")
    assert not [card for card in (*position.table[:18], *position.stock) if str(card) in output]


def test_study_is_free_under_tour_rules():
    play(f"{BEST} v a g1 d d u u u u s z", "--deal", 2, "--tour")
    assert [(h["score"], h["penalty"], h["helped"]) for h in finished_holes()] == [(0, 0, False)]


def test_a_review_from_another_shell_marks_a_later_result(golfer):
    golfer.start(deal=4, layout="black-hole")
    for move in gg.solve(gg.deal(4, layout="black-hole")).moves:
        golfer.play(move)
    assert run("review").exit_code == 0
    golfer.undo()
    golfer.redo()
    assert [hole["helped"] for hole in finished_holes()] == [True]


@pytest.mark.parametrize(
    ("options", "terms"),
    [
        ("--daily", "Wrap, Tour"),
        ("--course 1", "Wrap, Tour"),
        ("--new", "Wrap, Tour"),
        ("--course 1 --rules classic", "Classic, Tour"),
        ("--course 1 --no-tour", "Wrap"),
        ("--deal 1", "Classic, Tour"),
    ],
)
def test_options_win_over_settings_and_settings_over_defaults(golfer, options, terms):
    golfer.change_settings(wrap_courses=True, tour=True)
    heading = play("", *options.split()).splitlines()[0]
    assert heading.replace(", official", "").endswith(f"({terms})")


def test_the_first_hole_teaches_from_the_position_and_only_once():
    assert "Nothing goes on KD, so draw a new card" in play("", "--deal", 851045479)
    assert "so it fits" in play("d", "--deal", 1) + play("", "--deal", 1)
    play(BEST)
    assert "so draw" not in play("", "--deal", 851045479)


def test_the_tee_says_what_is_possible():
    assert "at best, 6 cards must stay" in play("", "--deal", 1)
    output = play("", "--deal", 2, "--rules", "wrap")
    assert "A hole in one is possible" in output
    assert "with 5 cards still in the stock" in output


@pytest.mark.parametrize("layout", ["8x4", "6,5,5", "5x7"])
def test_any_columns_are_dealt_solved_advised_surveyed_played_and_saved(layout):
    position = gg.deal(3, layout=layout)
    solution = gg.solve(position)
    text = run("deal", 3, "--layout", layout).stdout
    assert run_json("solve", "--layout", layout, stdin=text)[0]["best"] == solution.best
    assert run_json("survey", "--deals", "3", "--layout", layout)[0]["mean"] == solution.best
    assert run_json("advise", "--deal", 3, "--layout", layout)[0]["move"] in position.legal_moves()
    play(" ".join(solution.moves[:9]), "--deal", 3, "--layout", layout)
    run(stdin=" ".join(solution.moves[9:]))
    assert scores()[0][0] == solution.best


def test_a_challenge_is_sent_and_played(golfer):
    play_round(golfer, deal=2, tour=True)
    code = run_json("stats")[0]["code"]
    assert run("stats", "--code").stdout.strip() == code
    output = play(ONLY_DRAWS, "--code", code.lower())
    assert "Challenge (Classic, Tour)" in output
    assert "Your challenger wins by" in output
    cut_off = run("play", "--code", code[:-7])
    assert (cut_off.exit_code, "cut off" in cut_off.stderr) == (2, True)


def test_a_wrong_par_in_a_course_file_is_corrected_with_a_warning():
    Path("c.toml").write_text('name = "x"\n[[holes]]\ndeal = 1\nclassic = {par = 20}')
    played = run("play", "--course", "c.toml", stdin="")
    assert "Par 8." in played.stdout
    assert "Warning: c.toml: hole 1 (Daisy Tee): classic par is 8, not 20" in played.stderr
    assert run_json("course", "show", "c.toml")[0]["holes"][0]["par"]["classic"] == 8
    assert run("course", "verify", "c.toml").exit_code == 1


def test_solve_names_the_keys_of_tripeaks():
    assert "(place 28, key 0)" in run("solve", "--deal", 4, "--layout", "tripeaks").stdout
