from dataclasses import replace

import pytest

from perfectplay.checking.limits import Limits
from perfectplay.checking.problems import PROBLEMS
from perfectplay.checking.python_program import PythonProgram
from perfectplay.checking.search import check

ESSENTIALS_ONLY = Limits(search_seconds=0)


@pytest.fixture
def checked(monkeypatch):
    """The finished report on some Python, or on a program. `up_to` leaves out longer inputs."""
    for name in ("ESSENTIAL_SECONDS", "LEAST_SHRINKING_SECONDS"):  # the same on a busy machine
        monkeypatch.setattr(f"perfectplay.checking.search.{name}", 6000)

    def run(program, problem=None, up_to=None, seed=0, **limits):
        if isinstance(program, str):
            program = PythonProgram(program, PROBLEMS.get(problem))
        if up_to:
            sizes = program.problem.sizes
            shorter = range(sizes.start, up_to + 1, sizes.step)
            program.problem = replace(program.problem, sizes=shorter)
        *_, report = check(program, replace(ESSENTIALS_ONLY, **limits), seed)
        assert report.is_finished
        return report

    return run
