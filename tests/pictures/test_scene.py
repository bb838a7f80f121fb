"""The playing screen, as a picture."""

import re

import pytest
from helpers import FAMILY, play_carelessly, play_round
from rich.console import Console

import garden_golf as gg
from garden_golf._game.judgement import judge_move
from garden_golf._screens.values import Green, Shown, Table
from garden_golf._terminal.ascii import to_ascii
from garden_golf._terminal.palette import Palette
from garden_golf._terminal.scene import Scene, draw_scene, fits_window
from garden_golf._words.reasons import Comparison, ShownRun, comparison_of

SIZES = [(1, 1), (40, 18), (40, 40), (54, 18), (79, 23), (80, 24), (108, 33), (200, 60)]


def scene_of(golfer, **marks):
    table = Table(golfer.view, Green(1, "", 1), 0.0, [], mark_fits=True, panel=golfer.scorecard)
    return Scene(Shown("play", "", table._replace(**marks)), [])


def drawn(scene, width=80, height=24, colours=256):
    canvas = draw_scene(scene, width, height, Palette(colours))
    return [canvas.line(y) for y in range(height)]


def characters(lines):
    return "\n".join("".join(segment.text for segment in line) for line in lines)


@pytest.mark.parametrize("layout", ["golf", *FAMILY, "5x7", "20x2"])
def test_every_size_can_be_drawn_and_every_card_in_view_is_there(golfer, layout):
    golfer.start(deal=4, layout=layout, rules=gg.Rules.from_table({}))
    view = golfer.view
    for width, height in SIZES:
        picture = to_ascii(characters(drawn(scene_of(golfer), width, height)))
        assert [len(line) for line in picture.split("\n")] == [width] * height
        if fits_window(view.layout, width, height):
            assert "?" not in picture
            assert all(str(card).replace("T", "10") in picture for card in view.table if card)
    assert fits_window(view.layout, 80, 24)


def test_golf_plays_in_40_columns_and_the_card_stays_while_there_is_room(golfer):
    golfer.start(course=1)
    assert "Stock 16" in characters(drawn(scene_of(golfer), 40, 18))
    assert "Score" in characters(drawn(scene_of(golfer), 40, 22))


def test_a_single_holes_card_is_no_wider_than_its_figures(golfer):
    golfer.start(deal=2)
    row = next(line for line in drawn(scene_of(golfer)) if "Stars" in characters([line]))
    paper = next(s.style.bgcolor for s in row if "Stars" in s.text)
    assert sum(len(s.text) for s in row if s.style.bgcolor == paper) == 26


def test_what_fits_and_the_named_cards_are_shown_without_colour(golfer):
    golfer.start(deal=2)
    scene = scene_of(golfer)
    lines = drawn(scene, 54, 18, colours=0)
    assert not any(s.style.color or s.style.bgcolor for line in lines for s in line)
    assert characters(lines).count("╔") == len(golfer.view.legal_moves()) - 1
    run = ShownRun("d", "Best", (), 0, "draw", "")
    scene = scene_of(golfer, mark_fits=False, comparison=Comparison(run, run, (1, 2)))
    marked = characters(drawn(scene, 54, 18, colours=0))
    assert ("╔" in marked, marked.count("◆")) == (False, 2)


def test_under_par_is_ringed_and_over_par_boxed_in_different_colours(golfer):
    def look(mark):
        segments = [s for line in drawn(scene_of(golfer))[-5:] for s in line]
        return next(s.style.color for s in segments if mark in s.text)

    play_round(golfer, deal=2)
    under = look("((0))")
    golfer.start(deal=2)
    play_carelessly(golfer)
    assert look(f"[{golfer.scorecard.score}]") != under
    assert "┌" in characters(drawn(scene_of(golfer), 80, 40))


def test_a_users_own_cover_graph_is_drawn_in_its_shape():
    pyramid = gg.Layout.from_covers(6, {1: [2, 3], 2: [4, 5], 3: [5, 6]})
    position, console = gg.deal(1, layout=pyramid), Console(record=True, width=80)
    console.print(position)
    lines = console.export_text().split("\n")
    labels = [to_ascii(str(card)).replace("T", "10") for card in position.table]
    spots = [
        next((y, x) for y, line in enumerate(lines) if (x := to_ascii(line).find(label)) >= 0)
        for label in labels
    ]
    rows, across = zip(*spots, strict=True)
    assert rows[0] < rows[1] == rows[2] < rows[3] == rows[4] == rows[5]
    assert across[3] < across[1] < across[0] == across[4] < across[2] < across[5]


def test_two_runs_stand_side_by_side_with_a_legend_and_are_cut_to_fit(golfer):
    board = "Talon: 2C\nPile: 8H\nJH QH JS TS 9H\nKD 9C\n6C 7C 8C 9D TD\n" + ":\n" * 4
    golfer.start(board=gg.parse_board(board))
    found = comparison_of(judge_move(golfer.view, "d", True, None))._replace(named=(1,))
    scene = scene_of(golfer, comparison=found)._replace(message=["Play 9♥."])
    wide, narrow = (characters(drawn(scene, width)) for width in (80, 40))
    for picture in (wide, narrow):
        assert all(words in picture for words in ("▲ Best  9", "✗ Worse draw", "◆ named in the"))
    (whole,), (cut,) = (re.findall(r"Best .* and (\d) more", each) for each in (wide, narrow))
    assert whole < cut


def test_practice_has_room_for_the_two_runs_under_the_cards_to_come(golfer):
    golfer.start(board=gg.parse_board("Talon: 2C\nPile: 8H\nTS 9H\nKD 9C\n" + ":\n" * 5))
    found = comparison_of(judge_move(golfer.view, "d", True, None))
    scene = scene_of(golfer, comparison=found, panel=None, show_unseen=True)
    picture = characters(drawn(scene._replace(message=["Play 9♥."])))
    assert all(words in picture for words in ("To come: 2", "Play 9♥.", "▲ Best", "✗ Worse"))
