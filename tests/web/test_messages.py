"""The exchange with the page, without HTTP."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice
from typing import get_args

import pytest
from helpers import play_carelessly, run, shuffled

import garden_golf as gg
from garden_golf._screens.values import Verb
from garden_golf._web.fields import BadMessageError
from garden_golf._web.session import BusyError, Session

SMALL = "Talon: 9C 2D KS\nFoundations: 4H\n5S 3C\n6D 5H\nQD 8S\n:\n:\n:\n:"
ODD_TEXTS = [
    "",
    "-1",
    "0",
    "1",
    "d",
    "\0",
    "²",
    "9" * 5000,
    "0001-01-01",
    "../../etc/passwd",
    "=/.",
]
ODD_VALUES = [None, True, 0, -1, 2**63, 10**400, 1.5, float("nan"), [], [[]], {}, "\ud800"]
ROUTES = [
    *("play", "home", "map", "map/1", "calendar", "quick", "rounds", "holes", "record"),
    *("transfer", "guide", "tips", "settings", "review/1", "show/1/solver", "practice/1"),
    "themes",
]


def act(ask, verb, value=""):
    return ask("act", verb=verb, value=value, turn=ask("look")["turn"])


def test_the_same_request_from_many_threads_plays_once(golfer, ask):
    golfer.start(deal=1)
    turn = ask("open")["turn"]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: ask("act", verb="move", value="d", turn=turn), range(8)))
    assert sum(not reply["stale"] for reply in replies) == 1
    assert golfer.scorecard.hole.moves == ("d",)


def test_a_stale_page_plays_nothing_even_where_the_table_looks_the_same(golfer, ask):
    golfer.start(deal=1)
    turn = ask("open")["turn"]
    act(ask, "move", "d")
    act(ask, "undo")
    assert ask("act", verb="move", value="d", turn=turn)["stale"]
    assert ask("act", verb="hint", turn=turn)["job"] is None
    golfer.start(deal=2)
    assert ask("act", verb="move", value="d", turn=turn)["stale"]
    assert golfer.scorecard.hole.moves == ()


def test_a_late_message_does_not_reach_the_next_screen(golfer, quick_caddie, ask):
    golfer.start(board=gg.parse_board(SMALL))
    play_carelessly(golfer)
    ask("open", visit="first")
    opened = ask("open", "show/1", visit="second", left="first")
    assert ask("work", visit="first")["route"] == "play"
    assert ask("look", visit="second")["waiting"] == opened["waiting"] != ""


def test_a_round_goes_on_from_the_page_to_the_terminal_and_back(golfer, ask):
    golfer.start(deal=1)
    turn = act(ask, "move", "d")["turn"]
    assert run("play", "--plain", stdin="d\n").exit_code == 0
    reply = ask("act", verb="move", value="d", turn=turn)
    assert (reply["stale"], reply["body"]["table"]["stock_left"]) == (True, 14)
    assert act(ask, "move", "d")["body"]["table"]["stock_left"] == 13


@pytest.mark.parametrize("layout", ["golf", "tripeaks"])
def test_deals_that_look_alike_get_the_same_replies(layout):
    """Par is public, and a peek is asked for, so the two deals are chosen to agree on the best."""
    first = gg.deal(3, layout=layout)
    while len(first.stock) > 6:
        first = first.play("d")
    others = (shuffled(first, seed) for seed in range(99))
    second = next(each for each in others if gg.solve(each).best == gg.solve(first).best)
    assert (first.view, first.stock != second.stock) == (second.view, True)

    def replies(position):
        golfer = gg.Golfer()
        golfer.change_settings(show_unseen=True)
        card, session = golfer.start(board=position, name="Alike"), Session(golfer)
        routes = ["map", "record", f"card/{card.id}", f"review/{card.id}.0", f"show/{card.id}.0"]
        asks = [{"ask": "open", "route": route} for route in (*routes, "play")]
        asks += [{"ask": "act", "verb": "hint", "turn": f"{card.id}/0"}, {"ask": "work"}]
        found = [session.answer({"visit": "", "route": "play"} | each) for each in asks]
        assert ["error" in reply for reply in found] == [False] * 3 + [True] * 2 + [False] * 3
        assert "Best play" in found[-1]["said"][-1]
        return json.dumps([reply | {"order": 0} for reply in found]).replace(card.id, "")

    assert replies(first) == replies(second)


@pytest.mark.parametrize("verb", ["course", "board", "course file", "deal", "code", "import"])
def test_no_message_names_a_file(golfer, ask, tmp_path, verb):
    (tmp_path / "board.txt").write_text(SMALL)
    (tmp_path / "course.toml").write_text('name = "Private"\ndeals = [1]')
    golfer.start(deal=7)
    for path in tmp_path.glob("*.t*"):
        ask("open", "transfer" if verb == "import" else "quick")
        act(ask, verb, str(path))
        assert ask("work")["is_refusal"]
    assert golfer.scorecard.hole.deal == 7


def test_no_action_on_any_screen_breaks_it(quick_caddie, monkeypatch):
    golfer = gg.Golfer()
    card = golfer.start(board=gg.parse_board(SMALL))
    play_carelessly(golfer)
    session = Session(golfer)
    monkeypatch.setattr(golfer, "start", lambda **_: golfer.resume(card.id))  # Dealing is slow.

    def answer(**fields):
        reply = session.answer({"visit": "", "route": ""} | fields)
        json.dumps(reply, allow_nan=False, ensure_ascii=False).encode()
        return reply

    for route in (*ROUTES, f"card/{card.id}"):
        golfer.resume(card.id)
        assert "error" not in answer(ask="open", route=route), route
        answer(ask="work")
        for verb in get_args(Verb):
            for value in ODD_TEXTS[:: 1 if route in ("play", "review/1", "quick") else 3]:
                answer(ask="act", verb=verb, value=value, turn=answer(ask="look")["turn"])
    for name in {route.partition("/")[0] for route in ROUTES} | {"card"}:
        for text in ODD_TEXTS:
            answer(ask="open", route=f"{name}/{text}")
            answer(ask="open", route=f"{name}/1/{text}/{text}")


def test_a_field_of_the_wrong_type_is_refused_in_a_few_words(golfer):
    session = Session(golfer)
    garden = {"ask": "garden", "course": 1, "green": "", "number": 1, "shape": 100}
    acting = {"ask": "act", "visit": "", "route": "home", "verb": "go", "turn": ""}
    for usual in (garden, acting):
        assert "error" not in session.answer(usual)
        for field in usual:
            for value in ODD_VALUES:
                with pytest.raises(BadMessageError, match=r"^.{1,150}$"):
                    session.answer(usual | {field: value})


def test_a_flood_of_hints_is_bounded_and_keeps_no_move_waiting(golfer, ask, monkeypatch):
    begun, release, working = threading.Event(), threading.Event(), []

    def slow_advice(view, progress):
        working.append(view)
        begun.set()
        assert release.wait(60)
        progress(0.5)
        raise AssertionError("play has gone on, so this should have been cancelled")

    monkeypatch.setattr("garden_golf._game.slow_work.advise", slow_advice)
    golfer.start(deal=1)
    act(ask, "hint")
    with ThreadPoolExecutor(30) as pool:
        hints = as_completed([pool.submit(ask, "work") for _ in range(30)], 60)
        try:
            assert all(isinstance(each.exception(), BusyError) for each in islice(hints, 26))
            assert begun.wait(60)
            assert not act(ask, "move", "d")["stale"]
        finally:
            release.set()
        assert [each.result()["said"] for each in hints] == [[]] * 4
    assert (len(working), golfer.scorecard.hole.helped) == (1, False)


def test_a_hint_marks_one_card_and_the_hole(golfer, ask):
    golfer.start(board=gg.parse_board(SMALL))
    act(ask, "hint")
    body = ask("work")["body"]
    spots = [*body["table"]["cards"], body["table"]["stock"]]
    advised = [spot["move"] for spot in spots if "advised" in spot["marks"]]
    assert advised == [gg.advise(golfer.view).move]
    assert body["scorecard"]["holes"][0]["helped"]
