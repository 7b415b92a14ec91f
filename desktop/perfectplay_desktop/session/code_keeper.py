"""What is to be checked. It reaches the disk soon after each change, and runs nothing."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from perfectplay_desktop.storage.atomic import WriteError
from perfectplay_desktop.storage.kept_code import CodeFile, CodeFolder, KeptCode

DELAY_MILLISECONDS = 400


class CodeKeeper(QObject):
    """The only writer of `kept`."""

    changed = Signal()

    def __init__(self, folder: CodeFolder, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        newest = next(iter(folder.others()), None)
        folder.begin_from(newest)
        self.kept = newest.kept if newest else KeptCode()
        self.trouble = ""  # why the last write failed
        self._is_changed = False  # by this window
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._delay.timeout.connect(self.save)

    def change(self, **fields: Any) -> None:
        kept = replace(self.kept, **fields)
        if kept != self.kept:
            self.kept, self._is_changed = kept, True
            if not self._delay.isActive():  # or steady typing would put it off for ever
                self._delay.start()
            self.changed.emit()

    def take_code(self, code: str) -> None:
        """Code from outside the editor. What the editor held is set aside."""
        if self.kept.code.strip() not in ("", code.strip()):
            self.save()
            self._folder.begin_from(None)
        self.change(origin="editor", code=code, problem="", function="")

    def set_aside(self) -> list[CodeFile]:
        """Code from other windows, and code that a paste replaced."""
        mine = ("", self.kept.code.strip())
        return [each for each in self._folder.others() if each.kept.code.strip() not in mine]

    def bring_back(self, file: CodeFile) -> None:
        self.save()
        self._folder.begin_from(file)
        self.kept, self._is_changed = replace(file.kept, origin="editor"), True
        self.save()
        self.changed.emit()

    def discard(self, files: list[CodeFile]) -> None:
        for file in files:
            self._folder.discard(file)
        self.changed.emit()

    def save(self) -> None:
        self._delay.stop()
        before, self.trouble = self.trouble, ""
        try:
            if self._is_changed:
                self._folder.write(self.kept)
        except WriteError as error:
            self.trouble = f"Your code is not being kept for next time. {error}"
        if self.trouble != before:
            self.changed.emit()
