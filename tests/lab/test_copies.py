"""A player gets one result on any number of jobs, or is told why not."""

import itertools
import multiprocessing
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import COMMAND

import garden_golf as gg
from garden_golf._lab import copies

DEALS = range(1, 121)

# There is no warning if one copy happens to get all the deals.
may_warn = pytest.mark.filterwarnings("ignore:.*on one job")


def choosing(pick):
    return lambda view: view.legal_moves()[int(pick(len(view.legal_moves())))]


def scores(player, jobs, deals=DEALS, **options):
    return gg.survey(deals, player=player, jobs=jobs, **options).table()["score"]


@pytest.fixture
def few_first_deals(monkeypatch):
    monkeypatch.setattr(copies, "_FIRST_SECONDS", 0)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("pick", [lambda n: random.randrange(n), lambda n: np.random.randint(n)])
def test_the_shared_generators_are_seeded_for_each_deal_and_put_back(pick):
    random.seed(5)
    np.random.seed(5)
    expected = scores(choosing(pick), 1)
    assert scores(choosing(pick), 2) == expected
    assert scores(choosing(pick), 1, DEALS[50:]) == expected[50:]
    assert random.random() == random.Random(5).random()
    assert np.random.rand() == np.random.RandomState(5).rand()


@pytest.mark.filterwarnings("error")
def test_a_deal_that_is_listed_again_gets_new_luck():
    player = choosing(lambda n: random.randrange(n))
    found = scores(player, 1, [7] * 30)
    assert len(set(found)) > 3
    assert scores(player, 2, [7] * 30) == found


@pytest.mark.parametrize(
    "pick",
    [
        random.Random(1).randrange,
        np.random.default_rng(1).integers,
        np.random.RandomState(1).randint,
    ],
)
@may_warn
def test_its_own_generator_gives_one_result_every_time(pick):
    player = choosing(pick)
    expected = scores(player, 1)
    assert scores(player, 1) == expected
    assert scores(player, 2) == expected


def test_a_generator_is_found_among_a_notebooks_many_things():
    cells = {f"data{n}": [[] for _ in range(900)] for n in range(9)}
    exec("def pick(n): return [kit[0][0].randrange(n) for _ in 'x'][0]", cells)
    cells["kit"] = [[random.Random(1)]]
    player = choosing(cells["pick"])
    assert scores(player, 1) == scores(player, 1)


@may_warn
def test_a_generator_that_seldom_matters_is_noticed(few_first_deals):
    kit = SimpleNamespace(rng=random.Random(1))
    player = choosing(lambda n: -(kit.rng.random() < 0.0005))
    assert scores(player, 2, range(1, 2001)) == scores(player, 1, range(1, 2001))


@may_warn
def test_a_memory_gives_the_result_of_one_job():
    def counting():
        calls = []
        return choosing(lambda n: calls.append(n) or len(calls) % n)

    assert scores(counting(), 2) == scores(counting(), 1)


def test_a_memory_that_shows_late_is_refused(few_first_deals):
    calls = SimpleNamespace(count=0)

    def tiring(choices):
        calls.count += 1
        return -(calls.count > 100_000)

    with pytest.raises(gg.ArgumentError, match="survey it on one job"):
        scores(choosing(tiring), 2, range(1, 100_000))


@pytest.mark.filterwarnings("error")
def test_a_cache_is_no_memory(few_first_deals):
    cache = {}
    player = choosing(lambda n: cache.setdefault(n, n // 2))
    assert scores(player, 2) == scores(player, 1)


def test_an_executor_is_refused_a_player_with_a_memory():
    turns = itertools.count()
    with ThreadPoolExecutor(2) as pool, pytest.raises(gg.ArgumentError, match="on one job"):
        scores(choosing(lambda n: next(turns) % n), 2, executor=pool)


def test_a_daemon_plays_on_one_job(monkeypatch):
    """As a worker of `multiprocessing.Pool` is, which may start no process."""
    player = choosing(lambda n: 0)
    monkeypatch.setitem(multiprocessing.current_process()._config, "daemon", True)
    assert scores(player, 2) == scores(player, 1)


def test_a_setting_that_the_copies_miss_still_counts(monkeypatch):
    Path("tuned.py").write_text("INDEX = 0\ndef play(view): return view.legal_moves()[INDEX]")
    monkeypatch.syspath_prepend(Path.cwd())
    import tuned

    tuned.INDEX = -1
    with pytest.warns(UserWarning, match="on one job"):
        assert scores(tuned.play, 2) == scores(choosing(lambda n: -1), 1)
    del sys.modules["tuned"]


@pytest.mark.parametrize(
    "source",
    [
        "import random\nrng = random.Random(1)\ndef play(v): return rng.choice(v.legal_moves())",
        "def play(v):\n import numpy\n return str(numpy.random.choice(v.legal_moves()))",
    ],
)
def test_the_command_gives_one_mean(source):
    Path("mine.py").write_text(source)
    command = [*COMMAND, "survey", "--deals", "1-60", "--player", "mine:play", "--json", "--jobs"]
    assert len({subprocess.check_output([*command, jobs]) for jobs in "12"}) == 1
