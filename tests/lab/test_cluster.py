"""Real Dask schedulers and workers, on loopback."""

import json
import logging
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest
from clusters import Dask
from helpers import COMMAND, posix_only, run
from surveying import has_rows, rows, wait_for

import garden_golf as gg
from garden_golf._lab.batches import batch_size
from garden_golf._lab.cluster import Cluster


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with Dask(tmp_path_factory.mktemp("dask")) as started:
        started.scheduler()
        started.worker()
        yield started


@pytest.fixture(scope="module")
def client(dask):
    from distributed import Client

    with Client(dask.address, timeout=90, set_as_default=False) as connected:
        connected.wait_for_workers(1, timeout=90)
        yield connected


def test_a_players_file_need_not_be_on_the_workers(client):
    Path("travels.py").write_text("def play(view): return view.legal_moves()[0]\nfail = len")
    command = ["survey", "--deals", "1-300", "--json", "--player", "travels:play"]
    there = run(*command, "--scheduler", client.scheduler.address)
    assert json.loads(there.stdout) == json.loads(run(*command, "--jobs", 1).stdout)
    with pytest.raises(gg.IllegalMoveError, match="deal 5"):
        gg.survey([5], player=lambda view: "9", executor=client.scheduler.address)


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("sys.modules.update({n: None for n in kept if 'garden_golf' in n})", "cannot import"),
        ("garden_golf.__version__ = '0.9'", "has Garden Golf `0.9`"),
    ],
)
def test_an_unfit_worker_is_named(client, change, cause, late):
    def on_worker(code):
        client.run(exec, f"import sys; vars(sys).setdefault('kept', {{}}); {code}", {})

    def spoil(share=1):
        if share and not spoilt:
            spoilt.append(
                on_worker(f"import garden_golf; kept = sys.kept = {{**sys.modules}}; {change}")
            )

    spoilt = []
    try:
        if not late:
            spoil()
        with pytest.raises(OSError, match=f"the worker at `tcp://127.0.0.1.*{cause}"):
            gg.survey(range(1, 10**6), executor=client.scheduler.address, progress=spoil)
    finally:
        restore = f"sys.modules['garden_golf'].__version__ = {gg.__version__!r}"
        on_worker(f"sys.modules.update(sys.kept); {restore}")


def test_a_players_code_goes_only_to_its_own_python(client, monkeypatch):
    monkeypatch.setattr("garden_golf._lab.remote.python", lambda: "3.99")
    address = client.scheduler.address
    assert gg.survey([1], player=gg.club_player, executor=address).deals == 1
    for is_checked in (True, False):  # A worker that joins late is not asked beforehand.
        with pytest.raises(OSError, match=r"`tcp.* has Python 3" if is_checked else "on Python 3"):
            gg.survey([1], player=lambda view: "d", executor=address)
        monkeypatch.setattr(Cluster, "_check_workers", lambda _: None)


def test_perfect_play_keeps_to_a_workers_memory_limit(client):
    def limit(size):
        client.run(exec, f"import distributed as d; [*d.Worker._instances][0].{size}", {})

    limit("memory_manager.memory_pause_fraction = False")
    limit("memory_manager.memory_limit = 50_000_000")
    try:
        with pytest.raises(gg.LimitError, match=r"deal 7: .*`tcp.*memory limit is 50 MB"):
            gg.survey([7], player="perfect", executor=client.scheduler.address)
    finally:
        limit("memory_manager.memory_limit = 2**40")


def test_an_address_that_needs_certificates_says_so():
    result = run("survey", "--deals", "1", "--scheduler", "tls://127.0.0.1:1")
    assert (result.exit_code, "needs certificates" in result.stderr) == (1, True)


@posix_only("stops a process")
def test_a_silent_worker_is_named_and_passed_over(dask, client, monkeypatch):
    monkeypatch.setattr("garden_golf._lab.cluster._SILENT_SECONDS", 2)
    others = {*client.nthreads()}
    silent = dask.worker()
    client.wait_for_workers(2, timeout=90)
    (name,) = client.nthreads().keys() - others
    silent.send_signal(signal.SIGSTOP)
    try:
        with pytest.warns(UserWarning, match="does not answer") as said:
            assert gg.survey(range(1, 99), executor=dask.address) == gg.survey(range(1, 99))
        assert any(name in str(each.message) for each in said)
    finally:
        silent.kill()
        wait_for(lambda: name not in client.nthreads())


def test_dask_logs_no_broken_connection_during_a_survey(client, monkeypatch):
    log, shown = logging.getLogger("distributed.batched"), []
    monkeypatch.setattr(log, "callHandlers", lambda record: shown.append(record.msg))

    def fail(share):
        if share:
            log.error("during")

    gg.survey([1], executor=client.scheduler.address, progress=fail)
    log.error("after")
    assert "during" not in shown
    assert "after" in shown


def test_a_survey_waits_for_workers_outlives_one_and_ends_with_its_scheduler(tmp_path):
    with Dask(tmp_path) as dask, Path("said").open("w") as said:
        scheduler = dask.scheduler()
        options = ["--deals", "1-9999999", "--out", "out.csv", "--scheduler", dask.address]
        survey = dask.start([*COMMAND, "survey", *options], stderr=said)
        wait_for(lambda: "waiting for a worker" in Path("said").read_text())
        worker = dask.worker()
        wait_for(has_rows)
        worker.kill()
        wait_for(lambda: Path("said").read_text().count("waiting for a worker") == 2)
        size = Path("out.csv").stat().st_size
        dask.worker()
        wait_for(lambda: has_rows(size))
        scheduler.kill()
        assert survey.wait(90) == 1
    assert "Error: lost the connection to the Dask scheduler" in Path("said").read_text()
    assert "Traceback" not in Path("said").read_text()
    deals = range(1, len(rows()) + 100)
    assert gg.survey(deals, out="out.csv") == gg.survey(deals)


def test_batches_grow_to_their_time_and_shrink_at_the_end():
    crew = SimpleNamespace(batch_seconds=Cluster.batch_seconds, size=1000)
    sizes = [
        batch_size(crew, done, done / 10_000, left)
        for done, left in [(0, 10**9), (10, 10**9), (10**6, 10**9), (10**6, 10**8), (10**6, 70)]
    ]
    assert sizes == [1, 80, 100_000, 50_000, 70]
