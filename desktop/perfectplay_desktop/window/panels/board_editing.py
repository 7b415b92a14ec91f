"""Change the starting position on the board itself, by mouse or keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from perfectplay import InputError
from perfectplay.game import AnyPosition
from perfectplay.game_parts import Edits
from perfectplay.games import GAMES
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.keys import Key
from perfectplay_desktop.widgets.size_field import SizeField

LISTED_SIZES = range(1, 10)
_GROWTH = {"+": 1, "=": 1, "-": -1}


class BoardEditing(QObject):
    """The canvas says which piece is meant, and this says what becomes of it."""

    edited = Signal(object)  # the index of the piece that the edit was about, or None

    def __init__(
        self, canvas: QWidget, controller: Controller, center_of: Callable[[int], QPointF]
    ) -> None:
        super().__init__(canvas)
        self._canvas, self._controller, self._center_of = canvas, controller, center_of
        self._growing: tuple[int, object] | None = None  # a piece, and the gesture that sizes it
        self.field = SizeField(canvas)
        self.field.entered.connect(self._resize)
        self.field.refused.connect(controller.noticed)
        controller.editor.switched.connect(self.field.abandon)

    @property
    def is_possible(self) -> bool:
        return self._controller.may_edit

    def add(self, kind: str) -> None:
        index = self._edits.place_for(self._start, kind)
        self._edit(index, partial(self._edits.add, self._start, kind))

    def grow(self, index: int, by: int) -> None:
        """It stops at 1, since zero and below are more often a slip than a wish."""
        if self._growing is None or self._growing[0] != index:
            self._growing = (index, object())
        size = self._edits.size_of(self._start, index)
        wanted = max(1, size + by) if size > 0 else size + by
        self._edit(index, partial(self._edits.resize, self._start, index, wanted), self._growing[1])

    def uses(self, event: QKeyEvent, index: int | None) -> bool:
        return self._action_for(event, index) is not None

    def press(self, event: QKeyEvent, index: int | None) -> None:
        if action := self._action_for(event, index):
            action()

    def show_menu(self, index: int | None, at: QPoint) -> None:
        """For a piece, or with None for the table."""
        menu = QMenu(self._canvas)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if not self.is_possible:
            start_here = menu.addAction("Start from here", self._controller.start_from_here)
            start_here.setEnabled(self._controller.may_start_from_here)
        elif index is None:
            for kind, label in self._edits.ADDITIONS.items():
                menu.addAction(label, partial(self.add, kind))
        else:
            self._fill(menu, index)
        menu.popup(at)

    @property
    def _start(self) -> AnyPosition:
        return self._controller.editor.entry.start

    @property
    def _edits(self) -> Edits:
        return GAMES[self._start.game].edits

    def _fill(self, menu: QMenu, index: int) -> None:
        def add_choice(to: QMenu, label: str, is_current: bool, choose: Callable[[], None]) -> None:
            action = to.addAction(label, choose)
            action.setCheckable(True)
            action.setChecked(is_current)

        if colorings := self._edits.colorings(self._start, index):
            colors = menu.addMenu("Color")
            for kind, (name, position) in colorings.items():
                choose = partial(self._recolor, index, kind)
                add_choice(colors, f"{name}\tShift+{kind}", position == self._start, choose)
        sizes, current = (
            menu.addMenu(self._edits.SIZE_NAME),
            self._edits.size_of(self._start, index),
        )
        for size in LISTED_SIZES:
            add_choice(sizes, str(size), size == current, partial(self._resize, index, size))
        sizes.addAction("Another number…", partial(self._type_size, index))
        menu.addSeparator()
        menu.addAction("Insert before\tIns", partial(self._insert, index))
        menu.addAction("Remove\tDel", partial(self._remove, index))

    def _action_for(self, event: QKeyEvent, index: int | None) -> Callable[[], None] | None:
        text, modifiers = event.text().upper(), Qt.KeyboardModifier
        is_shifted = bool(event.modifiers() & modifiers.ShiftModifier)
        is_chord = event.modifiers() & (modifiers.ControlModifier | modifiers.AltModifier)
        if is_chord or not self.is_possible:
            return None
        if text in self._edits.ADDITIONS and not is_shifted:
            return partial(self.add, text)
        if event.key() == Key.Key_Insert:
            return partial(self._insert, self._start.size if index is None else index)
        if index is None:
            return None
        if text in _GROWTH:
            return partial(self.grow, index, _GROWTH[text])
        if text.isdecimal():
            return partial(self._type_size, index, text)
        if event.key() in (Key.Key_Delete, Key.Key_Backspace):
            return partial(self._remove, index)
        if text in self._edits.ADDITIONS:
            return partial(self._recolor, index, text)
        return None

    def _type_size(self, index: int, first_digit: str = "") -> None:
        size = self._edits.size_of(self._start, index)
        self.field.begin(index, self._center_of(index), size, first_digit)

    def _resize(self, index: int, size: int) -> None:
        self._edit(index, partial(self._edits.resize, self._start, index, size))

    def _recolor(self, index: int, kind: str) -> None:
        self._edit(index, lambda: self._edits.colorings(self._start, index)[kind][1])

    def _insert(self, index: int) -> None:
        self._edit(index, partial(self._edits.insert, self._start, index))

    def _remove(self, index: int) -> None:
        left = self._start.size - 1
        self._edit(
            min(index, left - 1) if left else None, partial(self._edits.remove, self._start, index)
        )

    def _edit(
        self, index: int | None, build: Callable[[], AnyPosition], gesture: object = None
    ) -> None:
        try:
            self._controller.editor.edit(build(), gesture)
        except InputError as error:
            self._controller.noticed.emit(str(error))
        else:
            self.edited.emit(index)
