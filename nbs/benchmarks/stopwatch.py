"""Timing and peak memory for the speed notebooks. Linux only, since it reads /proc."""

import platform
import re
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from joblib import cpu_count

# A child's peak memory starts from its parent's, so commands are started by a very small parent.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def machine() -> str:
    """The processor and the versions that a timing belongs to."""
    cpu = Path("/proc/cpuinfo").read_text()
    name = next(iter(re.findall(r"model name\s*: (.*)", cpu)), platform.machine())
    vectors = "AVX-512" if "avx512f" in cpu else "no AVX-512"
    libraries = ", ".join(f"{name} {version(name)}" for name in ["numpy", "numba", "pandas", "scikit-learn"])
    return f"{name} ({vectors}), {cpu_count()} cores; Python {platform.python_version()}, {libraries}"


def seconds(call: Callable[[], object], repeats: int = 1) -> float:
    """The shortest of `repeats` runs of `call`."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def _status_megabytes(field: str) -> float:
    return int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0]) * 1024 / 1e6


def call_cost(call: Callable[[], object]) -> tuple[float, float]:
    """Seconds that `call` takes, and the megabytes by which it raises this process's memory at its peak."""
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
    before = _status_megabytes("VmRSS")
    return seconds(call), max(0, _status_megabytes("VmHWM") - before)


def command_cost(command: str, folder: str | Path = ".") -> tuple[float, float]:
    """Seconds and peak megabytes of a whole `command`, run in `folder`."""
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, *shlex.split(command)]
    done = subprocess.run(launcher, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(done.stderr)
    elapsed, kibibytes = map(float, done.stdout.split())
    return elapsed, kibibytes * 1024 / 1e6
