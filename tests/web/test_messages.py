"""The exchange with the page, without HTTP."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from itertools import islice

import pytest
from helpers import play_all, play_carelessly, run, shuffled

import garden_golf as gg
from garden_golf._web.message import BadMessageError, Message
from garden_golf._web.session import BusyError, Session

SMALL = "Talon: 9C 2D KS\nFoundations: 4H\n5S 3C\n6D 5H\nQD 8S\n:\n:\n:\n:"
ODD_VALUES = [
    *(None, True, 0, -1, 2**63, 10**400, 1.5, float("nan"), [], [[]], [1, None], ["d"] * 99, {}),
    *("", "self", "\0", "\ud800", "²", "9" * 5000, "0001-01-01", "../../etc/passwd"),
]


def act(ask, action, **fields):
    return ask("act", action=action, at=ask("where")["at"], **fields)


def test_a_repeated_request_plays_once(golfer, ask):
    at = ask("start", deal="1")["at"]
    first, second = (ask("act", action="play", move="d", at=at) for _ in range(2))
    assert (first.get("stale"), second.get("stale")) == (None, True)
    assert second["table"] == first["table"]
    assert golfer.scorecard.hole.moves == ("d",)


def test_the_same_request_from_many_threads_plays_once(golfer, ask):
    at = ask("start", deal="1")["at"]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: ask("act", action="play", move="d", at=at), range(8)))
    assert sum("stale" not in reply for reply in replies) == 1
    assert golfer.scorecard.hole.moves == ("d",)


def test_a_stale_page_plays_nothing_even_where_the_table_looks_the_same(golfer, ask):
    at = ask("start", deal="1")["at"]
    act(ask, "play", move="d")
    act(ask, "undo")
    assert ask("act", action="play", move="d", at=at)["stale"]
    assert ask("hint", at=at) == ask("peek", at=at) == {"stale": True}
    ask("start", deal="2")
    assert ask("act", action="play", move="d", at=at)["stale"]
    assert (golfer.scorecard.hole.moves, golfer.scorecard.hole.helped) == ((), False)


def test_a_move_that_does_not_fit_is_refused_in_words(golfer, ask):
    at = ask("start", deal="1")["at"]
    move = next(move for move in "1234567" if move not in golfer.view.legal_moves())
    reply = act(ask, "play", move=move)
    assert (reply["refused"], reply["at"]) == (True, at)
    assert reply["said"]


def test_a_round_goes_on_from_the_page_to_the_terminal_and_back(ask):
    ask("start", deal="1")
    at = act(ask, "play", move="d")["at"]
    assert run("play", "--plain", stdin="d\n").exit_code == 0
    reply = ask("act", action="play", move="d", at=at)
    assert (reply["stale"], reply["table"]["stock"]["count"]) == (True, 14)
    assert act(ask, "play", move="d")["table"]["stock"]["count"] == 13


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
        fields = {"at": f"{card.id}/{card.turn}", "action": "play", "move": "99", "round": card.id}
        kinds = ["round", "act", "hint", "home", "map", "record", "card", "split", "study"]
        found = [session.answer({"ask": kind, **fields}) for kind in kinds]
        assert ["error" in reply for reply in found] == [False] * 6 + [True] * 3
        return json.dumps(found).replace(card.id, "")

    assert replies(first) == replies(second)


@pytest.mark.parametrize("field", ["course", "board", "deal", "code", "round", "layout", "rules"])
def test_no_message_names_a_file(golfer, ask, tmp_path, field):
    (tmp_path / "board.txt").write_text(SMALL)
    (tmp_path / "course.toml").write_text('name = "Private"\ndeals = [1]')
    golfer.start(deal=7)
    for path in tmp_path.glob("*.t*"):
        with suppress(BadMessageError):
            ask("start", **{field: str(path)})
        assert golfer.scorecard.hole.deal == 7


def test_no_value_in_any_field_of_any_message_breaks_it(quick_caddie, monkeypatch):
    golfer = gg.Golfer()
    session, read, get = Session(golfer), set(), Message.get
    monkeypatch.setattr(Message, "get", lambda *call: read.add(call[1]) or get(*call))
    monkeypatch.setattr(golfer, "practice", lambda _view: gg.Golfer.practice(golfer, board.view))
    board = gg.parse_board(SMALL)
    finished = golfer.start(board=board).id
    play_carelessly(golfer)
    golfer.next_hole()
    usual = {
        "start": {"deal": "1"},
        "act": {"action": "play", "move": "d"},
        "garden": {"course": 1, "green": "", "number": 1, "shape": 100},
        "card": {"round": finished},
        "split": {"round": finished},
        "settings": {"name": "animation", "value": True},
        "study": {"hole": 1},
        "step": {"hole": 1, "step": "try", "move": "d"},
        "explain": {"hole": 1},
        "answer": {"move": "d"},
    }
    with pytest.raises(BadMessageError, match="one of") as refusal:
        session.answer({"ask": "?"})
    kinds = str(refusal.value).partition("one of ")[2].split(", ")[:-1]
    assert set(usual) < set(kinds)
    for kind in kinds:

        def answer(kind=kind, **change):
            if kind in ("act", "hint", "peek"):
                golfer.start(board=board, new=True)
            fields = {"ask": kind, "at": session.answer({"ask": "where"})["at"]}
            if kind == "answer":
                fields["puzzle"] = session.answer({"ask": "practice"})["puzzle"]
            return session.answer(fields | usual.get(kind, {}) | change)

        read.clear()
        assert "error" not in answer(), kind
        for field in sorted(read - {"ask"}):
            for value in ODD_VALUES:
                try:
                    json.dumps(
                        answer(**{field: value}), allow_nan=False, ensure_ascii=False
                    ).encode()
                except BadMessageError as error:
                    assert len(str(error).encode()) < 200  # noqa: PT017


def test_a_flood_of_hints_is_bounded_and_keeps_no_move_waiting(golfer, ask, monkeypatch):
    begun, release, working = threading.Event(), threading.Event(), []

    def slow_advice(view, progress):
        working.append(view)
        begun.set()
        assert release.wait(60)
        progress(0.5)
        raise AssertionError("play has gone on, so this should have been cancelled")

    monkeypatch.setattr("garden_golf._game.golfer.advise", slow_advice)
    at = ask("start", deal="1")["at"]
    with ThreadPoolExecutor(30) as pool:
        hints = as_completed([pool.submit(ask, "hint", at=at) for _ in range(30)], 60)
        try:
            assert all(isinstance(each.exception(), BusyError) for each in islice(hints, 26))
            assert begun.wait(60)
            assert "stale" not in ask("act", action="play", move="d", at=at)
        finally:
            release.set()
        assert [each.result() for each in hints] == [{"stale": True}] * 4
    assert (len(working), golfer.scorecard.hole.helped) == (1, False)


def test_a_hint_marks_one_card_and_the_hole(golfer, ask):
    golfer.start(board=gg.parse_board(SMALL))
    reply = ask("hint", at=ask("where")["at"])
    spots = [*reply["table"]["cards"], reply["table"]["stock"]]
    advised = [spot["move"] for spot in spots if "advised" in spot.get("marks", ())]
    assert advised == [gg.advise(golfer.view).move]
    assert reply["scorecard"]["holes"][0]["helped"]


def test_a_study_leaves_the_round_alone(golfer, ask):
    golfer.start(board=gg.parse_board(SMALL))
    play_all(golfer, "d d d")
    play_carelessly(golfer)
    at, opened = ask("where"), ask("study")
    assert (opened["index"], opened["explain"]) == (0, True)
    better = ask("explain", index=0)["better"]
    assert ask("step", step="try", move=better[0], index=0)["tried"] == better[:1]
    assert ask("where") == at
