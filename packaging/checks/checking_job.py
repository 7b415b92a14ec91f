"""`check` must run a user's Python with no Python on the path, and run a command."""

import json
from pathlib import Path
from typing import Any

from main_job import expect, output_of

CHECK_FAILED = 3
# It needs a deep stack, the names that come with no import, and modules that the app never uses.
RIGHT = """\
import array, decimal, doctest, fractions, graphlib, timeit, unittest
from dataclasses import dataclass

class Solution:
    def score(self, piles: List[int]) -> int:
        @cache
        def lead(i, j):
            return 0 if i > j else max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))

        print(statistics.mean(piles), heapq.nlargest(1, piles), Counter(piles), math.inf)
        return (sum(piles) + lead(0, len(piles) - 1)) // 2
"""
WRONG = "def predictTheWinner(nums):\n    return True\n"
BROKEN = "def predictTheWinner(nums):\n    exit()\n"
ENDLESS = "def predictTheWinner(nums):\n    while True:\n        pass\n"
STUCK = "perfectplay: On so small an input, look for a loop or a recursion that never ends.\n"


def check_checking(program: Path, scratch: Path) -> None:
    def report(*arguments: str, status: int = CHECK_FAILED, remark: str = "") -> Any:
        words = ("check", "--json", *arguments)
        return json.loads(output_of(program, scratch, *words, status=status, remark=remark))

    def saved(source: str) -> str:
        (scratch / "solution.py").write_text(source)
        return "solution.py"

    expect("a right solution", report(saved(RIGHT), status=0)["passed"], True)
    expect("a wrong solution", report(saved(WRONG))["failure"]["input"], [0, 1, 0])
    expect("an error's line", report(saved(BROKEN))["failure"]["message"][:7], "Line 2:")
    stopped = report(saved(ENDLESS), "--time-limit", "0.2", remark=STUCK)
    expect("an endless loop", stopped["failure"]["kind"], "timeout")
    # The one command that is sure to be here. It says true, where this problem wants a number.
    solve = (str(program), "solve", "--count-line")
    failure = report("--problem", "margin", "--time-limit", "60", "--", *solve)["failure"]
    expect(
        "a command", (failure["kind"], len(failure["input"]), failure["got"]), ("wrong", 1, True)
    )
