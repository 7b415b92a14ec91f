"""The Stone Game, beside the n² table."""

import random
from collections.abc import Iterator

from perfectplay import Stones, solve
from tests.benchmarks.baselines import square_table, textbook_seconds
from tests.benchmarks.measure import PERFECTPLAY, Result, run, seconds


def measure() -> Iterator[Result]:
    piles = random.Random(0).choices(range(1, 501), k=1_000_000)
    million, tenth = (
        run([PERFECTPLAY, "solve"], str(piles[:count]), repeats=3).seconds
        for count in (1_000_000, 100_000)
    )
    work, table = "A million piles, whole process", seconds(lambda: square_table(piles[:5000]))
    yield Result(work, million, table, "under the n² table of 5,000", million < table)
    yield Result(work, million, tenth, "at most 12 times 100,000 piles", million <= 12 * tenth)

    ours, theirs = seconds(lambda: solve(Stones.of(piles[:500])), 5), textbook_seconds(3, 5)
    work = "Verdict, choices and line for 500 piles"
    yield Result(work, ours, theirs, "under the textbook's 3,3,3,3", ours < theirs)
