"""Other platforms' Pythons, from conda-forge, and the programs that they need."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

_NOT_FOR_TESTS = ("cython-lint", "import-linter", "mypy", "playwright", "ruff", "types-")


def project() -> Any:
    return tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]


def test_tools() -> list[str]:
    dev = project()["optional-dependencies"]["dev"]
    return [tool for tool in dev if not tool.startswith(_NOT_FOR_TESTS)]


def require(program: str, advice: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is needed: {advice}")


def conda_python(cache: Path, platform: str, package: str = "python=3.11") -> Path:
    """The folder of `package` for conda's `platform`, which is installed once."""
    prefix = cache.resolve() / "pythons" / f"{platform}-{package.replace('=', '-')}"
    done = prefix / "done"
    if not done.exists():
        micromamba = require("micromamba", "it installs other platforms' Pythons from conda-forge")
        print(f"Installing {package} for {platform}", flush=True)
        shutil.rmtree(prefix, ignore_errors=True)
        command = [micromamba, "create", "--quiet", "--yes", "--prefix", str(prefix)]
        command += ["--platform", platform, "--override-channels", "--channel", "conda-forge"]
        subprocess.run([*command, package], check=True, stdout=subprocess.DEVNULL)
        done.touch()
    return prefix
