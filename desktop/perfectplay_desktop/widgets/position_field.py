"""A text field for a position: it marks a fault, and hands over what it cannot hold."""

from collections.abc import Sequence

from PySide6 import QtGui  # it builds a class only when that is first named
from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from perfectplay_desktop.session.loader import LONGEST_SHOWN_TEXT
from perfectplay_desktop.widgets.basics import restyle
from perfectplay_desktop.widgets.keys import Key, claims, is_submit, is_undo_or_redo
from perfectplay_desktop.widgets.look import look


class PositionField(QPlainTextEdit):
    """It has no undo of its own: the document's undo covers what is typed here."""

    submitted = Signal()
    reverted = Signal()
    typing_ended = Signal()  # what is typed next is an edit of its own
    handed_over = Signal(object)  # a drop, or a paste that stands for the whole position

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self.shows_refused_paste = False  # which is in no step of undo
        self._just_entered = False
        self.setAccessibleName("Position as text")
        self.setToolTip("Enter goes on to the board. Shift+Enter starts a new line.")
        self.setFixedHeight(look.px(58))
        self.setMinimumWidth(100)

    def mark(self, spans: Sequence[tuple[int, int]], is_wrong: bool) -> None:
        """Mark a fault, or else the text that was skipped or assumed."""
        restyle(self, "wrong", is_wrong)
        self.setExtraSelections([])
        if not (spans and (text := self.toPlainText())):
            return
        theme, selections, style = look.theme, [], QtGui.QTextCharFormat()
        style.setForeground(QColor(theme.bad if is_wrong else theme.caution))
        style.setBackground(QColor(theme.bad_tint if is_wrong else theme.caution_tint))
        style.setFontUnderline(True)
        for span in spans:
            # Qt counts in UTF-16 units. An empty span marks the character before it.
            start, end = (len(text[:at].encode("utf-16-le", "replace")) // 2 for at in span)
            cursor, selection = QTextCursor(self.document()), QTextEdit.ExtraSelection()
            cursor.setPosition(max(1, end))
            cursor.setPosition(max(0, min(start, end - 1)), QTextCursor.MoveMode.KeepAnchor)
            selection.cursor, selection.format = cursor, style
            selections.append(selection)
        self.setExtraSelections(selections)
        # Scroll to the first, and leave the caret where it is.
        below = self.cursorRect(selections[0].cursor).top() // self.fontMetrics().lineSpacing()
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + below - 1)

    def event(self, event: QEvent) -> bool:
        if is_undo_or_redo(event) and not self.shows_refused_paste:
            return False
        return claims(event, [Key.Key_Escape]) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Escape or event.matches(QKeySequence.StandardKey.Undo):
            self.reverted.emit()
        elif is_submit(event):
            self.submitted.emit()
        else:
            if event.text() and self._is_all_selected():
                self.typing_ended.emit()
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        from perfectplay.checking.source import code_in

        fits = 0 < len(source.text()) <= LONGEST_SHOWN_TEXT and not source.hasUrls()
        if fits and not (self._is_all_selected() or code_in(source.text())):
            self.insertPlainText(source.text())
        else:
            self.handed_over.emit(source)

    def dropEvent(self, event: QDropEvent) -> None:
        """What is dropped is a whole position, not something to splice into this one."""
        self.handed_over.emit(event.mimeData())
        event.acceptProposedAction()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Like an address bar: the first click selects it all, so that a paste replaces it."""
        super().focusInEvent(event)
        arrived = (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.TabFocusReason)
        if event.reason() in arrived and not self.property("wrong"):
            self._just_entered = event.reason() == Qt.FocusReason.MouseFocusReason
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            cursor = self.textCursor()
            cursor.clearSelection()  # or it would still look focused
            self.setTextCursor(cursor)
        self.typing_ended.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._just_entered:
            super().mousePressEvent(event)
        self._just_entered = False

    def _is_all_selected(self) -> bool:
        return len(self.textCursor().selectedText()) >= len(self.toPlainText())
