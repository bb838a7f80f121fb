import subprocess
import sys
import time
from statistics import median

# Linux only. getrusage would count the parent's peak as the child's.
_MEASURED = """
import re, time, garden_golf as gg
def status(key):
    return 1024 * int(re.search(key + r":\\s*(\\d+)", open("/proc/self/status").read())[1])
before, started = status("VmRSS"), time.perf_counter()
{}
print(time.perf_counter() - started, (status("VmHWM") - before) / 1e6)
"""
_TIMED = """
import time, garden_golf as gg
{}
started = time.process_time()
result = {}
print(time.process_time() - started, repr(result))
"""


def cpu_seconds(function, *arguments, **options):
    started = time.process_time()
    function(*arguments, **options)
    return time.process_time() - started


def wall_seconds(function, *arguments, **options):
    started = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - started


def cpu_seconds_in(python, expression, setup=""):
    """The CPU seconds that `expression` takes under another interpreter, and its value's repr."""
    code = _TIMED.format(setup, expression)
    seconds, result = subprocess.check_output([python, "-I", "-c", code], text=True).split(" ", 1)
    return float(seconds), result.strip()


def in_fresh_process(code, python=sys.executable):
    """The seconds that `code` takes, and the megabytes it adds to the imported library's."""
    output = subprocess.check_output([python, "-I", "-c", _MEASURED.format(code)])
    seconds, megabytes = map(float, output.split())
    return seconds, megabytes


def spread(results):
    seconds, megabytes = zip(*results, strict=True)
    return (
        f"median {median(seconds):.2f} s and {median(megabytes):.0f} MB, "
        f"worst {max(seconds):.2f} s and {max(megabytes):.0f} MB"
    )
