import datetime
import threading
from concurrent.futures import CancelledError

import pytest
from helpers import needs_memory_cap, run, run_python

import garden_golf as gg
from garden_golf._support import checks
from garden_golf._support.workers import Workers

WORK = {
    "survey": lambda jobs: gg.survey(range(1, 100), jobs=jobs),
    "find_deals": lambda jobs: list(gg.find_deals(range(1, 100), clearable=True, jobs=jobs)),
    "build_course": lambda jobs: gg.build_course("Two", holes=2, jobs=jobs),
    "course_from": lambda jobs: gg.course_from("Three", [1, 2, 3], jobs=jobs),
}


@pytest.fixture
def allow_threads(monkeypatch):
    """Lets only so many more threads start. Returns the list of those that try."""
    start = threading.Thread.start

    def allow(most):
        tried = []

        def limited(thread):
            tried.append(thread)
            if len(tried) > most:
                raise RuntimeError("can't start new thread")
            start(thread)

        monkeypatch.setattr(threading.Thread, "start", limited)
        return tried

    return allow


@pytest.mark.parametrize("name", WORK)
def test_one_job_needs_no_thread_and_many_make_do_with_few(name, allow_threads):
    tried = allow_threads(0)
    expected = WORK[name](1)
    assert not tried
    for most in (0, 2):
        tried = allow_threads(most)
        assert WORK[name](8) == expected
        assert len(tried) > most


def test_the_daily_on_one_core_starts_no_thread(allow_threads, monkeypatch):
    monkeypatch.setattr(checks, "usable_cores", lambda: 1)
    tried = allow_threads(0)
    assert len(gg.daily_course(datetime.date(2030, 1, 1)).holes) == 9
    assert not tried


def test_the_progress_bar_starts_no_thread(allow_threads, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    tried = allow_threads(0)
    assert "Surveying" in run("survey", "--deals", "1-50", "--jobs", 1).stderr
    assert not tried


def test_with_one_job_a_call_waits_until_its_result_is_wanted():
    made = []
    with Workers(1) as workers:
        results = workers.map(made.append, range(5))
        next(results)
    assert made == [0]
    with pytest.raises(CancelledError):
        next(results)


def test_calls_run_side_by_side():
    meeting = threading.Barrier(3, timeout=60)
    with Workers(3) as workers:
        assert sorted(workers.map(lambda _: meeting.wait(), range(3))) == [0, 1, 2]


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("kind", [ValueError, MemoryError])
def test_an_error_reaches_the_caller(jobs, kind):
    def fail(_):
        raise kind

    with Workers(jobs) as workers, pytest.raises(kind):
        list(workers.map(fail, range(9)))


def test_a_thread_that_runs_out_of_memory_hands_its_call_back():
    caller = threading.current_thread()

    def double(number):
        if threading.current_thread() is not caller:
            raise MemoryError
        return 2 * number

    with Workers(4) as workers:
        assert list(workers.map(double, range(20))) == list(range(0, 40, 2))


def test_an_abandoned_search_lets_python_exit():
    code = "import garden_golf as gg; found = gg.find_deals(range(1, 10**9), best=0, jobs=2)\n"
    result = run_python(code + "print(next(found))")
    assert (result.stdout, result.stderr, result.returncode) == ("2\n", "", 0)


@needs_memory_cap
@pytest.mark.parametrize("megabytes", [100, 600, 2000])
def test_a_thousand_jobs_under_a_memory_cap(megabytes):
    result = run_python(
        "import resource, psutil, garden_golf as gg\n"
        f"room = psutil.Process().memory_info().vms + {megabytes} * 10**6\n"
        "resource.setrlimit(resource.RLIMIT_AS, (room, room))\n"
        "print(gg.survey(range(1, 1001), jobs=1024).cleared)"
    )
    assert (result.stdout, result.stderr) == ("262\n", "")
