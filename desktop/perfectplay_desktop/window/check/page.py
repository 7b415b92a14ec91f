"""The page: the board over the code, and the results beside both."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QSplitter

from perfectplay.checking.source import code_in
from perfectplay_desktop.session.checker import Checker
from perfectplay_desktop.session.editor import Editor
from perfectplay_desktop.session.playback import Playback
from perfectplay_desktop.storage.preferences import Preferences
from perfectplay_desktop.widgets.basics import box, column
from perfectplay_desktop.widgets.drops import DropFrame, accept_a_copy
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.window.check.board import CheckBoard
from perfectplay_desktop.window.check.code_panel import CodePanel
from perfectplay_desktop.window.check.results import CheckResults
from perfectplay_desktop.window.dialogs.help import show_rules
from perfectplay_desktop.window.panels.transport import Transport

RESULTS_WIDTH = 316
RUN_KEYS = ("Ctrl+Return", "Ctrl+Enter")


class CheckPage(QSplitter):
    """It reads the players' names from the document, and changes it only to add a position."""

    changed = Signal()  # its game, or what the commands can do

    def __init__(self, checker: Checker, editor: Editor, preferences: Preferences) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._checker, self._editor = checker, editor
        self.playback = Playback(preferences, self)
        self.board = CheckBoard(checker, editor, self.playback)
        self.transport = Transport(self.playback)
        self.code = CodePanel(checker)
        self.results = CheckResults(checker, editor, self.board)

        down = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        down.addWidget(box(column(self.board, self.transport, spacing=0)))
        down.addWidget(self.code)
        down.setSizes([5000, 5000])
        self.addWidget(down)
        self.addWidget(self.results)
        self.setStretchFactor(0, 1)
        self.setSizes([1, look.px(RESULTS_WIDTH)])
        self.setAcceptDrops(True)
        for keys in RUN_KEYS:
            QShortcut(QKeySequence(keys), self).activated.connect(self.code.run.click)
        self.board.changed.connect(self.changed)

    @property
    def game(self) -> str:
        return self.board.lesson.problem.game

    def switch_game(self, game: str) -> None:
        if game != self.game:
            self._checker.clear()
            self._checker.keeper.change(problem="")
            self.board.show_game(game)

    def take_code(self, code: str) -> None:
        """Put pasted code in the editor. It is not run."""
        self._checker.clear()
        self._checker.keeper.take_code(code)
        self.code.editor.setFocus()

    def paste(self, otherwise: Callable[[], object]) -> None:
        if code := code_in(QApplication.clipboard().text()):
            self.take_code(code)
        else:
            otherwise()

    def show_rules(self) -> None:
        show_rules(self.window(), self.game, self._editor.names)

    def showEvent(self, event: QShowEvent) -> None:
        self.playback.state_changed.emit()  # the speed is shared, and may have changed
        if not event.spontaneous():
            self.board.show_game(self._editor.game)

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._checker.cancel()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_code(event):
            accept_a_copy(event)
            DropFrame(self).show()
        else:
            event.ignore()  # any other file is the window's

    def dropEvent(self, event: QDropEvent) -> None:
        self._checker.keeper.change(origin="file", path=_dropped_code(event))
        accept_a_copy(event)


def _dropped_code(event: QDropEvent) -> str:
    names = (url.toLocalFile() for url in event.mimeData().urls())
    return next((name for name in names if Path(name).suffix.lower() == ".py"), "")
