"""A right solution passes in about ten seconds, and an input costs far less than a process."""

import subprocess
import sys
from contextlib import closing
from functools import partial

from perfectplay.checking.limits import Limits
from perfectplay.checking.python_program import PythonProgram
from perfectplay.checking.search import check
from tests.benchmarks.measure import Result, seconds
from tests.solutions import ALWAYS_TRUE, RIGHT

INPUTS = 2000


def measure():
    with closing(PythonProgram(ALWAYS_TRUE)) as program:
        ask = partial(program.ask, (1, 2, 3), Limits(), lambda: None)
        each = seconds(lambda: [ask() for _ in range(INPUTS)], repeats=3) / INPUTS
    starting = seconds(partial(subprocess.run, [sys.executable, "-c", ""], check=True), repeats=5)
    yield Result("One checked input, against starting Python", each, starting)
    for problem, source in RIGHT.items():
        taken = seconds(partial(_pass, source))
        yield Result(f"Passing {problem}", taken, None, "15 s at most", taken <= 15)


def _pass(source):
    *_, report = check(PythonProgram(source), Limits())
    assert report.failure is None
