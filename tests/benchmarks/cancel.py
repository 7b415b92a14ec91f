"""How long a cancel waits: for the next report of progress, and then for the search to unwind."""

import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from perfectplay import Babylon
from perfectplay.babylon.solver import BabylonSolver
from tests.benchmarks.measure import Result

SEARCH_SECONDS = 4
POSITIONS = {
    "10,10,10,10": Babylon.of_counts([10] * 4),
    "12,12,12,12": Babylon.of_counts([12] * 4),
    "16,16,16": Babylon.of_counts([16] * 3),
    "8 colors of 4": Babylon.of_counts([4] * 8),
    "12 tall stacks": Babylon.of([(34, "W"), *((index**3 + 7, "Y") for index in range(11))]),
}


class CancelledError(Exception):
    pass


def measure() -> Iterator[Result]:
    for name, position in POSITIONS.items():
        wait = longest_wait(position)
        yield Result(f"Longest wait for a cancel, {name}", wait, None, "100 ms", wait <= 0.1)


def longest_wait(position: Babylon) -> float:
    solver, times = BabylonSolver(), [time.perf_counter()]

    def progress(done: int, total: int | None) -> None:
        times.append(time.perf_counter())
        if times[-1] - times[0] > SEARCH_SECONDS:
            raise CancelledError

    with suppress(CancelledError):
        solver.value(position, progress)
    unwinding = time.perf_counter() - times[-1]
    return max(later - earlier for earlier, later in pairwise(times)) + unwinding
