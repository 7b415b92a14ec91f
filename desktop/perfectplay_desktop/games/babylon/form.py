"""Enter tiles by color."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from perfectplay import Babylon, Stack
from perfectplay.babylon import edits
from perfectplay.babylon.rules import COLORS
from perfectplay.babylon.words import CLASSIC_COLORS
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.games.babylon.tiles import TILE_EDGE, draw_stack
from perfectplay_desktop.games.view import Form
from perfectplay_desktop.widgets.basics import STRETCH, Text, column, row
from perfectplay_desktop.widgets.buttons import Button, IconButton
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.widgets.on_demand import OnDemand


class BabylonForm(Form):
    """A count of stacks for each color. Their heights are set on the board."""

    def __init__(self) -> None:
        super().__init__()
        self._position = Babylon.of([])
        self._rows = {color: OnDemand(partial(self._make_row, color)) for color in COLORS}
        self._more = Button("+ More colors", self._refresh, "link")
        self._more.setCheckable(True)
        self._heading = Text(role="heading")
        self.setLayout(column(self._heading, *self._rows.values(), self._more, STRETCH, spacing=2))

    def show_position(self, position: Babylon) -> None:
        self._position = position
        self._heading.setText(
            "Tiles" if position.tiles == position.size else "Stacks, by top color"
        )
        self._refresh()

    def _make_row(self, color: str) -> "_ColorRow":
        return _ColorRow(color, partial(self._add, color), partial(self._remove_one, color))

    def _refresh(self) -> None:
        colors = [stack.color for stack in self._position.stacks]
        for color, color_row in self._rows.items():
            color_row.show_if(color in CLASSIC_COLORS or color in colors or self._more.isChecked())
            if not color_row.isHidden():
                color_row.part.show_count(colors.count(color))
        self._more.relabel("− Fewer colors" if self._more.isChecked() else "+ More colors")

    def _add(self, color: str) -> None:
        self.propose(lambda: edits.add(self._position, color))

    def _remove_one(self, color: str) -> None:
        self.propose(lambda: edits.remove_lowest(self._position, color))


class _ColorRow(QWidget):
    def __init__(self, color: str, add: Callable[[], None], remove: Callable[[], None]) -> None:
        super().__init__()
        name = COLORS[color]
        self._count = Text("0", "strong", wrap=False)
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._count.setMinimumWidth(look.px(22))
        tile, label = _Tile(color, add, remove), Text(name.capitalize(), wrap=False)
        self._less = IconButton("minus", f"Remove {name}", remove, side=30)
        more = IconButton("plus", f"Add {name}", add, side=30)
        self.setLayout(row(tile, 3, label, STRETCH, self._less, self._count, more, spacing=4))

    def show_count(self, count: int) -> None:
        self._count.setText(str(count))
        self._less.setEnabled(count > 0)


class _Tile(Button):
    def __init__(self, color: str, add: Callable[[], None], remove: Callable[[], None]) -> None:
        super().__init__("", add, "bare", "Click to add one, right-click to remove one")
        self._color = color
        self.setAccessibleName(f"{COLORS[color].capitalize()} tile")
        self.setFixedSize(50, 36)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its + does the same
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(lambda: remove())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter, saved(painter):
            foot = QPointF(self.width() / 2, self.height() - 3)
            draw_stack(painter, foot, 45, [Stack(1, self._color)], TILE_EDGE, look.theme)
