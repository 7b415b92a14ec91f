"""Babylon up to 32 tiles, beside the textbook solution."""

from collections.abc import Iterator
from functools import partial

from perfectplay import Babylon, solve
from perfectplay.babylon.atlas import starts
from perfectplay.babylon.solver import BabylonSolver
from tests.benchmarks.baselines import textbook_seconds
from tests.benchmarks.measure import PERFECTPLAY, Result, run, seconds


def measure() -> Iterator[Result]:
    ours = seconds(lambda: BabylonSolver().value(Babylon.of_counts([6, 6, 6, 6])), repeats=5)
    theirs = textbook_seconds(6)
    work = "Verdict for 6,6,6,6, in process, cold"
    yield Result(work, ours, theirs, "1/200 of the textbook", ours * 200 <= theirs)

    whole = run([PERFECTPLAY, "solve", "--game", "babylon", "8,8,8,8"], repeats=3)
    assert whole.output == "true"
    work, theirs = "Verdict for 8,8,8,8, whole process", textbook_seconds(5)
    target = "half the textbook's 5,5,5,5"
    yield Result(work, whole.seconds, theirs, target, whole.seconds * 2 <= theirs)
    yield Result(f"{work}: memory", whole.peak_mb, None, "under 100 MB", whole.peak_mb < 100, "MB")

    ours = max(seconds(partial(solve, Babylon.of_counts(start)), 3) for start in starts(12, 8))
    work, theirs = "Verdict, choices and line, slowest start of 12 tiles", textbook_seconds(3, 5)
    yield Result(work, ours, theirs, "under the textbook's 3,3,3,3", ours < theirs)
