"""Babylon at its extremes: tall stacks, many colors, and the most tiles."""

from collections.abc import Iterator

from perfectplay import Babylon
from perfectplay.babylon.ranked import bytes_needed
from perfectplay.babylon.solver import BabylonSolver
from perfectplay.babylon.table_cache import MB
from perfectplay.errors import MemoryBudgetError
from perfectplay.game import DEFAULT_MEMORY_MB
from tests.benchmarks.measure import PERFECTPLAY, Result, Run, run

TALL_STACKS = str([[index**3 + 7, "Y"] for index in range(12)]).replace("'", '"')


def measure() -> Iterator[Result]:
    tall = run([PERFECTPLAY, "solve", "--json", TALL_STACKS], repeats=7)
    assert '"babylon"' in tall.output
    small = run([PERFECTPLAY, "solve", "[5,3,4,5]"], repeats=7)
    yield _within_three_times("--json for 12 tall stacks of one color", tall, "[5,3,4,5]", small)

    eight, four = _verdict("4,4,4,4,4,4,4,4", repeats=3), _verdict("8,8,8,8", repeats=3)
    assert eight.output == "true"
    yield _within_three_times("Verdict for eight colors of 4", eight, "8,8,8,8", four)

    lopsided, work = _verdict("45,1,1,1"), "Verdict for 45,1,1,1, whole process"
    yield Result(work, lopsided.seconds, four.seconds, "prints false", lopsided.output == "false")
    peak, budget = lopsided.peak_mb, DEFAULT_MEMORY_MB
    yield Result(f"{work}: memory", peak, budget, "within the budget", peak <= budget, "MB")

    work, counted = "Memory counted for 12,12,12,12", bytes_needed(48, 4, 1) / MB
    yield Result(work, counted, budget, "accepted", _is_accepted([12, 12, 12, 12]), "MB")


def _verdict(counts: str, repeats: int = 1) -> Run:
    return run([PERFECTPLAY, "solve", "--game", "babylon", counts], repeats=repeats)


def _within_three_times(work: str, ours: Run, baseline: str, theirs: Run) -> Result:
    target, met = f"at most 3 times {baseline}", ours.seconds <= 3 * theirs.seconds
    return Result(f"{work}, whole process", ours.seconds, theirs.seconds, target, met)


def _is_accepted(counts: list[int]) -> bool:
    try:
        BabylonSolver().estimate(Babylon.of_counts(counts))
    except MemoryBudgetError:
        return False
    return True
