"""Enter tiles by color, and give stacks their heights."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from perfectplay import Babylon, Stack
from perfectplay.babylon import edits
from perfectplay.babylon.rules import COLORS, MAX_TILES_IN_FEW_STACKS, name_of
from perfectplay.babylon.words import CLASSIC_COLORS
from perfectplay_desktop.drawing.chips import Chip, draw_chips
from perfectplay_desktop.drawing.shapes import saved
from perfectplay_desktop.games.babylon.tiles import body_of, draw_stack
from perfectplay_desktop.games.view import Form
from perfectplay_desktop.widgets.basics import STRETCH, Text, box, column, row
from perfectplay_desktop.widgets.buttons import Button, IconButton
from perfectplay_desktop.widgets.inputs import Stepper
from perfectplay_desktop.widgets.look import BODY, look

CHIPS_IN_A_ROW = 4


class BabylonForm(Form):
    """A count of tiles for each color."""

    def __init__(self) -> None:
        super().__init__()
        self._position = Babylon.of([])
        self._selected = 0
        self._rows = {
            color: _ColorRow(color, partial(self._add, color), partial(self._remove_one, color))
            for color in COLORS
        }
        self._more = Button("+ More colors", self._refresh, "link")
        self._heights = Button("+ Stack heights", self._refresh, "link", "For a game in progress")
        self._more.setCheckable(True)
        self._heights.setCheckable(True)

        self._chips: list[_StackChip] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        for place in range(CHIPS_IN_A_ROW):
            self._grid.setColumnStretch(place, 1)
        self._height = Stepper("Height", 1, MAX_TILES_IN_FEW_STACKS)
        self._height.changed.connect(self._set_height)
        self._discard = IconButton("cross", "Remove this stack", self._remove_selected, side=30)
        hint = Text("Pick a stack, then set its height.", "muted")
        self._editor = box(column(hint, self._grid, row(self._height, STRETCH, self._discard)))

        self._heading = Text(role="heading")
        rows = self._rows.values()
        self.setLayout(
            column(self._heading, *rows, self._more, self._heights, self._editor, spacing=4)
        )

    def show_position(self, position: Babylon) -> None:
        self._position = position
        self._heading.setText(
            "Tiles" if position.tiles == position.size else "Stacks, by top color"
        )
        if position.tiles > position.size:
            self._heights.setChecked(True)
        self._refresh()

    def finish_typing(self) -> None:
        self._height.field.interpretText()

    @property
    def _stacks(self) -> tuple[Stack, ...]:
        return self._position.stacks

    def _refresh(self) -> None:
        colors = [stack.color for stack in self._stacks]
        for color, color_row in self._rows.items():
            color_row.show_count(colors.count(color))
            color_row.setVisible(
                color in CLASSIC_COLORS or color in colors or self._more.isChecked()
            )
        self._more.relabel("− Fewer colors" if self._more.isChecked() else "+ More colors")
        self._heights.relabel(f"{'−' if self._heights.isChecked() else '+'} Stack heights")
        self._editor.setVisible(self._heights.isChecked() and bool(self._stacks))

        self._selected = max(0, min(self._selected, len(self._stacks) - 1))
        for index in range(len(self._chips), len(self._stacks)):
            chip = _StackChip(partial(self._select, index))
            self._grid.addWidget(chip, *divmod(index, CHIPS_IN_A_ROW))
            self.setTabOrder(self._chips[-1] if self._chips else self._heights, chip)
            self._chips.append(chip)
        for index, chip in enumerate(self._chips):
            chip.setVisible(index < len(self._stacks))
            if index < len(self._stacks):
                chip.show_stack(index, self._stacks[index], index == self._selected)
        if self._stacks:
            self._height.show_value(self._stacks[self._selected].height)

    def _add(self, color: str) -> None:
        self._selected = edits.place_for(self._position, color)
        self.propose(lambda: edits.add_tile(self._position, color))

    def _remove_one(self, color: str) -> None:
        self.propose(lambda: edits.remove_lowest(self._position, color))

    def _select(self, index: int) -> None:
        self._selected = index
        self._refresh()

    def _set_height(self, height: int) -> None:
        self.propose(lambda: edits.resize(self._position, self._selected, height))
        self._refresh()  # a refused height must not stay in its field

    def _remove_selected(self) -> None:
        self.propose(lambda: edits.remove(self._position, self._selected))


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
        self.setFixedSize(50, 38)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its + does the same
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(lambda: remove())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter, saved(painter):
            foot = QPointF(self.width() / 2, self.height() - 4)
            draw_stack(painter, foot, 45, [Stack(1, self._color)], body_of(1), look.theme)


class _StackChip(Button):
    def __init__(self, select: Callable[[], None]) -> None:
        super().__init__("", select, "bare")
        self._chip = Chip("")
        self.setCheckable(True)
        self.setFixedHeight(look.px(34))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_stack(self, index: int, stack: Stack, selected: bool) -> None:
        self._chip = Chip(f"{stack.color}·{stack.height}", stack.color)
        self.setAccessibleName(f"Stack {index + 1}: {name_of(stack)}")
        self.setChecked(selected)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        size = look.px(BODY)
        inset = max(5, (self.width() - size * 3) / 2)
        with QPainter(self) as painter, saved(painter):
            room = QRectF(self.rect()).adjusted(inset, 0, -inset, 0)
            draw_chips(painter, room, [self._chip], size, look.theme)
