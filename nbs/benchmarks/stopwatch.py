"""Time and peak memory for the benchmarks. Linux with glibc only, since it reads /proc."""

import ctypes
import gc
import os
import platform
import re
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from joblib import cpu_count

import grnlit as gl

TRIAL = bool(
    os.environ.get("TRIAL")
)  # `make bench TRIAL=1` shows in a short time that the notebooks still run
DECAY = 0.5  # per hour, for grnlit's forests and scikit-learn's alike; typical of the simulator's genes

# A child's peak memory starts from its parent's, so commands are started by a very small parent.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)
"""


class Cost(NamedTuple):
    seconds: float  # by the clock
    cpu_seconds: float  # summed over the threads
    megabytes: float  # at the peak


def size(full: int) -> int:
    """`full`, or a small part of it in a trial."""
    return min(full, max(20, full // 100)) if TRIAL else full


def machine() -> str:
    """The processor and the versions that a timing belongs to."""
    cpu = Path("/proc/cpuinfo").read_text()
    name = next(iter(re.findall(r"model name\s*: (.*)", cpu)), platform.machine())
    vectors = "AVX-512" if "avx512f" in cpu else "no AVX-512"
    libraries = ", ".join(f"{name} {version(name)}" for name in ["numpy", "numba", "pandas", "scikit-learn"])
    return f"{name} ({vectors}), {cpu_count()} cores; Python {platform.python_version()}, {libraries}"


def _status_megabytes(field: str) -> float:
    return int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0]) * 1024 / 1e6


def cost(work: Callable[..., object], *arguments: Any, **options: Any) -> Cost:
    """The cost of one call. Its memory is what it adds to this process at its peak."""
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)  # or the call could reuse freed memory, and seem to need none
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
    before, start, cpu_start = _status_megabytes("VmRSS"), time.perf_counter(), time.process_time()
    work(*arguments, **options)
    times = time.perf_counter() - start, time.process_time() - cpu_start
    return Cost(*times, max(0, _status_megabytes("VmHWM") - before))


def command_cost(command: str, folder: str | Path = ".") -> Cost:
    """The cost of a whole `command`, run in `folder`. Its memory is the peak of the whole process."""
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, *shlex.split(command)]
    done = subprocess.run(launcher, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return Cost(*map(float, done.stdout.split()))


def table(costs: dict[Any, Cost]) -> pd.DataFrame:
    rounded = pd.DataFrame(costs, ["seconds", "CPU seconds", "MB"]).T.round({"seconds": 2, "CPU seconds": 2})
    return rounded.round({"MB": 0}).astype({"MB": int})


def scikit_learn_seconds(forest: Any, data: gl.Expression, n_regulators: int, targets: range) -> float:
    """The CPU seconds that `forest` takes per target on dynGENIE3's learning samples from hourly `data`."""
    before = np.vstack([series.values[:-1] for series in data.series])
    rates = np.vstack([np.diff(series.values, axis=0) for series in data.series]) + DECAY * before
    inputs = before[:, :n_regulators]
    return cost(lambda: [forest.fit(inputs, rates[:, target]) for target in targets]).cpu_seconds / len(
        targets
    )
