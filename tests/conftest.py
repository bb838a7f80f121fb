import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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
