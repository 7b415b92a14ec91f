"""Ask for a file, and tell the user when something went wrong with one."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from perfectplay_desktop.files.document import SUFFIX
from perfectplay_desktop.files.settings import Settings

_OPENABLE = f"Positions (*{SUFFIX} *.txt *.csv *.tsv *.json *.in *.png *.svg *.pdf *.gif)"


def choose_open_path(parent: QWidget, settings: Settings) -> Path | None:
    filters = f"{_OPENABLE};;All files (*)"
    name, _ = QFileDialog.getOpenFileName(parent, "Open", str(_folder(settings)), filters)
    return Path(name) if name else None


def choose_save_path(
    parent: QWidget, title: str, settings: Settings, stem: str, kinds: Mapping[str, str]
) -> Path | None:
    """A path that ends in one of the suffixes of `kinds`, and that the user agreed to replace."""
    filters = {f"{kind} (*{suffix})": suffix for kind, suffix in kinds.items()}
    suggestion = _folder(settings) / (stem + next(iter(kinds.values())))
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggestion), ";;".join(filters))
    if not name:
        return None
    path = Path(name)
    if path.suffix.lower() not in kinds.values():
        # The file dialog has asked only about the name as it was typed.
        path = path.with_name(path.name + filters.get(chosen, suggestion.suffix))
        question = f"{path.name} already exists. Replace it?"
        if path.exists() and not confirm(parent, title, question):
            return None
    settings.folder = str(path.parent)
    return path


def confirm(parent: QWidget, title: str, question: str) -> bool:
    buttons = QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.No
    message = _message(parent, title, question)
    message.setStandardButtons(buttons)
    message.setDefaultButton(QMessageBox.StandardButton.No)
    return message.exec() == QMessageBox.StandardButton.Yes


def warn(parent: QWidget, text: str) -> None:
    _message(parent, "Perfect Play", text).open()


def _message(parent: QWidget, title: str, text: str) -> QMessageBox:
    message = QMessageBox(QMessageBox.Icon.Warning, title, text, parent=parent)
    message.setTextFormat(Qt.TextFormat.PlainText)
    message.finished.connect(message.deleteLater)
    return message


def _folder(settings: Settings) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    existing = (name for name in (settings.folder, documents) if name and QDir(name).exists())
    return Path(next(existing, Path.home()))
