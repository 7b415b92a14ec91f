"""The frame of a small dialog: a title, its content, and the buttons."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from perfectplay_desktop.widgets.basics import STRETCH, Item, Text, column, row
from perfectplay_desktop.widgets.buttons import Button


def open_dialog(
    parent: QWidget, title: str, content: QWidget | QLayout, width: int, verb: str = ""
) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    main = Button(verb or "Close", dialog.accept, "primary")
    main.setDefault(True)
    buttons: list[Item] = [Button("Cancel", dialog.reject), main] if verb else [main]
    layout = column(Text(title, "title"), content, row(STRETCH, *buttons), spacing=14, margin=20)
    dialog.setLayout(layout)
    dialog.resize(width, layout.totalHeightForWidth(width))
    dialog.open()
    return dialog
