"""Enter a row of piles: add, size, type, insert, remove and reorder."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from perfectplay import Stones
from perfectplay.stones import edits
from perfectplay_desktop.games.stones.pile_chart import PileChart
from perfectplay_desktop.games.view import Form
from perfectplay_desktop.widgets.basics import STRETCH, Text, column, row
from perfectplay_desktop.widgets.buttons import Button, IconButton
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.widgets.size_field import SizeField


class StonesForm(Form):
    """The piles as bars, with buttons that act on the chosen one."""

    def __init__(self) -> None:
        super().__init__()
        self._position = Stones.of([])
        self.chart = chart = PileChart()
        chart.setToolTip("Drag up or down, or scroll, to size a pile. Drag sideways to move it.")
        chart.sized.connect(self._size)
        chart.moved.connect(self._move)
        chart.typing_wanted.connect(self._begin_typing)
        chart.addition_wanted.connect(self._add)
        chart.insertion_wanted.connect(self._insert)
        chart.removal_wanted.connect(self._remove)
        self.field = SizeField(chart)
        self.field.entered.connect(self._set_size)
        self.field.refused.connect(self.refused)

        self._earlier = IconButton("left", "Move pile left", lambda: self._shift(-1), side=30)
        self._later = IconButton("right", "Move pile right", lambda: self._shift(1), side=30)
        self._tools = [
            IconButton("minus", "One stone fewer", lambda: self._grow(-1), side=30),
            IconButton("plus", "One stone more", lambda: self._grow(1), side=30),
            self._earlier,
            self._later,
            IconButton("cross", "Remove this pile", self._remove, side=30),
        ]
        add = Button("Add pile", self._add)
        self._inserting = Button("Insert", self._insert, tip="A new pile before the chosen one")
        self._inserting.setAccessibleName("Insert a pile before this one")
        heading = Text("Piles: drag, or click to type", "heading")
        tools = self._tools
        toolbar = row(*tools[:2], STRETCH, *tools[2:4], STRETCH, *tools[4:], spacing=3)
        adding = row(add, self._inserting, spacing=6)
        layout = column(heading, chart, toolbar, adding, STRETCH, spacing=6)
        layout.setStretchFactor(chart, 1)
        self.setLayout(layout)
        chart.selection_changed.connect(self._enable_tools)

    def show_position(self, position: Stones) -> None:
        self._position = position
        if position.row is not self.chart.row:
            self.field.abandon()
            self.chart.show_row(position.row)

    def _enable_tools(self) -> None:
        count, index = len(self.chart.row), self.chart.selected
        usable: dict[Button, bool] = {self._earlier: index > 0, self._later: index < count - 1}
        for tool in (*self._tools, self._inserting):
            tool.setEnabled(usable.get(tool, count > 0))

    def _edit(
        self, index: int, edit: Callable[[Stones, int], Stones], gesture: object = None
    ) -> None:
        self.finish_typing()
        self.propose(lambda: edit(self._position, index), gesture)
        self.chart.select(index)

    def _add(self) -> None:
        self._edit(self._position.size, edits.insert)

    def _insert(self) -> None:
        self._edit(self.chart.selected, edits.insert)

    def _remove(self) -> None:
        self._edit(self.chart.selected, edits.remove)

    def _size(self, pile: int, gesture: object = None) -> None:
        self._edit(self.chart.selected, lambda row, at: edits.resize(row, at, pile), gesture)

    def _grow(self, by: int) -> None:
        self.finish_typing()
        self._size(self.chart.row[self.chart.selected] + by)

    def _shift(self, by: int) -> None:
        self._move(self.chart.selected + by)

    def _move(self, index: int, gesture: object = None) -> None:
        moved, index = self.chart.selected, max(0, min(index, self._position.size - 1))
        if index != moved:
            self._edit(index, lambda row, at: edits.move(row, moved, at), gesture)

    def _begin_typing(self, first_digit: str) -> None:
        index = self.chart.selected
        slot = self.chart.column_of(index)
        # Over the bar, so that its neighbors' numbers stay in view.
        center = QPointF(slot.center().x(), slot.bottom() - look.px(40))
        self.field.begin(index, center, self._position.row[index], first_digit)

    def _set_size(self, index: int, pile: int) -> None:
        self._edit(index, lambda row, at: edits.resize(row, at, pile))

    def finish_typing(self) -> None:
        self.field.finish()
