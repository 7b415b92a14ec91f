"""Numbers, entered by slider or by steps."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractSpinBox, QSlider, QSpinBox, QStyle, QWidget

from perfectplay_desktop.widgets.basics import row
from perfectplay_desktop.widgets.buttons import IconButton
from perfectplay_desktop.widgets.keys import SIDEWAYS, claims

_HANDLE = 18


class Slider(QSlider):
    """A click anywhere on it goes straight there."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumWidth(40)

    def show_value(self, value: int, maximum: int) -> None:
        was_blocked = self.blockSignals(True)
        self.setMaximum(maximum)
        self.setValue(value)
        self.blockSignals(was_blocked)

    def event(self, event: QEvent) -> bool:
        return claims(event, SIDEWAYS) or super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, span = round(event.position().x()) - _HANDLE // 2, self.width() - _HANDLE
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, span))
        super().mousePressEvent(event)


class Stepper(QWidget):
    """A number to type, between − and + buttons."""

    changed = Signal(int)

    def __init__(self, name: str, lowest: int, highest: int, step: int = 1) -> None:
        super().__init__()
        self.field = QSpinBox(minimum=lowest, maximum=highest, singleStep=step)
        self.field.setAccessibleName(name)
        self.field.setKeyboardTracking(False)
        self.field.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.field.valueChanged.connect(self.changed)
        less = IconButton("minus", f"Decrease {name.lower()}", lambda: self._step(-step), side=30)
        more = IconButton("plus", f"Increase {name.lower()}", lambda: self._step(step), side=30)
        self.setLayout(row(less, self.field, more, spacing=4))

    @property
    def value(self) -> int:
        self.field.interpretText()  # a click on a button leaves typed digits unconfirmed
        return self.field.value()

    def show_value(self, value: int, highest: int | None = None) -> None:
        was_blocked = self.field.blockSignals(True)
        if highest is not None:
            self.field.setMaximum(highest)
        self.field.setValue(value)
        self.field.blockSignals(was_blocked)

    def _step(self, by: int) -> None:
        self.field.setValue(self.value + by)
