import signal

import pytest
from hypothesis import HealthCheck, settings

import garden_golf as gg
from garden_golf._model.position import replay

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the children that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real home folder, or the caller's terminal settings."""
    monkeypatch.setenv("GARDEN_GOLF_HOME", str(tmp_path / "progress"))
    for name in ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("XDG_DATA_HOME", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "GARDEN_GOLF_PORTABLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "progress"


@pytest.fixture(params=["native", "portable"])
def vector_path(request, monkeypatch):
    if request.param == "portable":
        monkeypatch.setenv("GARDEN_GOLF_PORTABLE", "1")


@pytest.fixture
def golfer(home):
    """One that saves where the commands look."""
    with gg.Golfer(home) as opened:
        yield opened


@pytest.fixture
def quick_caddie(monkeypatch):
    """Rates each line by a rule that costs nothing: a draw past a card that fits loses a stroke.

    For tests of what is rated and when, rather than of what it is worth.
    """

    def values_along(start, line, **_):
        trail = replay(start, line)[:-1]
        return [
            ({move: float(move == "d") for move in position.legal_moves()}, False)
            for position in trail
        ]

    monkeypatch.setattr("garden_golf._game.rating.values_along", values_along)
    monkeypatch.setattr("garden_golf._game.rating.AVERAGE_STAKES", {})
