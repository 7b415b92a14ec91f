"""Buttons. Each has an accessible name."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, QPointF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFrame, QPushButton, QSizePolicy

from perfectplay_desktop.drawing.shapes import pen, saved
from perfectplay_desktop.drawing.text import wrap
from perfectplay_desktop.widgets.basics import row
from perfectplay_desktop.widgets.keys import ENTER, Key, claims
from perfectplay_desktop.widgets.look import BODY, look

# Strokes on a grid from −6 to 6. One that ends where it began is filled.
_Stroke = tuple[tuple[float, float], ...]
_ICONS: dict[str, tuple[_Stroke, ...]] = {
    "first": (((-5, -5), (-5, 5)), ((5, -5), (-2, 0), (5, 5), (5, -5))),
    "last": (((5, -5), (5, 5)), ((-5, -5), (2, 0), (-5, 5), (-5, -5))),
    "back": (((2, -5), (-3, 0), (2, 5)),),
    "forward": (((-2, -5), (3, 0), (-2, 5)),),
    "play": (((-3.5, -5.5), (5.5, 0), (-3.5, 5.5), (-3.5, -5.5)),),
    "pause": tuple(((x, -5), (x + 2, -5), (x + 2, 5), (x, 5), (x, -5)) for x in (-4.5, 2.5)),
    "plus": (((-4.5, 0), (4.5, 0)), ((0, -4.5), (0, 4.5))),
    "minus": (((-4.5, 0), (4.5, 0)),),
    "dots": tuple(((x, -0.4), (x + 0.6, 0), (x, 0.4), (x, -0.4)) for x in (-5.3, -0.3, 4.7)),
    "cross": (((-4, -4), (4, 4)), ((-4, 4), (4, -4))),
    "up": (((-5, 2), (0, -3), (5, 2)),),
    "down": (((-5, -2), (0, 3), (5, -2)),),
    "left": (((-1, -4.5), (-5.5, 0), (-1, 4.5)), ((-5, 0), (5.5, 0))),
    "right": (((1, -4.5), (5.5, 0), (1, 4.5)), ((5, 0), (-5.5, 0))),
}


class Button(QPushButton):
    """A click does not take the keyboard focus from the board. `role` picks its style."""

    own_keys: tuple[Qt.Key, ...] = (Key.Key_Space,)  # while it has the focus

    def __init__(
        self, text: str, on_click: Callable[[], object] | None = None, role: str = "", tip: str = ""
    ) -> None:
        super().__init__()
        self._wraps = role == "link"
        self.relabel(text)
        self.setToolTip(tip)
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if self._wraps:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def relabel(self, text: str) -> None:
        self.setAccessibleName(text)
        lines = wrap(text, look.px(BODY), self.width() - 6, bold=True) if self._wraps else [text]
        self.setText("\n".join(lines).replace("&", "&&"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wraps:
            self.relabel(self.accessibleName())

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Overriding `event` would send every event of a hundred buttons through Python.
        self.installEventFilter(self)
        super().focusInEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return claims(event, self.own_keys)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)


class IconButton(Button):
    """A square button that draws one of the icons above."""

    def __init__(
        self,
        icon: str,
        name: str,
        on_click: Callable[[], object] | None,
        role: str = "",
        side: int = 32,
        shortcut: str = "",
    ) -> None:
        super().__init__("", on_click, role)
        self._shortcut = shortcut
        self.setFixedSize(QSize(side, side))
        self.show_icon(icon, name)

    def show_icon(self, icon: str, name: str) -> None:
        self._icon = icon
        self.setAccessibleName(name)
        self.setToolTip(f"{name} ({self._shortcut})" if self._shortcut else name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = look.theme
        color = theme.on_accent if self.property("role") == "primary" else theme.text
        color = color if self.isEnabled() else theme.outline
        with QPainter(self) as painter, saved(painter):
            painter.translate(self.width() / 2, self.height() / 2)
            painter.setPen(pen(color, 1.8))
            painter.setBrush(QColor(color))
            for stroke in _ICONS[self._icon]:
                draw = painter.drawPolygon if stroke[0] == stroke[-1] else painter.drawPolyline
                draw(QPolygonF([QPointF(*point) for point in stroke]))


class CheckBox(QCheckBox):
    """Like a `Button`, it takes the focus only by Tab, and then keeps the space bar."""

    def __init__(self, text: str, tip: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(text)
        self.setToolTip(tip)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def event(self, event: QEvent) -> bool:
        return claims(event, [Key.Key_Space]) or super().event(event)


class Segments(QFrame):
    """A row of buttons of which one is chosen. Tab stops at one, and the arrows choose."""

    chosen = Signal(str)

    def __init__(self, name: str, titles: Mapping[str, str]) -> None:
        super().__init__()
        self.setObjectName("segments")
        self.setAccessibleName(name)
        self.buttons = {key: Button(title, role="segment") for key, title in titles.items()}
        self._group = QButtonGroup(self)
        for button in self.buttons.values():
            button.setCheckable(True)
            button.own_keys += (Key.Key_Left, Key.Key_Right)
            self._group.addButton(button)
        self._group.buttonToggled.connect(self._report)
        self.setLayout(row(*self.buttons.values(), spacing=0, margin=3))

    @property
    def value(self) -> str:
        return next((key for key, button in self.buttons.items() if button.isChecked()), "")

    def show_choice(self, value: str) -> None:
        """A value that is none of its own leaves no button chosen."""
        with QSignalBlocker(self._group):
            self._group.setExclusive(value in self.buttons)
            for key, button in self.buttons.items():
                button.setChecked(key == value)
            self._group.setExclusive(True)
        self._place_tab_stop()

    def _report(self, button: QPushButton, is_chosen: bool) -> None:
        if is_chosen:
            self._place_tab_stop()
            self.chosen.emit(self.value)

    def _place_tab_stop(self) -> None:
        stop = self._group.checkedButton() or self._group.buttons()[0]
        for button in self.buttons.values():
            is_stop = button is stop
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.NoFocus)
