"""Python's side of the static site, with a dict for the browser's storage."""

import json
import os
import runpy
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from helpers import ROOT

import garden_golf as gg
from garden_golf import _core
from garden_golf._web.worker import Worker, call

LINE = gg.solve(gg.deal(4)).moves


class Tab:
    """It does as golfer.js and storage.js do."""

    def __init__(self, storage):
        self.worker, self.storage, self.seen = Worker(), storage, {}
        self.is_full, self.is_kept, self.screen = False, True, {}

    def send(self, message=None, task=0, data=b"", is_wiped=False):
        news = [body for key, body in self.storage.items() if self.seen.get(key) != body]
        request = {"news": news, "is_kept": self.is_kept, "is_wiped": is_wiped, "task": task}
        answer, self.job = self.worker.answer(request | {"message": message}, data)
        self.is_kept = not self.is_full
        if self.is_kept:
            self.storage.update(answer["unsaved"])
            self.seen = dict(self.storage)
        self.screen = answer["reply"] or self.screen
        return json.loads(json.dumps(answer))

    def ask(self, kind, route="play", data=b"", **fields):
        return self.send({"ask": kind, "visit": "", "route": route} | fields, data=data)

    def act(self, verb, value="", **more):
        return self.ask("act", turn=self.screen["turn"], verb=verb, value=value, **more)

    def play(self, route, moves):
        self.ask("open", route)
        for move in moves:
            self.act("move", move)

    def golfer(self):
        self.ask("open", "transfer")
        golfer = gg.Golfer()
        golfer.import_record(self.act("export")["reply"]["keepsake"]["text"])
        return golfer


def lines_in(storage):
    with Tab(storage).golfer() as golfer:
        return {golfer.card(each.id).hole.moves for each in golfer.rounds()}


def test_every_move_is_kept_and_a_new_tab_finishes_the_hole():
    first = Tab(storage := {})
    first.play("deal/4", LINE[:5])
    assert lines_in(storage) == {LINE[:5]}
    assert first.ask("look")["unsaved"] == []
    Tab(storage).play("play", LINE[5:])
    assert lines_in(storage) == {LINE}
    assert first.ask("look")["unsaved"] == []  # What it has only been told is not saved again.
    assert first.screen["body"]["banner"]


def test_what_a_full_storage_refused_is_merged_with_another_tabs_play_later():
    one, other = Tab(storage := {}), Tab(storage)
    one.play("deal/4", LINE[:1])
    one.is_full = True
    one.play("play", LINE[1:4])
    assert one.screen["detail"].startswith("NOT SAVED")
    other.play("play", ["d", "d", "d", "d"])
    assert lines_in(storage) == {(LINE[0], "d", "d", "d", "d")}
    one.is_full = False
    one.send()
    assert lines_in(storage) == {LINE[:4], (LINE[0], "d", "d", "d", "d")}
    assert "NOT SAVED" not in one.ask("look")["reply"]["detail"]


def test_an_open_tab_restores_a_wiped_storage():
    tab = Tab(storage := {})
    tab.play("deal/4", LINE[:2])
    storage.clear()
    tab.send(is_wiped=True)
    assert lines_in(storage) == {LINE[:2]}


def test_a_damaged_entry_is_told_of_and_spares_the_rest():
    Tab(storage := {}).play("deal/4", LINE[:2])
    storage["bad"] = '{"id": "bad", "holes": 3}'
    assert "Entries lost: 1." in Tab(storage).ask("open")["reply"]["said"][0]
    assert lines_in(storage) == {LINE[:2]}


def test_a_desktop_record_is_imported_and_kept(golfer):
    golfer.start(deal=4)
    golfer.play(LINE[0])
    tab = Tab(storage := {})
    tab.ask("open", "transfer")
    tab.act("import", "record.jsonl", data=golfer.export_record())
    assert lines_in(storage) == {LINE[:1]}


@pytest.fixture
def hinting():
    tab = Tab({})
    tab.play("deal/4", LINE[:30])
    tab.act("hint")
    answer = tab.ask("work")
    assert (answer["reply"], answer["wanted"]) == (None, [answer["task"]])
    return tab, answer["task"]


def test_a_job_is_done_elsewhere(hinting):
    tab, task = hinting
    answer = tab.send(task=task, data=call(b"", tab.job)[1])
    assert answer["wanted"] == []
    with tab.golfer() as golfer:
        assert golfer.resume().hole.helped


def test_a_move_drops_the_job(hinting):
    tab, task = hinting
    assert tab.act("move", LINE[30])["wanted"] == []
    assert not tab.send(task=task)["reply"]["is_refusal"]
    with tab.golfer() as golfer:
        assert not golfer.resume().hole.helped


def test_leaving_the_screen_drops_the_job():
    tab = Tab({})
    tab.ask("open", "deal/4", visit="first")
    tab.act("hint", visit="first")
    assert tab.ask("work", visit="first")["wanted"]
    assert tab.ask("open", "home", visit="second", left="first")["wanted"] == []


def test_a_worker_that_dies_is_told_of(hinting):
    tab, task = hinting
    assert "not enough memory" in tab.send(task=task)["reply"]["said"][0]


def test_a_finished_hole_is_rated_while_nothing_else_is_wanted(quick_caddie):
    tab = Tab(storage := {})
    tab.play("deal/4", LINE[:1])
    assert not tab.send(task=-1)["may_rate"]
    tab.play("play", LINE[1:])
    assert tab.send()["may_rate"]
    assert tab.send(task=-1)["task"] == tab.send(task=-1)["task"] == -1  # The first was dropped.
    assert not tab.send(task=-1, data=call(b"", tab.job)[1])["may_rate"]
    later = Tab(storage)
    assert later.send()["may_rate"]
    assert not later.send(task=-1)["task"]


def test_the_page_follows_a_round_that_another_tab_begins():
    one, other = Tab(storage := {}), Tab(storage)
    one.play("deal/4", LINE[:1])
    other.play("deal/5", "d")
    assert one.ask("look")["reply"]["title"] == "Deal 5"


ON_THE_SITE = """
import sys
from _frozen_importlib_external import spec_from_file_location
library, compiled, core = sys.argv[1:]
lacking = "_bz2 _decimal _hashlib _lzma _queue _socket _ssl _uuid fcntl mmap resource select"
sys.modules.update(dict.fromkeys(lacking.split()))
sys.path[:] = library, compiled
class Core:
    def find_spec(name, *_):
        return spec_from_file_location(name, core) if name == "garden_golf._core" else None
sys.meta_path.append(Core)
import json
from garden_golf._web.worker import call

def send(message=None, task=0, data=b""):
    request = {"message": message, "task": task, "news": [], "is_kept": True, "is_wiped": False}
    text, job = call(json.dumps(request).encode(), data)
    answer = json.loads(text)
    return send(None, answer["task"], call(b"", job)[1]) if job else answer["reply"]

def ask(kind, route, data=b"", **fields):
    return send({"ask": kind, "visit": "", "route": route} | fields, data=data)

for route in ("home", "map/1", "record", "guide", "deal/4", "sure/1"):
    turn = ask("open", route)["turn"]
ask("act", "play", turn=turn, verb="hint")
print(ask("work", "play")["said"][0])
ask("open", "quick")
board = sys.stdin.buffer.read()
print(ask("act", "quick", board, turn="", verb="board", value="mine")["go"]["route"])
"""


@pytest.mark.skipif(sys.version_info[:2] != (3, 11) or os.name != "posix", reason="not the site's")
def test_the_sites_library_is_enough_without_what_a_browser_lacks(tmp_path):
    library = runpy.run_path(ROOT / "tools" / "site" / "library.py")["library"]
    standard = Path(sysconfig.get_path("stdlib"))
    (file := tmp_path / "library.zip").write_bytes(library(standard))
    command = [sys.executable, "-ISWignore", "-c", ON_THE_SITE]
    said = subprocess.check_output(
        [*command, file, standard / "lib-dynload", _core.__file__],
        input=str(gg.deal(4)).encode("utf-16"),
    )
    assert said.startswith(b"The caddie suggests")
    assert said.endswith(b"play\n")
