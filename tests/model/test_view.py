import gc
import os
import pickle
import threading
from dataclasses import replace
from itertools import combinations

import pytest
from helpers import FAMILY, after, posix_only, shuffled
from hypothesis import given, settings
from strategies import any_layouts, positions

import garden_golf as gg

PYRAMID = gg.Layout.from_covers(6, {1: [2, 3], 2: [4, 5], 3: [5, 6]}, face_down=True)
HIDDEN_GOLF = replace(gg.GOLF, face_down=True)


def reachable(value, seen):
    if id(value) not in seen and not isinstance(value, type) and not callable(value):
        seen[id(value)] = value
        for part in gc.get_referents(value):
            reachable(part, seen)
    return seen.values()


@pytest.mark.parametrize("layout", ["golf", "tripeaks", PYRAMID, HIDDEN_GOLF], ids=str)
def test_a_view_tells_nothing_that_is_hidden(layout):
    position = after(gg.deal(4, layout=layout), "d d")
    view, other = position.view, shuffled(position, 1).view
    assert (view, hash(view), str(view), repr(view)) == (
        other,
        hash(other),
        str(other),
        repr(other),
    )
    assert pickle.loads(pickle.dumps(view)) == view
    hidden = [*position.stock, *(position.table[place - 1] for place in view.face_down)]
    assert view.unseen == tuple(sorted(hidden))
    assert not set(hidden) & set(view.table)
    assert not [each for each in reachable(view, {}) if isinstance(each, gg.Position)]
    assert view != position.play("d").view


@settings(max_examples=100)
@given(positions(any_layouts(), 52, 51))
def test_a_view_agrees_with_its_position(position):
    view = position.view
    for name in ("top", "columns", "cards_left", "cleared", "is_over", "score"):
        assert getattr(view, name) == getattr(position, name)
    assert (view.legal_moves(), view.stock_left) == (position.legal_moves(), len(position.stock))
    covers, table = position.layout.covers, position.table
    free = [p for p in covers if table[p - 1] and not any(table[q - 1] for q in covers[p])]
    assert list(view.free) == free
    for move in position.legal_moves():
        assert position.card_of(move) == position.play(move).top
        assert move == "d" or view.card_of(move) == position.card_of(move)


def test_a_view_does_not_name_the_card_of_a_draw():
    with pytest.raises(gg.IllegalMoveError, match="free card"):
        gg.deal(1).view.card_of("d")


@pytest.mark.parametrize(
    "layout",
    [
        HIDDEN_GOLF,
        PYRAMID,
        replace(gg.BLACK_HOLE, name="mine"),
        replace(gg.ALL_IN_A_ROW, face_down=True),
        replace(gg.GOLF, rules=gg.WRAP),
    ],
)
def test_a_layouts_repr_drops_nothing(layout):
    copy = eval(repr(layout), vars(gg).copy())
    assert (copy, copy.name, copy.rules) == (layout, layout.name, layout.rules)


def test_a_layout_reads_back_and_knows_its_words():
    assert gg.Layout.from_covers(28, gg.TRIPEAKS.covers, face_down=True) == gg.TRIPEAKS
    assert gg.GOLF.columns[0] == (1, 8, 15, 22, 29)
    layouts = [gg.deal(1, layout=name).layout for name in ("7x5", "4,4", *FAMILY)]
    assert [(each.title, each.unit) for each in layouts] == [
        ("Golf", "column"),
        ("2x4", "column"),
        ("TriPeaks", "place"),
        ("Black Hole", "fan"),
        ("All in a Row", "column"),
    ]


def test_a_cover_graph_lies_in_its_shape():
    assert [site.row for site in PYRAMID.sites.values()] == [0, 1, 1, 2, 2, 2]
    assert [site.lane for site in PYRAMID.sites.values()] == [1, 0.5, 1.5, 0, 1, 2]


@given(any_layouts())
def test_no_two_cards_share_a_site_and_covers_lie_in_front(layout):
    sites = layout.sites
    for one, other in combinations(sites.values(), 2):
        assert one[1:] != other[1:] or abs(one.lane - other.lane) > 0.999
    assert all(sites[p].row < sites[q].row for p, above in layout.covers.items() for q in above)


@posix_only("fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_while_another_thread_plays_does_not_hang():
    import signal

    stop = threading.Event()

    def play():
        while not stop.is_set():
            assert gg.deal(2).play("3").view.layout.sites

    thread = threading.Thread(target=play)
    thread.start()
    try:
        for _ in range(20):
            if not (child := os.fork()):
                signal.alarm(20)
                os._exit(gg.deal(2).play("3").view.cards_left)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 34
    finally:
        stop.set()
        thread.join()
