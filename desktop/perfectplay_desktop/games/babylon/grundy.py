"""A Grundy value in words."""

from perfectplay import Babylon, LimitError, Outcome
from perfectplay.babylon.solver import BabylonSolver
from perfectplay.game import Progress

LONGEST_SECONDS = 3
DEFINITION = (
    "A Grundy value is the least whole number that is not the value of any position one move away. "
    "It is 0 exactly when the player to move loses."
)


def grundy_sentence(solver: BabylonSolver, position: Babylon, progress: Progress) -> str:
    if solver.value(position, progress).outcome is Outcome.LOSS:
        return "The Grundy value here is 0."
    try:
        if solver.estimate_grundy(position) <= LONGEST_SECONDS:
            return f"The Grundy value here is {solver.grundy(position, progress)}."
    except LimitError:
        pass
    return "The Grundy value here is above 0, and too costly to find."
