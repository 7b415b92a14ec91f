"""Speak to a screen reader."""

from PySide6 import QtGui  # it builds a class only when that is first named
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, message: str) -> None:
    if message and QtGui.QAccessible.isActive():
        event = QtGui.QAccessibleAnnouncementEvent(source, message.strip())
        QtGui.QAccessible.updateAccessibility(event)
