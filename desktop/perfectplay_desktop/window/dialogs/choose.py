"""Ask for a file, and tell the user when something went wrong with one."""

from collections.abc import Mapping
from pathlib import Path

from PySide6 import QtWidgets  # it builds a dialog's class only when that is first named
from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QWidget

from perfectplay_desktop.storage.document_format import SUFFIX
from perfectplay_desktop.storage.preferences import History

_DATA = "*.txt *.md *.html *.htm *.csv *.tsv *.json *.jsonl *.yaml *.yml *.toml *.in"
_TESTS = "*.py *.js *.ts *.java *.kt *.cs *.c *.cpp *.go *.rs *.rb"
_OPENABLE = f"Positions (*{SUFFIX} {_DATA} *.png *.svg *.pdf *.gif {_TESTS})"


def choose_open_path(parent: QWidget, history: History) -> Path | None:
    filters = f"{_OPENABLE};;All files (*)"
    name, _ = QtWidgets.QFileDialog.getOpenFileName(parent, "Open", str(_folder(history)), filters)
    return Path(name) if name else None


def choose_save_path(
    parent: QWidget, title: str, history: History, stem: str, kinds: Mapping[str, str]
) -> Path | None:
    """A path that ends in one of the suffixes of `kinds`, and that the user agreed to replace."""
    filters = {f"{kind} (*{suffix})": suffix for kind, suffix in kinds.items()}
    suggestion = _folder(history) / (stem + next(iter(kinds.values())))
    name, chosen = QtWidgets.QFileDialog.getSaveFileName(
        parent, title, str(suggestion), ";;".join(filters)
    )
    if not name:
        return None
    path = Path(name)
    if path.suffix.lower() not in kinds.values():
        # The file dialog has asked only about the name as it was typed.
        path = path.with_name(path.name + filters.get(chosen, suggestion.suffix))
        question = f"{path.name} already exists. Replace it?"
        if path.exists() and not confirm(parent, question, "Replace"):
            return None
    history.folder = str(path.parent)
    return path


def confirm(parent: QWidget, question: str, verb: str) -> bool:
    """Whether the user clicks `verb`. Enter and Esc both cancel, since it may lose work."""
    message = _message(parent, question)
    agree = message.addButton(verb, QtWidgets.QMessageBox.ButtonRole.DestructiveRole)
    message.setDefaultButton(
        message.addButton("Cancel", QtWidgets.QMessageBox.ButtonRole.RejectRole)
    )
    message.exec()
    return message.clickedButton() is agree


def warn(parent: QWidget, text: str) -> None:
    _message(parent, text).open()


def _message(parent: QWidget, text: str) -> "QtWidgets.QMessageBox":
    message = QtWidgets.QMessageBox(
        QtWidgets.QMessageBox.Icon.Warning, "Perfect Play", text, parent=parent
    )
    message.setTextFormat(Qt.TextFormat.PlainText)
    message.finished.connect(message.deleteLater)
    return message


def _folder(history: History) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    existing = (name for name in (history.folder, documents) if name and QDir(name).exists())
    return Path(next(existing, Path.home()))
