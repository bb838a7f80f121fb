"""The limits that Linux's control groups, v1 or v2, put on this process.

A group is bound by each group above it too, so the tightest limit on the way up counts.
"""

import math
import re
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

PROCESS = Path("/proc/self")

# The limit, what is used, and the part of that which is cached files that would be given up.
_MEMORY_NAMES = (
    ("memory.max", "memory.current", ("inactive_file", "active_file")),
    (
        "memory.limit_in_bytes",
        "memory.usage_in_bytes",
        ("total_inactive_file", "total_active_file"),
    ),
)


def memory_left(process: Path = PROCESS) -> float:
    """Bytes, or infinity if there is no limit."""
    left = math.inf
    for group in _groups(process, "memory"):
        for limit, used, cached in _MEMORY_NAMES:
            with suppress(OSError, ValueError):  # The other version's name, or "max".
                room = int(_read(group / limit)) - int(_read(group / used))
                left = min(left, max(room + _statistics_total(group, cached), 0))
    return left


def core_quota(process: Path = PROCESS) -> float:
    """How many cores' worth of time may be used, or infinity if there is no limit."""
    cores = math.inf
    for group in _groups(process, "cpu"):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError, ValueError):  # The other version's name, or "max".
                quota, period = (int(n) for name in names for n in _read(group / name).split())
                if quota > 0 and period > 0:
                    cores = min(cores, quota / period)
    return cores


def _statistics_total(group: Path, names: tuple[str, ...]) -> int:
    try:
        lines = [line.partition(" ") for line in _read(group / "memory.stat").splitlines()]
    except OSError:
        return 0
    return sum(int(value) for name, _, value in lines if name in names)


@cache
def _groups(process: Path, controller: str) -> tuple[Path, ...]:
    """The folders of this process's group, and of those above it that can be seen."""
    try:
        memberships = [line.split(":", 2) for line in _read(process / "cgroup").splitlines()]
        paths = {name: path for _, names, path in memberships for name in names.split(",")}
        mounts = _read(process / "mountinfo").splitlines()
    except (OSError, ValueError):
        return ()
    found: list[Path] = []
    for mount in mounts:
        fields = re.fullmatch(r"(?:\S+ ){3}(\S+) (\S+) .* - (cgroup2?) \S* (\S+)", mount)
        if fields is None:
            continue
        root, folder, kind, options = map(_unescaped, fields.groups())
        name = "" if kind == "cgroup2" else controller  # Version 2 has one nameless hierarchy.
        if name in paths and (not name or name in options.split(",")):
            path = PurePosixPath(paths[name])
            if path.is_relative_to(root) and ".." not in path.parts:
                below = path.relative_to(root)
                found += [Path(folder, part) for part in (below, *below.parents)]
    return tuple(found)


def _unescaped(field: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), field)


def _read(path: Path) -> str:
    return path.read_text("utf-8", "surrogateescape")
