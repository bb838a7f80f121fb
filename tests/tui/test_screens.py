"""The full-screen game, driven without a terminal."""

import asyncio
import threading
from dataclasses import replace
from functools import wraps
from pathlib import Path

import pytest
from helpers import FAMILY, course_script, finished_holes, run, shuffled
from textual import events

import garden_golf as gg
from garden_golf._courses.course import GREENS
from garden_golf._game.clubhouse import Clubhouse
from garden_golf._game.store.progress import Progress
from garden_golf._terminal.arrangement import arrange
from garden_golf._terminal.ascii import to_ascii
from garden_golf._terminal.palette import Palette
from garden_golf._terminal.scene import draw_scene
from garden_golf._tui.app import GolfApp


def in_event_loop(test):
    @wraps(test)
    def runner(*arguments, **options):
        asyncio.run(test(*arguments, **options))

    return runner


@pytest.fixture
def progress():
    with Progress() as opened:
        yield opened


def game(progress, number=None, layout=gg.GOLF):
    clubhouse = Clubhouse(progress)
    round_ = clubhouse.numbered_deal(number, layout, None) if number else clubhouse.where_left_off()
    return GolfApp(progress, round_)


def text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def type_fast(pilot, keys):
    for key in keys:
        pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await pilot.pause()
    await pilot.pause()


async def see(pilot, words):
    for _ in range(1200):
        await pilot.pause(0.05)
        if words in text(pilot.app):
            return
    raise AssertionError(f"no {words!r} in\n{text(pilot.app)}")


def keys_for(position, moves):
    labels = arrange(position.layout, False).keys
    for move in moves:
        yield "space" if move == "d" else labels[position.view.place_of(move)]
        position = position.play(move)


def click(app, target):
    view = app.screen.view
    box = next(box for box, action in reversed(view.canvas._targets) if action == target)
    x, y = box.x + 1, box.y
    return view.on_click(events.Click(view, x, y, 0, 0, 1, False, False, False))


@in_event_loop
async def test_a_newcomer_plays_a_whole_round_by_keys(progress):
    app = game(progress)
    async with app.run_test(size=(80, 24)) as pilot:
        assert all(
            words in text(app) for words in ("Daisy Tee", "one rank above or below", "Stars")
        )
        await type_fast(pilot, course_script(gg.load_course(1)).split())
        await see(pilot, "Cottage Path is open")
        await pilot.press("s")
        assert (progress.database.path.parent / "scorecard-1.svg").exists()
        await pilot.press("n")
        await see(pilot, "number 2: Cottage")
        await pilot.press("down", "enter")
        await see(pilot, "27★ -18")
        await pilot.press("enter")
        await see(pilot, "Cottage Path · Hole 1 of 9")
    assert [hole["stars"] for hole in finished_holes()] == [3] * 9


@in_event_loop
async def test_a_whole_round_by_mouse(progress):
    app = game(progress)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.click(offset=(22, 12))
        assert app.table.round.hole.moves == ["d"]
        await click(app, "undo")
        for move in course_script(gg.load_course(1)).split():
            await click(app, "next" if move == "n" else move)
        await see(pilot, "27 of 27 stars")


@pytest.mark.parametrize("layout", FAMILY)
@in_event_loop
async def test_the_family_by_keys_and_by_mouse(progress, layout):
    position = gg.deal(4, layout=layout)
    moves = gg.solve(position).moves
    app = game(progress, 4, position.layout)
    async with app.run_test(size=(80, 24)) as pilot:
        await type_fast(pilot, keys_for(position, moves))
        await see(pilot, "Hole in one!")
        await pilot.press("x")
        for move in moves:
            await click(app, move)
        assert app.table.round.position.cleared


@in_event_loop
async def test_arrows_undo_and_a_move_that_does_not_fit(progress):
    app = game(progress, 1)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("1")
        assert "4♥ does not go on 10♥" in text(app)
        await pilot.press("down", "enter", "up", "enter", "u", "u", "r")
        assert (app.table.round.hole.moves, app.table.round.hole.undone) == (["d"], ["4"])
        await type_fast(pilot, ["question_mark", "escape", "r"])
        assert app.table.round.hole.moves == ["d", "4"]


@in_event_loop
async def test_a_hint_for_a_position_that_has_gone_is_dropped(progress, monkeypatch):
    asked, may_answer = threading.Event(), threading.Event()

    def slow_advise(position, **_):
        asked.set()
        may_answer.wait(60)
        return gg.advise(position)

    monkeypatch.setattr("garden_golf._tui.play_screen.advise", slow_advise)
    app = game(progress, 2)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("h")
        await asyncio.to_thread(asked.wait, 60)
        await pilot.press("d")
        may_answer.set()
        await pilot.pause(1.5)
        assert "Expected final" not in text(app)
        assert not app.table.round.hole.helped
        await pilot.press("h")
        await see(pilot, "Expected final")
        assert app.table.round.hole.helped


@in_event_loop
async def test_review_replay_and_watching(progress):
    app = game(progress, 4, gg.BLACK_HOLE)
    async with app.run_test(size=(80, 24)) as pilot:
        round_ = app.table.round
        while not round_.position.is_over:
            await click(app, round_.position.legal_moves()[0])
        played = len(round_.hole.moves)
        for key in "sw":
            await pilot.press(key, "space")
            while "scores 0" not in text(app):
                await type_fast(pilot, ["right"] * 20)
            await pilot.press("escape")
        await pilot.press("v")
        await see(pilot, "Costliest decisions")
        await pilot.press("1")
        assert app.screen is app.table
        assert len(round_.hole.moves) < played


@in_event_loop
async def test_the_menus(progress):
    Path("c.toml").write_text('name = "[/b]Mine"\ndeals = [5]')
    app = game(progress, 1)
    async with app.run_test(size=(80, 24)) as pilot:
        for ups, words in [(3, "No finished holes"), (2, "Rule sets"), (1, "Four-colour")]:
            await pilot.press("m", *["up"] * ups, "enter")
            await see(pilot, words)
            await pilot.press(*["enter"] * (ups == 1), "escape", "escape")
        await pilot.press("m", *["up"] * 4, "enter", "down", "enter", "0", "enter")
        await see(pilot, "deal number must be")
        await pilot.press("escape", "down", "down", "enter", *"c.toml", "enter")
        await see(pilot, "[/b]Mine")
        await pilot.press("m", *["up"] * 5, "enter")
        await see(pilot, "Daily 2")
    with Progress() as later:
        assert not later.settings.mark_fits


@in_event_loop
async def test_a_board_opened_from_the_menu_keeps_its_warning(progress):
    Path("b").write_text("Talon: 2\nPile: 3\n4\n\n5\n6\n7\n8\n9\n")
    async with game(progress, 1).run_test(size=(80, 24), notifications=True) as pilot:
        await pilot.press("m", *["up"] * 4, "enter", "down", "down", "enter", "b", "enter")
        await see(pilot, "6 cards left")
        await see(pilot, "line 4: a blank line")


@in_event_loop
async def test_it_follows_a_resize(progress):
    run("play", "--deal", 1, stdin="d 4")
    app = game(progress)
    async with app.run_test(size=(80, 24)) as pilot:
        for size, words in [((130, 40), "Run of 1 7♠"), ((60, 19), "Par 8"), ((30, 8), "needs")]:
            await pilot.resize_terminal(*size)
            await see(pilot, words)


def drawn(scene, width=80, height=24, colours=256):
    canvas = draw_scene(scene, width, height, Palette(colours))
    return [canvas.line(y) for y in range(height)]


def characters(lines):
    return "\n".join("".join(segment.text for segment in line) for line in lines)


def scene_of(progress, *arguments):
    app = game(progress, *arguments)
    with app._context():
        return app.table.scene()


@pytest.mark.parametrize("layout", [gg.GOLF, gg.TRIPEAKS, gg.BLACK_HOLE, gg.ALL_IN_A_ROW])
def test_every_size_can_be_drawn_and_every_card_in_view_is_there(progress, layout):
    scene = scene_of(progress, 4, layout)
    cards = list(filter(None, scene.position.view.table))
    for width, height in [(1, 1), (53, 30), (54, 18), (79, 23), (80, 24), (108, 33), (200, 60)]:
        picture = to_ascii(characters(drawn(scene, width, height)))
        assert [len(line) for line in picture.split("\n")] == [width] * height
        if width >= 54:
            assert "?" not in picture.replace("? help", "")
            assert all(str(card).replace("T", "10") in picture for card in cards)


def test_the_screen_does_not_depend_on_face_down_cards(progress):
    scene = scene_of(progress, 4, gg.TRIPEAKS)
    assert drawn(scene) == drawn(replace(scene, position=shuffled(scene.position, 1)))


def test_what_fits_is_shown_without_colour(progress):
    scene = scene_of(progress, 2)
    lines = drawn(scene, colours=0)
    assert not any(s.style.color or s.style.bgcolor for line in lines for s in line)
    assert characters(lines).count("╔") == len(scene.position.legal_moves()) - 1
    assert "╔" not in characters(drawn(replace(scene, marks=replace(scene.marks, fits=False))))


def test_each_green_has_its_own_picture_and_the_ball_drops(progress):
    scenes = [scene_of(progress, number) for number in range(1, 10)]
    gardens = {"".join(row[54:] for row in characters(drawn(s)).split("\n")[1:10]) for s in scenes}
    assert len(gardens) == len(GREENS)
    lanes = [
        characters(drawn(replace(scenes[0], rolled=r))).split("\n")[9] for r in (0, 0.5, 1, 1.1)
    ]
    assert [lane.index("●") for lane in lanes] == sorted({lane.index("●") for lane in lanes})
    assert "(●)" in lanes[-1]
