"""Show an unexpected exception, with details to copy."""

import platform
import traceback

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from perfectplay import __version__
from perfectplay_desktop.widgets.basics import STRETCH, Text, column, row
from perfectplay_desktop.widgets.buttons import Button


class CrashDialog(QDialog):
    """The app carries on behind it."""

    def __init__(self, parent: QWidget, error: BaseException) -> None:
        super().__init__(parent)
        self.setWindowTitle("Something went wrong")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        versions = (
            f"Perfect Play {__version__}, Python {platform.python_version()}, Qt {qVersion()}"
        )
        report = (
            f"{versions}, {platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
        )
        details = QPlainTextEdit(report, readOnly=True, tabChangesFocus=True)
        details.setAccessibleName("Details")
        copy = Button("Copy details", lambda: QApplication.clipboard().setText(report))
        self.setLayout(
            column(
                Text("Something went wrong", "title"),
                Text("Your work is safe, and you can carry on. The details help us to mend it."),
                details,
                row(copy, STRETCH, Button("Close", self.accept, "primary")),
                spacing=12,
                margin=20,
            )
        )
        self.resize(640, 420)
