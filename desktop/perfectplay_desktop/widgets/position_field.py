"""A text field for a position: it marks a fault, and hands over what it cannot hold."""

import re

from PySide6 import QtGui, QtWidgets  # each builds a class only when that is first named
from PySide6.QtCore import QEvent, QMimeData, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit

from perfectplay_desktop.session.load_result import LONGEST_SHOWN_TEXT
from perfectplay_desktop.session.marked_text import Passage
from perfectplay_desktop.widgets.basics import restyle
from perfectplay_desktop.widgets.drops import TextArea, accept_a_copy
from perfectplay_desktop.widgets.keys import Key, claims, claims_typing, is_submit, is_undo_or_redo
from perfectplay_desktop.widgets.look import look

Standard = QKeySequence.StandardKey
TIP = "Enter goes on to the board. Shift+Enter starts a new line."
EXCERPT_TIP = "An excerpt cannot be edited. Esc closes it."
LINES, FRAME = 3, 11  # the latter is the style sheet's border and padding, and a spare pixel
_CELL = "000 "  # with Qt's own width for a tab, a sheet's row wraps after its second cell
_SEPARATOR = re.compile(r"[\s,;]|^[\[({:=]")  # in the two characters at either end of a paste


class PositionField(TextArea):
    """It has no undo of its own: the document's undo covers what is typed here."""

    submitted = Signal()
    reverted = Signal()
    typing_ended = Signal()
    about_to_be_replaced = Signal()
    handed_over = Signal(object)  # a drop, or a paste that stands for the whole position

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self._just_entered = False
        self._mark_in_view: QTextCursor | None = None
        self.textChanged.connect(self._release_scroll)
        self.setAccessibleName("Position as text")
        # This margin would scroll away, and leave room for half of another line.
        self.document().setDocumentMargin(0)
        sideways = self.horizontalScrollBar()  # Qt still adds the margin to a typed line's width
        sideways.rangeChanged.connect(lambda: sideways.setMaximum(0))
        self.setFixedHeight(LINES * self.fontMetrics().lineSpacing() + FRAME)
        self.setMinimumWidth(100)
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(_CELL))

    def show_text(self, text: str, is_excerpt: bool = False) -> None:
        """An excerpt is read-only, or an edit would put it in place of the whole text."""
        with QSignalBlocker(self):
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)  # where typing goes on
        self.verticalScrollBar().setValue(0)
        self.document().setModified(False)
        self.setReadOnly(is_excerpt)
        self.setStyleSheet("PositionField { border-style: dashed; }" if is_excerpt else "")
        self.setToolTip(EXCERPT_TIP if is_excerpt else TIP)

    def mark(self, passage: Passage, is_wrong: bool) -> None:
        """In the passage that it shows, mark a fault, or else what was skipped or assumed."""
        restyle(self, "wrong", is_wrong)
        self.setExtraSelections([])
        self._release_scroll()
        if not passage.spans:
            return
        theme, selections, style = look.theme, [], QtGui.QTextCharFormat()
        style.setForeground(QColor(theme.bad if is_wrong else theme.caution))
        style.setBackground(QColor(theme.bad_tint if is_wrong else theme.caution_tint))
        style.setFontUnderline(True)
        last = self.document().characterCount() - 1
        for span in passage.spans:
            start, end = (_length_in_qt(passage.text[:at]) for at in span)
            cursor, selection = QTextCursor(self.document()), QTextEdit.ExtraSelection()
            # An empty span marks the character before it.
            cursor.setPosition(min(last, max(1, end)))
            cursor.setPosition(max(0, min(start, end - 1, last)), QTextCursor.MoveMode.KeepAnchor)
            selection.cursor, selection.format = cursor, style
            selections.append(selection)
        self.setExtraSelections(selections)
        self._mark_in_view = QTextCursor(selections[0].cursor)
        self._scroll_to_mark()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_mark()  # the lines wrap anew

    def event(self, event: QEvent) -> bool:
        if is_undo_or_redo(event):
            return False
        return claims(event, [Key.Key_Escape]) or claims_typing(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Escape:
            self.reverted.emit()
        elif is_submit(event):
            self.submitted.emit()
        elif self.isReadOnly() and event.text() and not event.matches(Standard.Copy):
            QtWidgets.QToolTip.showText(self.mapToGlobal(self.rect().center()), EXCERPT_TIP, self)
        else:
            keeps_text = any(map(event.matches, (Standard.Copy, Standard.SelectAll)))
            replaces = self.textCursor().hasSelection() and self._is_all_selected()
            if event.text() and not keeps_text and replaces:
                self.about_to_be_replaced.emit()
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        from perfectplay.checking.source import code_in

        fits = 0 < len(source.text()) <= LONGEST_SHOWN_TEXT and not source.hasUrls()
        if fits and self._is_an_edit(source.text()) and not code_in(source.text()):
            self.insertPlainText(source.text())
        else:
            self.handed_over.emit(source)

    def dropEvent(self, event: QDropEvent) -> None:
        """What is dropped is a whole position, not something to splice into this one."""
        self.dragLeaveEvent(QtGui.QDragLeaveEvent())  # or the drag's caret would stay for good
        self.handed_over.emit(event.mimeData())
        accept_a_copy(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Like an address bar: the first click selects it all, so that a paste replaces it."""
        super().focusInEvent(event)
        arrived = (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.TabFocusReason)
        is_to_mend = self.property("wrong") or self.extraSelections()
        if event.reason() in arrived and not (is_to_mend or self.isReadOnly()):
            self._just_entered = event.reason() == Qt.FocusReason.MouseFocusReason
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            cursor = self.textCursor()
            cursor.clearSelection()  # or it would still look focused
            self.setTextCursor(cursor)
        self.typing_ended.emit()
        self._scroll_to_mark()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._just_entered:
            super().mousePressEvent(event)
        self._just_entered = False

    def _is_an_edit(self, pasted: str) -> bool:
        """Whether a paste belongs in the text, and is not the next position or set of them."""
        cursor, document = self.textCursor(), self.document()
        if self._is_all_selected():
            return False
        if cursor.hasSelection():
            return True
        before = " " if cursor.atStart() else document.characterAt(cursor.position() - 1)
        joints = before + pasted[0], pasted[-1] + document.characterAt(cursor.position())
        is_apart = all(map(_SEPARATOR.search, joints))
        if "\n" in pasted.strip():
            return is_apart and (document.isModified() or pasted[0] in "\r\n")
        return is_apart or document.isModified() or not (cursor.atStart() or cursor.atEnd())

    def _is_all_selected(self) -> bool:
        return len(self.textCursor().selectedText()) >= len(self.toPlainText())

    def _release_scroll(self) -> None:
        self._mark_in_view = None

    def _scroll_to_mark(self) -> None:
        """The caret stays where it is. A mark of one line shows with the line above it."""
        is_typing = self.hasFocus() and self.document().isModified()
        if (mark := self._mark_in_view) and not is_typing:
            self.blockBoundingRect(mark.block().previous())  # lays it out, so that its lines count
            first, last = map(self._line_at, (mark.selectionStart(), mark.selectionEnd() - 1))
            self.verticalScrollBar().setValue(first - (first == last))

    def _line_at(self, position: int) -> int:
        block = self.document().findBlock(max(0, position))
        self.blockBoundingRect(block)
        line = block.layout().lineForTextPosition(position - block.position())
        return block.firstLineNumber() + (line.lineNumber() if line.isValid() else 0)


def _length_in_qt(text: str) -> int:
    """Qt counts in UTF-16 units, and any line end as one."""
    return len(text.replace("\r\n", "\n").encode("utf-16-le", "replace")) // 2
