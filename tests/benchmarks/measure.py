"""What a benchmark reports, and how it takes times and peak memory."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

PERFECTPLAY = str(Path(sys.executable).with_name("perfectplay"))

# A process starts with its parent's peak memory, so a small go-between does the measuring.
_GO_BETWEEN = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@dataclass(frozen=True)
class Result:
    """One row of the table. `measured` and `baseline` are in `unit`: "s" or "MB"."""

    work: str
    measured: float
    baseline: float | None = None
    target: str = ""
    met: bool | None = None  # None where the figure is only reported
    unit: str = "s"


@dataclass(frozen=True)
class Run:
    """A whole process."""

    seconds: float
    peak_mb: float
    output: str


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The shortest wall time of some runs: noise only ever adds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def run(command: Sequence[str], stdin: str = "", repeats: int = 1) -> Run:
    """The fastest of some runs of a command. Needs Linux or macOS."""
    return min((_run_once(command, stdin) for _ in range(repeats)), key=lambda one: one.seconds)


def _run_once(command: Sequence[str], stdin: str) -> Run:
    printed = subprocess.check_output(
        [sys.executable, "-c", _GO_BETWEEN, *command], input=stdin, text=True
    )
    *output, figures = printed.splitlines()
    elapsed, peak = map(float, figures.split())
    peak_bytes = peak if sys.platform == "darwin" else peak * 1024
    return Run(elapsed, peak_bytes / 2**20, "\n".join(output))
