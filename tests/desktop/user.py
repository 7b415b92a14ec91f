"""Drives the window as a person does: with real clicks and keys, waiting on conditions."""

import re
import time

from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeySequence,
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QWidget

from perfectplay_desktop.session.worker import Lane

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def wait_until(condition, seconds=60):
    """In an event loop, since `QTest.qWait` starves a Python thread."""
    deadline, loop, timer = time.monotonic() + seconds, QEventLoop(), QTimer(interval=1)
    timer.timeout.connect(loop.quit)
    timer.start()
    try:
        while loop.exec() == 0 and not condition():
            assert time.monotonic() < deadline, "the condition never came true"
    finally:
        timer.stop()  # a running timer must not be collected on another thread


class User:
    def __init__(self, window):
        self.window = window
        self.body, self.session = window.body, window.session
        self.controller, self.editor = self.session.controller, self.session.editor
        self.playback = self.controller.playback

    @property
    def entries(self):
        return self.editor.document.entries

    @property
    def played(self):
        return self.controller.contest.played

    @property
    def reach(self):
        return len(self.played)

    @property
    def title(self):
        """As the title bar shows it."""
        return self.window.windowHandle().title()

    @property
    def banner(self):
        return self.body.banner.message.text() if self.body.banner.isVisible() else ""

    @property
    def study(self):
        return self.controller.study

    @property
    def verdict(self):
        return self.window.findChild(QLabel, "verdict").text()

    @property
    def text(self):
        return self.window.body.input.text

    def is_idle(self):
        return not any(lane.busy for lane in self.window.findChildren(Lane))

    def settle(self):
        wait_until(self.is_idle)

    def find(self, name, within=None):
        widgets = (within or self.window).findChildren(QWidget)
        found = [each for each in widgets if each.accessibleName() == name and each.isVisible()]
        assert found, f"no {name!r} is showing"
        return found[0]

    def click(self, name, times=1, within=None, settle=True):
        for _ in range(times):
            self.click_at(self.find(name, within), settle=settle)

    def click_at(self, widget, point=None, settle=True):
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        QTest.mouseClick(widget, LEFT, NO_KEYS, point or widget.rect().center())
        if settle:
            self.settle()

    def drag(self, widget, start, end):
        QTest.mousePress(widget, LEFT, NO_KEYS, start)
        for point in ((start + end) / 2, end):
            QTest.mouseMove(widget, point)
        QTest.mouseRelease(widget, LEFT, NO_KEYS, end)
        self.settle()

    def scroll(self, widget, point, notches, keys=NO_KEYS):
        at, angle = QPointF(point), QPoint(0, 120 * notches)
        no_button, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
        QApplication.sendEvent(
            widget, QWheelEvent(at, at, QPoint(), angle, no_button, keys, phase, False)
        )
        self.settle()

    def press(self, *chords, settle=True):
        for chord in chords:
            keys = QKeySequence(chord)[0]
            target = QApplication.focusWidget() or self.window
            QTest.keyClick(target, keys.key(), keys.keyboardModifiers())
            if settle:
                self.settle()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def enter(self, text, settle=True):
        """Type a position into the field. Bare numbers are meant as piles."""
        if self.editor.game != "stones" and re.fullmatch(r"[\d, ]+", text):
            text = f"[{text}]"
        self.press("Ctrl+L", "Ctrl+A", settle=False)
        self.type(text)
        self.press("Return", settle=settle)

    def paste(self, text, settle=True):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V", settle=settle)

    def drop(self, *paths, text="", on=None):
        """Drag as an editor does, which proposes a move. Returns what the source is told to do."""
        data, target, point = QMimeData(), on or self.window, QPoint(30, 8)
        if paths:
            data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        else:
            data.setText(text)
        actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        how = actions, data, LEFT, Qt.KeyboardModifier.ShiftModifier
        QApplication.sendEvent(target, QDragEnterEvent(point, *how))
        QApplication.sendEvent(target, QDragMoveEvent(QPointF(point), *how))
        QApplication.sendEvent(target, drop := QDropEvent(QPointF(point), *how))
        self.settle()
        return drop.dropAction()

    def choose(self, command):
        """A command of the menu bar, by its id."""
        self.window.commands[command].trigger()
        self.settle()

    def pick_from(self, menu, text):
        menu.aboutToShow.emit()
        next(each for each in menu.actions() if text in each.text()).trigger()
        self.settle()

    def open_example(self, title):
        self.pick_from(self.body.input.examples, title)

    def activate(self):
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)

    def piece(self, index):
        return self.window.body.canvas.piece_boxes()[index].center().toPoint()

    def click_piece(self, *indices):
        for index in indices:
            self.click_at(self.window.body.canvas, self.piece(index))

    def hover(self, widget, point):
        at, none = QPointF(point), Qt.MouseButton.NoButton
        QApplication.sendEvent(
            widget, QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, NO_KEYS)
        )

    def right_click(self, widget, point, *path):
        """Choose from the menu that opens, through any submenus."""
        reason = QContextMenuEvent.Reason.Mouse
        QApplication.sendEvent(widget, QContextMenuEvent(reason, point, widget.mapToGlobal(point)))
        for text in path:
            menu = QApplication.activePopupWidget()
            action = next(
                each for each in menu.actions() if each.text().replace("&", "").startswith(text)
            )
            self.click_at(menu, menu.actionGeometry(action).center())
            wait_until(lambda menu=menu: QApplication.activePopupWidget() is not menu)
        self.activate()

    def click_row(self, rows, index):
        cell = rows.model().index(index, 0)
        rows.scrollTo(cell)
        self.click_at(rows.viewport(), rows.visualRect(cell).center())

    def click_figure(self, view, point):
        self.click_at(view.viewport(), view.to_view(point).toPoint())

    def rows(self, rows):
        return [rows.model().index(at, 0).data() for at in range(rows.model().rowCount())]
