"""The full-screen game, driven without a terminal."""

import asyncio
import threading
from functools import wraps
from pathlib import Path

import pytest
from helpers import (
    FAMILY,
    after,
    course_script,
    finished_holes,
    play_all,
    play_carelessly,
    play_round,
    set_clock,
)
from odd_tables import ODD_TABLES
from textual import events
from textual.keys import _character_to_key

import garden_golf as gg
from garden_golf._terminal.entries import entry_line
from garden_golf._tui.app import GolfApp
from garden_golf._words.keys import keys_of

pytestmark = pytest.mark.usefixtures("quick_caddie")

PATIENCE = 90  # seconds for a whole test, so that one which fails cannot hang


@pytest.fixture(autouse=True)
def suits(monkeypatch):
    """Whatever the encoding of the tests' own output."""
    monkeypatch.setattr("garden_golf._tui.app.can_show_suits", lambda *_: True)


def in_event_loop(test):
    @wraps(test)
    def runner(*arguments, **options):
        asyncio.run(asyncio.wait_for(test(*arguments, **options), PATIENCE))

    return runner


def game(golfer, size=(80, 24), **what):
    golfer.start(**what)
    return GolfApp(golfer).run_test(size=size, notifications=True)


def text(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def type_fast(pilot, keys):
    for key in keys:
        pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await pilot.pause()
    await pilot.pause()


async def see(pilot, words):
    for _ in range(400):
        await pilot.pause()
        if words in text(pilot):
            return
        await asyncio.sleep(0.05)
    raise AssertionError(f"no {words!r} in\n{text(pilot)}")


async def choose(pilot, *labels):
    """From the menu on the screen, each in turn."""
    for label in labels:
        await pilot.pause()
        menu = pilot.app.screen
        menu.options.highlighted = next(
            n for n, e in enumerate(menu.entries) if label in entry_line(e)
        )
        await pilot.press("enter")


async def answer(pilot, words):
    await pilot.pause()
    pilot.app.screen.query_one("Input").value = words
    await pilot.press("enter")


def keys_for(position, moves):
    for move in moves:
        yield "space" if move == "d" else keys_of(position.layout)[position.view.place_of(move)]
        position = position.play(move)


def click(pilot, target):
    picture = pilot.app.screen.picture
    box = next(box for box, action in reversed(picture.canvas._targets) if action == target)
    return picture.on_click(events.Click(picture, box.x + 1, box.y, 0, 0, 1, False, False, False))


@in_event_loop
async def test_a_newcomer_plays_a_whole_round_by_keys(golfer, home):
    async with game(golfer) as pilot:
        assert all(words in text(pilot) for words in ("Daisy Tee", "so it fits", "Par -1"))
        await type_fast(pilot, course_script(gg.load_course(1)).split())
        await see(pilot, "Cottage Path is open")
        await see(pilot, "To work on: ")
        await pilot.press("space")
        await see(pilot, "skill: ")
        await pilot.press("s")
        assert (home / "scorecard-1.svg").exists()
        await pilot.press("escape")
        await see(pilot, "Course 2: Cottage")
        await choose(pilot, "Course map")
        await pilot.press("left")
        await see(pilot, "27/27 ★ gold, -18 to par")
        await pilot.press("right", "4")
        await see(pilot, "Cottage Path · Hole 4")
        assert "one rank" not in text(pilot)
    assert [hole["stars"] for hole in finished_holes()] == [3] * 9


@in_event_loop
async def test_a_whole_round_by_mouse(golfer):
    async with game(golfer) as pilot:
        await pilot.click(offset=(22, 12))
        assert golfer.scorecard.hole.moves == ("d",)
        await click(pilot, "key('u')")
        for move in course_script(gg.load_course(1)).split():
            await click(pilot, "key('n')" if move == "n" else move)
        await see(pilot, "27 of 27 stars")


@pytest.mark.parametrize("layout", [*FAMILY, "8x4"])
@in_event_loop
async def test_the_family_by_keys_and_by_mouse(golfer, layout):
    position = gg.deal(4, "wrap", layout=layout)
    moves = gg.solve(position).moves
    async with game(golfer, deal=4, layout=layout, rules="wrap") as pilot:
        await type_fast(pilot, keys_for(position, moves))
        await see(pilot, "Hole in one!")
        await pilot.press("x")
        for move in moves:
            await click(pilot, move)
        assert golfer.view.cleared


@in_event_loop
async def test_arrows_undo_and_a_move_that_does_not_fit(golfer):
    async with game(golfer, deal=1) as pilot:
        await pilot.press("1")
        assert "4♥ does not go on 10♥" in text(pilot)
        await pilot.press("down", "enter", "up", "enter", "u", "u", "r")
        assert (golfer.scorecard.hole.moves, golfer.undone) == (("d",), ("4",))
        await type_fast(pilot, ["question_mark", "escape", "r"])
        assert golfer.scorecard.hole.moves == ("d", "4")


@in_event_loop
async def test_a_restart_that_costs_tour_strokes_is_asked_about(golfer):
    async with game(golfer, deal=1, tour=True) as pilot:
        await pilot.press("d", "d", "x")
        assert "costs 2 Tour strokes" in text(pilot)
        await pilot.press("d", "x")
        assert golfer.scorecard.hole.penalty == 0
        await pilot.press("x")
        assert (golfer.scorecard.hole.penalty, golfer.scorecard.hole.moves) == (3, ())


@in_event_loop
async def test_a_hint_for_a_position_that_has_gone_is_dropped(golfer, monkeypatch):
    asked, may_answer = threading.Event(), threading.Event()

    def slow_advise(view, **_):
        asked.set()
        may_answer.wait(60)
        return gg.advise(view)

    monkeypatch.setattr("garden_golf._game.slow_work.advise", slow_advise)
    async with game(golfer, deal=2) as pilot:
        await pilot.press("h")
        await asyncio.to_thread(asked.wait, 60)
        await pilot.press("d")
        may_answer.set()
        await pilot.pause(1.5)
        assert "Best play" not in text(pilot)
        assert not golfer.scorecard.hole.helped
        await pilot.press("h")
        await see(pilot, "Best play")
        assert golfer.scorecard.hole.helped


@in_event_loop
async def test_the_solver_and_the_caddie_replay_a_hole(golfer):
    golfer.start(deal=4, layout="black-hole")
    play_carelessly(golfer)
    async with game(golfer) as pilot:
        for key, ending in {"s": "solver scores 0", "w": "caddie scores"}.items():
            await pilot.press(key, "space")
            for _ in range(300):
                await type_fast(pilot, ["right"] * 20)
                if ending in text(pilot):
                    break
            await see(pilot, ending)
            await pilot.press("escape")
        await pilot.press("s")
        await see(pilot, "It went wrong")
        await pilot.press("r")
        await see(pilot, "Back at move")


@in_event_loop
async def test_the_review_is_a_board_and_study_is_free(golfer):
    golfer.start(board=after(gg.deal(2), "d " * 8), tour=True)
    play_all(golfer, "d " * 8)
    play_carelessly(golfer)
    card = golfer.scorecard
    async with game(golfer) as pilot:
        await pilot.press("v")
        await see(pilot, "Better was")
        await pilot.press("s")
        await see(pilot, ", instead of drawing.")
        assert "Your own line" in text(pilot)
        assert "Better was" not in text(pilot)
        await pilot.resize_terminal(40, 24)
        await see(pilot, "n next  s better  esc")
        await pilot.resize_terminal(80, 24)
        await pilot.press("home", "right")
        await see(pilot, "Move 2 of")
        await pilot.press("d")
        await see(pilot, "Drawing was")
        await pilot.press("n", "v")
        await see(pilot, "Costliest decisions")
        await pilot.press("escape", "escape", "m")
        await choose(pilot, "Review a hole", "Board")
        await see(pilot, "Better was")
    assert golfer.scorecard == card


@in_event_loop
async def test_practice_and_a_tips_position(golfer):
    async with game(golfer) as pilot:
        await pilot.press("m")
        await choose(pilot, "Practice")
        await see(pilot, "Level 1 of 4")
        await pilot.press(gg.advise(pilot.app.screen.view, exact=True).move)
        await see(pilot, "1 of 1 right")
        await pilot.press("escape")
        await choose(pilot, "Guide")
        await pilot.press("t")
        await choose(pilot, "tall")
        await see(pilot, "To come:")


@in_event_loop
async def test_the_menus(golfer, home):
    Path("c.toml").write_text('name = "[/b]Mine"\ndeals = [5]')
    async with game(golfer, deal=1) as pilot:
        for entry, words in [
            ("record", "No finished"),
            ("Guide", "Rule sets"),
            ("Review", "No fin"),
        ]:
            await pilot.press("m")
            await choose(pilot, entry)
            await see(pilot, words)
            await pilot.press("escape", "escape")
        await pilot.press("m")
        await choose(pilot, "Settings", "Mark the cards")
        await pilot.press("escape")
        await choose(pilot, "Quick round", "numbered deal")
        await answer(pilot, "0")
        await see(pilot, "deal number must be")
        await pilot.press("escape")
        await choose(pilot, "course file")
        await answer(pilot, "c.toml")
        await see(pilot, "[/b]Mine")
    with gg.Golfer(home) as later:
        assert not later.settings.mark_fits


@in_event_loop
async def test_a_board_is_opened_under_the_rules_shown_and_keeps_its_warning(golfer):
    Path("b").write_text("Talon: 2\nPile: 3\n4\n\n5\n6\n7\n8\n9\n")
    async with game(golfer, deal=1) as pilot:
        await pilot.press("m")
        await choose(pilot, "Quick round", "Rules:", "Rules:", "Rules:")
        await see(pilot, "Rules: Wrap")
        await choose(pilot, "board file")
        await answer(pilot, "b")
        await see(pilot, "line 4: a blank line")
    assert str(golfer.scorecard.terms) == "Wrap"


@in_event_loop
async def test_the_clubhouse_and_the_calendar_show_the_official_daily(golfer, monkeypatch):
    set_clock(monkeypatch, "2027-03-02T12:00")
    official = play_round(golfer, daily=True)
    async with game(golfer, daily=True) as pilot:
        assert "replay" in text(pilot)
        await pilot.press("m")
        await choose(pilot, "Today's daily: -18")
        await see(pilot, "27 of 27 stars")
        await pilot.press("k")
        await see(pilot, golfer.code(official)[:30])
        await pilot.press("escape")
        await choose(pilot, "Calendar")
        await see(pilot, "March 2027")
        await see(pilot, "-18 27★")
        await pilot.press("left", "enter")
        await see(pilot, "Daily 2027-03-01")
    assert golfer.scorecard.practice


@in_event_loop
async def test_a_quick_enter_does_not_overtake_the_arrows(golfer):
    async with game(golfer, deal=1) as pilot:
        await pilot.press("m")
        await see(pilot, "Settings")
        await type_fast(pilot, ["up", "enter"])
        await see(pilot, "Four-colour deck")


@in_event_loop
async def test_a_course_is_built_changed_tried_saved_and_sent(golfer):
    async with game(golfer, deal=1) as pilot:
        await pilot.press("m")
        await choose(pilot, "Build a course")
        await see(pilot, "Old Oak")
        first = [hole.deal for hole in pilot.app.draft.course.holes]
        await pilot.press("plus", "n")
        await answer(pilot, "[b]Bog")
        await pilot.press("down", "r")
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        for key in ("left", "right", "a"):
            await pilot.press(key)
            await see(pilot, "your changes are lost")
        await pilot.press("up", "y", "enter")
        await see(pilot, "My Garden · Hole 2")
        await see(pilot, "esc builder")
        await pilot.press("escape")
        await see(pilot, "► 2 [b]Bog")
        await pilot.press("s")
        await answer(pilot, "mine.toml")
        await see(pilot, "Saved as")
        await pilot.press("c")
        code = pilot.app.clipboard
        await pilot.press("minus", "left", "y")
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        assert "Bog" not in text(pilot)
    saved = gg.load_course("mine.toml").holes
    assert [hole.name for hole in saved[:2]] == ["Daisy Tee", "[b]Bog"]
    deals = [hole.deal for hole in saved]
    assert (deals[:2], deals[3:]) == (first[1::-1], first[3:])
    assert deals[2] != first[2]
    assert [hole.deal for hole in golfer.start(code=code).holes] == deals


@pytest.mark.parametrize("size", [(80, 5), (20, 2)])
@in_event_loop
async def test_no_screen_minds_a_tiny_window(golfer, size):
    async with game(golfer, size, deal=1) as pilot:
        await pilot.press("m", "pagedown", "pageup", "end", "home")
        for entry in ("Course map", "Calendar", "Quick", "Build", "Review", "Guide", "Settings"):
            await choose(pilot, entry)
            await type_fast(pilot, ["pagedown", "pageup", "down", "end", "escape"])
            assert len(pilot.app.screen_stack) == 2


@in_event_loop
async def test_it_follows_a_resize(golfer):
    golfer.start(deal=1)
    play_all(golfer, "d 4")
    async with game(golfer) as pilot:
        for size, words in [((130, 40), "Run of 1 7♠"), ((40, 24), "Stars"), ((30, 8), "needs")]:
            await pilot.resize_terminal(*size)
            await see(pilot, words)


@in_event_loop
async def test_the_builder_keeps_a_draft_for_the_next_game(golfer):
    for _ in range(2):
        async with game(golfer, deal=1) as pilot:
            await pilot.press("m")
            await choose(pilot, "Build a course")
            await see(pilot, "Old Oak")
            if was_kept := "Bog" in text(pilot):
                break
            await pilot.press("n")
            await answer(pilot, "Bog")
    assert was_kept


@in_event_loop
async def test_a_round_is_discarded_by_keys(golfer):
    async with game(golfer, deal=1) as pilot:
        await pilot.press("d", "m")
        await choose(pilot, "Your rounds", "Deal 1", "Discard")
        await see(pilot, "Press y to discard")
        await pilot.press("y")
        await see(pilot, "No rounds yet")
        await pilot.press("escape", "escape")
        await see(pilot, "Sure hole 1")


def bar(pilot):
    return text(pilot).splitlines()[-1].strip()


@in_event_loop
async def test_forty_columns_keep_what_matters(golfer):
    card = play_round(golfer, course=1)
    async with game(golfer, (40, 24), deal=4, layout="tripeaks") as pilot:
        assert bar(pilot) == "u undo  h hint  m menu  ? help  q quit"
        await pilot.press("m")
        for entry, phrases in [
            ("Course map", ["one hole for its stars.", "w classic  t tour  esc"]),
            ("Calendar", ["now", "official one."]),
            ("record", ["Classic", "Rounds", "Mean to par"]),
            ("Build", ["c code  s save  esc"]),
        ]:
            await choose(pilot, entry)
            for words in phrases:
                await see(pilot, words)
            await pilot.press("escape")
        await pilot.resize_terminal(40, 60)
        pilot.app.open(f"card/{card.id}")
        await see(pilot, f"Total {card.score}")
        assert (text(pilot).count("Stars"), text(pilot).count("Total")) == (3, 2)


@in_event_loop
async def test_a_message_that_is_cut_short_can_be_read_whole(golfer):
    async with game(golfer, (40, 18), deal=2) as pilot:
        await pilot.press("h")
        await see(pilot, "… + more")
        await pilot.press("plus")
        await see(pilot, "averages")


@in_event_loop
async def test_each_of_63_free_cards_is_played_by_its_own_key(golfer):
    start = gg.deal(7, layout=ODD_TABLES["all free"])
    line = gg.solve(start).moves
    async with game(golfer, board=start) as pilot:
        await type_fast(
            pilot,
            [_character_to_key(key) if len(key) == 1 else key for key in keys_for(start, line)],
        )
        await see(pilot, "Hole in one")
    assert golfer.scorecard.hole.moves == line
