"""A Babylon position on a worksheet."""

from PySide6.QtCore import QSizeF

from perfectplay import Babylon, Outcome
from perfectplay.babylon import words
from perfectplay.game import AnySolver, Progress
from perfectplay.names import Names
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
        listed = "; ".join(words.move_name(start, move) for move in winning)
        if winning:
            best = (
                f"{'Winning first moves' if winning[1:] else 'The winning first move'}: {listed}."
            )
        else:
            best = "Every first move loses." if choices else f"{names.first} has no move."
        self.answers = (f"{words.headline(start, solver.value(start, progress), names)}.", best)
        self.board_size = QSizeF(560, 170 if start.size <= 12 else 300)
