"""Which starts the atlas is to solve."""

from dataclasses import dataclass

from PySide6.QtWidgets import QCheckBox, QWidget

from perfectplay.babylon.atlas import count_starts
from perfectplay.babylon.rules import COLORS, MAX_TILES
from perfectplay.babylon.solver import GRUNDY_TILES
from perfectplay.wording import counted
from perfectplay_desktop.widgets.basics import STRETCH, Text, column, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.inputs import Stepper


@dataclass(frozen=True)
class Request:
    """A range of sizes, in at most this many colors."""

    tiles: range
    colors: int
    grundy: bool

    @property
    def starts(self) -> int:
        return sum(count_starts(tiles, self.colors) for tiles in self.tiles)

    @property
    def title(self) -> str:
        fewest = f"{self.tiles[0]} to " if len(self.tiles) > 1 else ""
        return (
            f"{fewest}{counted(self.tiles[-1], 'tile')} in at most {counted(self.colors, 'color')}"
        )


class RequestForm(QWidget):
    """The controls at the top of the atlas."""

    def __init__(self) -> None:
        super().__init__()
        self.fewest = Stepper("Fewest tiles", 1, MAX_TILES)
        self.most = Stepper("Most tiles", 1, MAX_TILES)
        self.colors = Stepper("Colors", 1, len(COLORS))
        self.most.show_value(12)
        self.colors.show_value(4)
        self.fewest.changed.connect(lambda n: self.most.show_value(max(n, self.most.value)))
        self.most.changed.connect(lambda n: self.fewest.show_value(min(n, self.fewest.value)))
        self.grundy = QCheckBox(f"Grundy values (to {GRUNDY_TILES} tiles)")
        self.grundy.setAccessibleName("Grundy values")
        self.solve = Button("Solve all", role="primary")
        self.solve.setDefault(True)
        titles = {self.fewest: "From tiles", self.most: "To tiles", self.colors: "Colors"}
        steppers = [column(Text(titles[each], "heading"), each, spacing=3) for each in titles]
        go = column(STRETCH, row(self.grundy, self.solve, spacing=16))
        self.setLayout(row(*steppers, STRETCH, go, spacing=16))

    @property
    def request(self) -> Request:
        tiles = range(self.fewest.value, self.most.value + 1)
        return Request(tiles, self.colors.value, self.grundy.isChecked())
