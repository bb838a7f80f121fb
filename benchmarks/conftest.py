"""The benchmarks check answers and print figures. None fails for being slow."""

import compileall
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import pytest

import garden_golf

FIGURES = pytest.StashKey[list]()


def pytest_addoption(parser):
    parser.addoption("--peer", type=Path, help="Black Hole Solver's multi-bhs-solver")
    parser.addoption("--baseline", type=Path, help="the Python of another installed release")
    parser.addoption("--sure-peer", type=Path, help="another maker of sure holes")


def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.timeout(0))


def pytest_terminal_summary(terminalreporter, config):
    terminalreporter.section("figures")
    for name, words in config.stash.get(FIGURES, []):
        terminalreporter.line(f"{name}: {words}")


@pytest.fixture(autouse=True, scope="session")
def bytecode():
    """An installed copy has it, as Textual does. A checkout may not."""
    compileall.compile_dir(Path(garden_golf.__file__).parent, quiet=1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GARDEN_GOLF_HOME", str(tmp_path))
    monkeypatch.delenv("GARDEN_GOLF_PORTABLE", raising=False)


@pytest.fixture
def peer(request):
    return request.config.getoption("peer") or pytest.skip("needs --peer=PATH")


@pytest.fixture
def baseline(request):
    """The interpreter of the release to race against; see `measuring.cpu_seconds_in`."""
    python = request.config.getoption("baseline") or pytest.skip("needs --baseline=PYTHON")
    return python.absolute()  # Resolving the link would leave its virtual environment.


@pytest.fixture
def report(request, benchmark):
    def add(words):
        benchmark.extra_info["figure"] = str(words)
        name = request.node.name.removeprefix("test_").replace("_", " ")
        request.config.stash.setdefault(FIGURES, []).append((name, words))

    return add


@dataclass
class Race:
    ours: list[float]
    theirs: list[float]

    @property
    def seconds(self):
        return median(self.ours)

    def __str__(self):
        """Their time over ours."""
        ratios = [theirs / ours for ours, theirs in zip(self.ours, self.theirs, strict=True)]
        return f"{median(ratios):,.2f}x (rounds {min(ratios):,.2f} to {max(ratios):,.2f})"


@pytest.fixture
def race(benchmark):
    """Runs two functions by turns, so that a noisy machine slows both. Each returns its seconds."""

    def run(ours, theirs, rounds):
        result = Race([], [])
        benchmark.pedantic(
            lambda: result.ours.append(ours()),
            setup=lambda: result.theirs.append(theirs()),
            rounds=rounds,
        )
        return result

    return run


@pytest.fixture
def each(benchmark):
    """Calls a function on every input, a round for each, and returns what it returned."""

    def run(function, inputs):
        inputs, results = list(inputs), []
        waiting = iter(inputs)
        benchmark.pedantic(lambda: results.append(function(next(waiting))), rounds=len(inputs))
        return results

    return run
