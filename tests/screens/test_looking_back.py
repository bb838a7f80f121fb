"""The review board, being shown how, and practice."""

import pytest
from helpers import after, play_all, play_carelessly, play_round

import garden_golf as gg
from garden_golf._words.tips import TIPS

START = after(gg.deal(2), gg.solve(gg.deal(2)).moves[:22])
GOOD = gg.solve(START).moves[:3]


def spoil(golfer, **terms):
    """Three good moves, and then nothing but draws for as long as there are any."""
    golfer.start(board=START, **terms)
    play_all(golfer, GOOD)
    while "d" in golfer.view.legal_moves():
        golfer.play("d")
    play_carelessly(golfer)
    return golfer.scorecard


def first_loss(moves):
    best = gg.solve(START).best
    return next(n for n in range(len(moves)) if gg.solve(after(START, moves[: n + 1])).best > best)


def test_the_review_opens_on_the_costliest_decision_and_changes_nothing(golfer, player):
    card = spoil(golfer, tour=True)
    player.open("play")
    study = player.press("v").body.panel
    assert study.step.lost == max(step.lost for step in study.review.steps)
    assert "Better was" in player.said
    assert "Drawing now passes up" in player.said
    assert player.shown.body.comparison.worse[:2] == ("d", "Yours")
    assert player.press("s").body.panel.tried
    assert ", instead of drawing." in player.said
    line = player.shown.body.panel.moves
    assert player.open(player.shown.route).body.panel.moves == line
    assert player.act("seek", "0").detail.startswith("Move 1 of")
    assert player.act("back").route == "play"
    assert golfer.scorecard == card


def test_a_step_stops_the_better_run(golfer, player):
    spoil(golfer)
    index = player.open("review/1").body.panel.index
    player.press("s", wait=False)
    player.step()
    assert player.screen.job.pause
    study = player.press("right").body.panel
    assert (study.index, study.tried) == (index + 1, ())


def test_an_estimated_review_can_be_made_exact(golfer, player):
    spoil(golfer)
    found = golfer.review()
    rough = gg.Review(
        found.start,
        (gg.Step(found.steps[0].move, "d", 0, 0, 0, False), *found.steps[1:]),
        found.score,
    )
    player.context.reviews.append(rough)
    assert player.open("review/1").offer_for("x").rank == "spare"
    assert player.press("x").body.panel.review.exact


def test_the_solver_shows_how_from_where_the_best_was_lost(golfer, player):
    moves = spoil(golfer).hole.moves
    fork = first_loss(moves)
    player.open("play")
    player.press("s", wait=False)
    table = player.step().body
    assert f"It went wrong at move {fork + 1}" in player.said
    assert (table.view, table.played) == (after(START, moves[:fork]).view, moves[fork])
    assert table.advised != table.played
    while player.screen.job:
        player.step()
    assert player.shown.body.view.score == gg.solve(START).best
    assert player.act("seek", "0").body.view == START.view


def test_the_caddie_shows_how_without_seeing_the_stock(golfer, player):
    moves = spoil(golfer).hole.moves
    steps = golfer.review().steps
    fork = max(range(len(steps)), key=lambda index: steps[index].lost)
    position = after(START, moves[:fork]).play(steps[fork].best_move)
    while not position.is_over:
        position = position.play(gg.advise(position).move)
    assert player.open("show/1/caddie").body.view == position.view
    assert f"try again from move {fork + 1}" in player.said


def test_a_step_pauses_the_line(golfer, player):
    spoil(golfer)
    player.open("show/1/solver", wait=False)
    before = player.step().detail
    assert player.press("right").detail != before
    assert (player.shown.notes, player.screen.job) == (["paused"], None)
    assert player.press("p").body.view.is_over


def test_trying_again_takes_the_hole_back_and_counts_as_help(golfer, player):
    moves = spoil(golfer).hole.moves
    player.open("play")
    player.press("s")
    assert player.press("r").route == "play"
    assert golfer.scorecard.hole.moves == moves[: first_loss(moves)]
    player.play(gg.solve(after(START, golfer.scorecard.hole.moves)).moves)
    ((score, helped),) = [(each.hole.score, each.hole.helped) for each in golfer.holes()]
    assert (score, helped) == (gg.solve(START).best, True)


def test_trying_again_under_tour_rules_asks_first(golfer, player):
    moves = spoil(golfer, tour=True).hole.moves
    cost = len(moves) - first_loss(moves)
    player.open("play")
    player.press("s")
    assert f"{cost} Tour strokes" in player.press("r").question.text
    assert golfer.scorecard.hole.penalty == 0
    player.act("confirm")
    assert golfer.scorecard.hole.penalty == cost


def test_a_hole_that_has_been_left_is_tried_again_on_a_copy(golfer, player):
    card = spoil(golfer)
    golfer.next_hole()
    player.open(f"show/{card.id}.0/solver")
    assert player.press("r").body.panel.index == first_loss(card.hole.moves)
    assert golfer.card().holes == card.holes


@pytest.mark.parametrize("layout", ["golf", "tripeaks", "black-hole"])
def test_a_perfect_hole_is_shown_from_the_tee(golfer, player, layout):
    play_round(golfer, deal=4, layout=layout)
    player.open("show/1/solver", wait=False)
    assert player.step().body.view == gg.deal(4, layout=layout).view
    assert "You scored the best there is" in player.said


def test_practice_counts_only_a_first_answer(player):
    view = TIPS[0].view
    best = gg.advise(view, exact=True).move
    wrong = next(move for move in view.legal_moves() if move != best)
    assert player.open("practice/1").body.view == view
    assert player.play(["99"]).is_refusal
    assert player.play([wrong, best]).body.brief == ["0 of 1 right"]
    assert "Right!" in player.said
    fresh = player.press("enter").body.view
    assert "Level 1 of 4" in player.said
    assert player.play([gg.advise(fresh, exact=True).move]).body.brief == ["1 of 2 right"]


@pytest.mark.parametrize("what", [{"course": 3, "hole": 2}, {"daily": True}, {"quick": True}])
def test_a_hole_of_the_record_keeps_its_garden(golfer, player, what):
    golfer.start(**what)
    play_carelessly(golfer)
    assert player.open("show/1", wait=False).body.green == player.open("play").body.green


def test_the_card_and_the_record_lead_to_a_leaks_example_and_its_practice(golfer, player):
    golfer.start(deal=2)
    play_all(golfer, "d")
    play_carelessly(golfer)
    golfer.next_hole()
    card = player.open(f"card/{golfer.scorecard.id}")
    assert "To work on: stopping a run early, which cost 1.0 strokes." in card.body.earned[-1]
    assert card.offer_for("o").action.value == "practice/stopped-early"
    player.open("record")
    practise, (example,) = player.press("w").entries
    assert (practise[0].action.value, example.action.value) == (
        "practice/stopped-early",
        "review/1/0",
    )
