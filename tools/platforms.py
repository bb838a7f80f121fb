"""Installs Garden Golf on other platforms and runs the tests there. Run it on x86-64 Linux."""

import argparse
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from environments import conda_python, require, test_tools
from wheels import build_wheels

_ARM_LIBRARIES = Path("/usr/aarch64-linux-gnu")
_RUN_SECONDS = 3 * 3600
# Windows' clock ticks 64 times a second. Dask waits to see it stand still, and Wine's never does.
_COARSE_CLOCK = "import time\ntime.time = lambda: time.time_ns() // 15_625_000 / 64\n"


@dataclass(frozen=True)
class Platform:
    python: list[str]
    install_options: list[str]  # for uv
    wheel: str | None  # a name in wheels.TARGETS, or None to build from the sdist
    environment: dict[str, str] = field(default_factory=dict)
    clean_up: list[str] = field(default_factory=list)


def _windows(cache: Path) -> Platform:
    advice = "on Debian, install wine and wine64"
    wine, server = require("wine", advice), require("wineserver", advice)
    prefix = conda_python(cache, "win-64")
    environment = {
        "WINEPREFIX": str(cache / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",  # Or Wine offers to download them.
        "WINEPATH": f"Z:{prefix}/Library/bin",
    }
    if not (cache / "wine").exists():  # Wine 8 would play Windows 7 otherwise.
        subprocess.run([wine, "winecfg", "-v", "win10"], env=os.environ | environment, check=True)
    packages = prefix / "Lib/site-packages"
    (packages / "sitecustomize.py").write_text(_COARSE_CLOCK)
    # NumPy 2 calls crealf, which Wine 8 lacks.
    options = [*_foreign(packages, "x86_64-pc-windows-msvc"), "numpy<2"]
    python = [wine, str(prefix / "python.exe")]
    return Platform(python, options, "windows", environment, clean_up=[server, "--kill"])


def _arm(cache: Path) -> Platform:
    advice = "on Debian, install qemu-user and libc6-arm64-cross"
    qemu = require("qemu-aarch64", advice)
    if not (_ARM_LIBRARIES / "lib/libc.so.6").exists():
        sys.exit(f"Arm's C library is needed: {advice}")
    prefix = conda_python(cache, "linux-aarch64")
    # Python takes this script for itself, so the tests' child processes are emulated too.
    script = prefix / "bin/emulated-python"
    command = shlex.join([qemu, "-0", str(script), str(prefix / "bin/python3.11")])
    script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    script.chmod(0o755)
    options = _foreign(prefix / "lib/python3.11/site-packages", "aarch64-manylinux_2_28")
    return Platform([str(script)], options, "linux-arm", {"QEMU_LD_PREFIX": str(_ARM_LIBRARIES)})


def _native(package: str, wheel: str | None) -> Callable[[Path], Platform]:
    def set_up(cache: Path) -> Platform:
        python = str(conda_python(cache, "linux-64", package) / "bin/python")
        return Platform([python], ["--python", python], wheel)

    return set_up


def _foreign(packages: Path, platform: str) -> list[str]:
    options = ["--python", sys.executable, "--target", str(packages)]
    return [*options, "--python-platform", platform, "--python-version", "3.11"]


PLATFORMS = {
    "python-3.14": _native("python=3.14", "linux"),
    "free-threaded": _native("python-freethreading=3.14", None),
    "windows": _windows,
    "arm": _arm,
}


def _install(platform: Platform, package: Path) -> None:
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--system-certs"]
    command += [
        *platform.install_options,
        "--reinstall-package",
        "garden-golf",
        f"{package}[dask,gym,web]",
    ]
    subprocess.run([*command, *test_tools()], check=True)


def _tests_pass(platform: Platform, arguments: list[str], reference: Path, log: Path) -> bool:
    command = [*platform.python, "-m", "pytest", "-q", "-ra", "-p", "no:cacheprovider"]
    command += ["-n", str(len(os.sched_getaffinity(0))), *arguments]
    environment = os.environ | platform.environment | {"GARDEN_GOLF_FINGERPRINT": str(reference)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Emulated, compiling takes 10 s a process.
    # Under Wine, Python cannot start with a plain file as its output.
    with (
        log.open("wb") as file,
        subprocess.Popen("cat", stdin=subprocess.PIPE, stdout=file) as copier,
        subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=copier.stdin,
            stderr=copier.stdin,
            start_new_session=True,
        ) as tests,
    ):
        try:
            return tests.wait(_RUN_SECONDS) == 0
        except subprocess.TimeoutExpired:
            return False
        finally:
            # A test that timed out may have left children.
            with suppress(ProcessLookupError):
                os.killpg(tests.pid, signal.SIGKILL)
            if platform.clean_up:
                subprocess.run(platform.clean_up, env=environment, check=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=Path("build/platforms"))
    parser.add_argument("--only", nargs="+", choices=PLATFORMS, default=list(PLATFORMS))
    parser.add_argument("--fingerprint", type=Path, required=True, help="see tests/fingerprint.py")
    parser.add_argument("pytest", nargs="*", help="arguments for pytest, after --")
    arguments = parser.parse_args()
    cache = arguments.cache.resolve()
    platforms = {name: PLATFORMS[name](cache) for name in arguments.only}
    needed = sorted({platform.wheel for platform in platforms.values() if platform.wheel})
    sdist, wheels = build_wheels(needed, cache, Path("dist"))
    failed = []
    for name, platform in platforms.items():
        log = cache / f"{name}.log"
        print(f"Testing {name}; the log is {log}", flush=True)
        _install(platform, wheels[platform.wheel] if platform.wheel else sdist)
        if not _tests_pass(platform, arguments.pytest, arguments.fingerprint.resolve(), log):
            failed.append(name)
        lines = log.read_text("utf-8", "replace").splitlines()
        failures = [line for line in lines if line.startswith(("FAILED", "ERROR"))]
        print(*failures, *lines[-1:], sep="\n", flush=True)
    if failed:
        sys.exit(f"The tests failed on: {', '.join(failed)}")


if __name__ == "__main__":
    main()
