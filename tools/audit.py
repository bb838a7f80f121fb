"""Checks that a wheel asks no more of a system than its name says."""

import json
import subprocess
import sys
from pathlib import Path

import pefile
from macholib import MachO, mach_o

_WINDOWS_LIBRARIES = ("python3.dll", "kernel32.dll", "api-ms-win-crt-")
_MACOS_LIBRARIES = ["/usr/lib/libSystem.B.dylib"]


def faults(wheel: Path, core: Path, tag: str) -> list[str]:
    """`core` is the compiled file that is in `wheel`, and `tag` is the wheel's platform."""
    stable = _run("abi3audit", "--strict", "--verbose", str(wheel))
    found = [f"abi3audit: {stable.stderr}"] if stable.returncode else []
    if "linux" in tag:
        return found + _linux_faults(wheel, tag)
    return found + (_macos_faults(core, tag) if "macosx" in tag else _windows_faults(core))


def _run(module: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", module, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def _linux_faults(wheel: Path, tag: str) -> list[str]:
    # With no paths to search, it cannot mistake this machine's C library for the wheel's.
    shown = _run("auditwheel", "show", "--json", "--ldpaths=", str(wheel))
    if shown.returncode:
        return [f"auditwheel: {shown.stdout}{shown.stderr}"]
    fits = json.loads(shown.stdout)["overall_tag"]
    (libc, version, machine), claimed = _tag_parts(fits), _tag_parts(tag)
    if (libc, machine) != (claimed[0], claimed[2]) or version > claimed[1]:
        return [f"auditwheel finds that it is for {fits}"]
    return []


def _windows_faults(core: Path) -> list[str]:
    library = pefile.PE(data=core.read_bytes())
    needed = [entry.dll.decode().lower() for entry in library.DIRECTORY_ENTRY_IMPORT]
    found = [f"it needs {name}" for name in needed if not name.startswith(_WINDOWS_LIBRARIES)]
    if b"PyInit__core" not in (entry.name for entry in library.DIRECTORY_ENTRY_EXPORT.symbols):
        found.append("it does not export PyInit__core")
    return found


def _macos_faults(core: Path, tag: str) -> list[str]:
    _, version, machine = _tag_parts(tag)
    (image,) = MachO.MachO(str(core)).headers
    commands = {load.cmd: fields for load, fields, _ in image.commands}
    needed = [name for _, _, name in image.walkRelocatables()]
    found = [f"it needs {name}" for name in needed if name not in _MACOS_LIBRARIES]
    built_for = mach_o.CPU_TYPE_NAMES[image.header.cputype].lower()
    if mach_o.LC_BUILD_VERSION in commands:
        oldest = commands[mach_o.LC_BUILD_VERSION].minos
    else:
        oldest = commands[mach_o.LC_VERSION_MIN_MACOSX].version
    if built_for != machine or (oldest >> 16, oldest >> 8 & 255) > version:
        found.append(f"it is for {built_for} and macOS {oldest >> 16}.{oldest >> 8 & 255}")
    if machine == "arm64" and mach_o.LC_CODE_SIGNATURE not in commands:
        found.append("it is not signed, so Apple's processors will refuse it")
    return found


def _tag_parts(tag: str) -> tuple[str, tuple[int, int], str]:
    if tag.startswith("linux_"):  # This tag promises nothing.
        return "linux", (0, 0), tag.removeprefix("linux_")
    system, major, minor, machine = tag.split("_", 3)
    return system, (int(major), int(minor)), machine
