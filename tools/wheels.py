"""Builds and audits the sdist and a stable-ABI wheel for each platform. Run it on Linux."""

import argparse
import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from audit import faults
from environments import conda_python

STABLE_ABI, PYTHON_TAG = "-DPy_LIMITED_API=0x030B0000", "cp311-abi3"
SETUP = runpy.run_path("setup.py")


@dataclass(frozen=True)
class Target:
    tag: str
    system: str  # as in sys.platform
    zig: str
    conda: str  # whose headers it is compiled with


TARGETS = {
    "linux": Target("manylinux_2_17_x86_64", "linux", "x86_64-linux-gnu.2.17", "linux-64"),
    "linux-arm": Target(
        "manylinux_2_17_aarch64", "linux", "aarch64-linux-gnu.2.17", "linux-aarch64"
    ),
    "musl": Target("musllinux_1_2_x86_64", "linux", "x86_64-linux-musl", "linux-64"),
    "musl-arm": Target("musllinux_1_2_aarch64", "linux", "aarch64-linux-musl", "linux-aarch64"),
    "windows": Target("win_amd64", "win32", "x86_64-windows-gnu", "win-64"),
    "macos": Target("macosx_10_13_x86_64", "darwin", "x86_64-macos.10.13", "osx-64"),
    "macos-arm": Target("macosx_11_0_arm64", "darwin", "aarch64-macos.11.0", "osx-arm64"),
}


def build_wheels(names: list[str], cache: Path, dist: Path) -> tuple[Path, dict[str, Path]]:
    """The sdist, and the wheel for each name."""
    targets = [TARGETS[name] for name in names]
    pythons = [conda_python(cache, target.conda) for target in targets]
    dist.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as work, ThreadPoolExecutor(os.cpu_count()) as pool:
        packing = pool.submit(_build_without_core, Path(work), dist)
        source = SETUP["translate"]("build/plain")
        sdist, bare = packing.result()

        def build(target: Target, python: Path) -> Path:
            tree = Path(work, target.tag)
            with zipfile.ZipFile(bare) as archive:
                archive.extractall(tree)
            core = _compile(source, target, python, tree / "garden_golf")
            wheel = _pack(tree, target.tag)
            if found := faults(wheel, core, target.tag):
                sys.exit("\n".join([f"{wheel.name} fails its audit:", *found]))
            print(f"Built and audited {dist / wheel.name}", flush=True)
            return Path(shutil.copy(wheel, dist))

        return sdist, dict(zip(names, pool.map(build, targets, pythons), strict=True))


def _build_without_core(work: Path, dist: Path) -> tuple[Path, Path]:
    """The sdist, and a wheel made from it, so that nothing stale in the checkout gets in."""
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", str(work)]
    environment = os.environ | {"GARDEN_GOLF_NO_CORE": "1"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    return Path(shutil.copy(next(work.glob("*.tar.gz")), dist)), next(work.glob("*.whl"))


def _compile(source: str, target: Target, python: Path, package: Path) -> Path:
    options = ["-target", target.zig, STABLE_ABI]
    if target.system == "win32":
        core, headers = package / "_core.pyd", python / "include"
        options.append(str(python / "libs/python3.lib"))
    else:
        core, headers = package / "_core.abi3.so", python / "include/python3.11"
    SETUP["compile_with_zig"](source, core, target.system, headers, options)
    if target.zig.endswith("-musl"):  # The musllinux policy knows the C library by Alpine's name.
        name = f"libc.musl-{target.zig.split('-')[0]}.so.1"
        patchelf = Path(sys.executable).with_name("patchelf")
        subprocess.run([patchelf, "--replace-needed", "libc.so", name, core], check=True)
    return core


def _pack(tree: Path, tag: str) -> Path:
    (label,) = tree.glob("*.dist-info/WHEEL")
    text = re.sub("(?m)^Tag: .*", f"Tag: {PYTHON_TAG}-{tag}", label.read_text())
    label.write_text(text.replace("Root-Is-Purelib: true", "Root-Is-Purelib: false"))
    command = [sys.executable, "-m", "wheel", "pack", "--dest-dir", str(tree.parent), str(tree)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return next(tree.parent.glob(f"*-{tag}.whl"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=Path("build/platforms"))
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=list(TARGETS))
    arguments = parser.parse_args()
    build_wheels(arguments.only, arguments.cache, Path("dist"))


if __name__ == "__main__":
    main()
