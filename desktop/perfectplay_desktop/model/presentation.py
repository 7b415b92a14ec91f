"""A position that is put to a class."""

from perfectplay.line import Line
from perfectplay_desktop.model.contest import SIDES, Contest, Mode
from perfectplay_desktop.model.entry import Entry


class Question(Contest):
    """Until its answer is revealed, moves can be tried for both players, and none is judged."""

    mode = Mode.WATCH
    keeps_its_moves = False

    def __init__(self, entry: Entry) -> None:
        super().__init__(Entry(entry.start), SIDES["both"], "perfect")

    def is_on(self, line: Line | None) -> bool:
        return True
