"""Control groups, laid out in a folder as Linux lays them out."""

import math
import os
import sys
from pathlib import Path

import pytest

from garden_golf._support import containers, platform
from garden_golf._support.checks import job_count

V2 = [("/", "fs", "cgroup2", "rw")]
V1 = [("/", "fs/cpu", "cgroup", "rw,cpu,cpuacct"), ("/", "fs/memory", "cgroup", "rw,memory")]
V1_IN_DOCKER = [("/docker/1", *mount[1:]) for mount in V1]
V1_FILES = {
    "cpu/cpu.cfs_quota_us": 250_000,
    "cpu/cpu.cfs_period_us": 100_000,
    "memory/memory.limit_in_bytes": 900,
    "memory/memory.usage_in_bytes": 500,
    "memory/memory.stat": "inactive_file 1\ntotal_inactive_file 30\ntotal_active_file 5",
}


def limits(memberships, mounts, files):
    here = Path("with a space").absolute()
    escaped = here.as_posix().replace(" ", r"\040")
    lines = [f"9 1 0:5 {a} {escaped}/{b} rw shared:4 - {c} none {d}" for a, b, c, d in mounts]
    contents = {f"fs/{name}": text for name, text in files.items()}
    contents |= {
        "cgroup": memberships,
        "mountinfo": "\n".join(["1 0 8:1 / / rw - ext4 a rw", *lines]),
    }
    for name, text in contents.items():
        (here / name).parent.mkdir(parents=True, exist_ok=True)
        (here / name).write_text(f"{text}\n", "utf-8")
    return containers.core_quota(here), containers.memory_left(here)


def test_version_2_gives_cached_files_back():
    files = {"cpu.max": "150000 100000", "memory.max": 1000, "memory.current": 700}
    files["memory.stat"] = "anon 400\nfile 300\ninactive_file 200\nactive_file 50"
    assert limits("0::/", V2, files) == (1.5, 550)


def test_the_tightest_group_on_the_way_up_counts():
    files = {
        "a/b/c/cpu.max": "max 100000", "a/b/c/memory.max": "max", "a/b/c/memory.current": 10,
        "a/b/cpu.max": "50000 100000", "a/b/memory.max": 500, "a/b/memory.current": 100,
        "a/cpu.max": "400000 100000", "a/memory.max": 1000, "a/memory.current": 900,
        "other/cpu.max": "1000 100000",
    }  # fmt: skip
    assert limits("0::/a/b/c", V2, files) == (0.5, 100)


def test_version_1_in_a_container_that_sees_only_its_own_group():
    memberships = "4:memory:/docker/1\n2:cpu,cpuacct:/docker/1\n0::/"
    assert limits(memberships, V1_IN_DOCKER, V1_FILES) == (2.5, 435)


def test_version_1_nested():
    inner = {"cpu/a/cpu.cfs_quota_us": -1, "cpu/a/cpu.cfs_period_us": 100_000}
    inner |= {"memory/b/memory.limit_in_bytes": 300, "memory/b/memory.usage_in_bytes": 301}
    assert limits("4:memory:/b\n2:cpu,cpuacct:/a", V1, V1_FILES | inner) == (2.5, 0)


@pytest.mark.parametrize(
    ("memberships", "mounts", "files"),
    [
        ("0::/", V2, {"cpu.max": "max 100000", "memory.max": "max", "memory.current": 5}),
        ("0::/", V2, {"cpu.max": "", "memory.max": "lots"}),
        ("0::/../outside", V2, {"cpu.max": "1 1"}),
        ("4:memory:/elsewhere\n2:cpu,cpuacct:/elsewhere", V1_IN_DOCKER, V1_FILES),
        ("nonsense", V2, {}),
    ],
)
def test_what_sets_no_limit(memberships, mounts, files):
    assert limits(memberships, mounts, files) == (math.inf, math.inf)


def test_defaults_keep_within_a_container(monkeypatch):
    monkeypatch.setattr(containers, "memory_left", lambda: 12345)
    monkeypatch.setattr(containers, "core_quota", lambda: 2.5)
    if sys.platform == "linux":
        monkeypatch.setattr(os, "sched_getaffinity", lambda _pid: set(range(64)))
        assert (job_count(None), platform.free_memory()) == (3, 12345)
    else:
        assert job_count(None) == os.cpu_count()
        assert platform.free_memory() > 12345
