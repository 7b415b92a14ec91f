"""A Babylon position on a worksheet."""

from PySide6.QtCore import QSizeF

from perfectplay import Babylon, Merge, Outcome
from perfectplay.babylon import words
from perfectplay.game import AnySolver, Progress
from perfectplay.names import Names
from perfectplay_desktop.games.babylon.tiles import one_on_other, stack_label
from perfectplay_desktop.games.exercise import Exercise


class BabylonExercise(Exercise):
    """Who wins, and with which first move?"""

    rules = (
        "Put one whole stack on another of the same height or the same top color. The moved "
        "stack’s color ends on top. Whoever cannot move loses. "
        "Letters stand for colors: Y is a yellow tile, and G·3 a green stack of height 3."
    )
    prompts = ("Who wins?", "A winning first move, if there is one:")

    def __init__(self, solver: AnySolver, start: Babylon, names: Names, progress: Progress) -> None:
        choices = solver.choices(start, progress)
        winning = [each.move for each in choices if each.value.outcome is Outcome.WIN]
        if not choices:
            best = f"{names.first} has no move."
        elif not winning:
            best = "Every first move loses."
        elif len(winning) == len(choices) > 1:
            best = "Every first move wins."
        else:
            listed = ", ".join(_move_label(start, move) for move in winning)
            best = (
                f"{'Winning first moves' if winning[1:] else 'The winning first move'}: {listed}."
            )
        self.answers = (f"{words.headline(start, solver.value(start, progress), names)}.", best)
        self.board_size = QSizeF(560, 170 if start.size <= 12 else 300)


def _move_label(position: Babylon, move: Merge) -> str:
    """In the words on the stacks."""
    return one_on_other(stack_label(*stack) for stack in position.kind_of(move))
