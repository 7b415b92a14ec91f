"""What the kernel gains from a thread for each core."""

from unittest.mock import patch

from perfectplay import Babylon
from perfectplay.babylon import ranked
from perfectplay.babylon.solver import BabylonSolver
from tests.benchmarks.measure import Result, seconds


def _verdict():
    BabylonSolver().value(Babylon.of_counts([9, 9, 9, 9]))


def measure():
    with patch.object(ranked, "THREADS", 1):
        alone = seconds(_verdict, repeats=2)
    together = seconds(_verdict, repeats=2)
    yield Result(f"Verdict for 9,9,9,9 on {ranked.THREADS} threads, beside one", together, alone)
