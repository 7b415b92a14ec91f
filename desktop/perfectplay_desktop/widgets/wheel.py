"""Turns of the mouse wheel as whole steps."""

from PySide6.QtGui import QWheelEvent

NOTCH = 120


class Wheel:
    """A touchpad sends many small turns, which add up here."""

    def __init__(self) -> None:
        self._angle = 0

    def steps(self, event: QWheelEvent) -> int:
        self._angle += event.angleDelta().y()
        steps = int(self._angle / NOTCH)
        self._angle -= steps * NOTCH
        return steps
