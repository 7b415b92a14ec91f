"""The known starts that are too large for the tests, and what follows a verdict at that size."""

from collections.abc import Iterator

from perfectplay import Babylon
from perfectplay.babylon.solver import BabylonSolver
from tests.benchmarks.measure import PERFECTPLAY, Result, run, seconds
from tests.known import numbers, rows


def measure() -> Iterator[Result]:
    for row in rows("babylon-large.csv"):
        if sum(numbers(row["counts"])) > 32:
            counts = row["counts"].replace(" ", ",")
            whole = run([PERFECTPLAY, "solve", "--game", "babylon", counts])
            work, known = f"Verdict for {counts}, whole process", row["first_player_wins"]
            yield Result(work, whole.seconds, None, f"prints {known}", whole.output == known)
            if counts == "10,10,10,10":
                peak = whole.peak_mb
                yield Result(f"{work}: memory", peak, None, "under 400 MB", peak < 400, "MB")

    position, solver = Babylon.of_counts([9, 9, 9, 9]), BabylonSolver()
    verdict = seconds(lambda: solver.value(position))
    rest = seconds(lambda: (solver.choices(position), solver.line(position)))
    yield Result("Choices and line for 9,9,9,9, beside its verdict", rest, verdict)
