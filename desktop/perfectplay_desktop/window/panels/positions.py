"""The document's list of positions: choose, rename, reorder and remove, by mouse or keyboard."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from perfectplay.wording import number
from perfectplay_desktop.session.session import Session
from perfectplay_desktop.widgets.basics import STRETCH, Text, column, row
from perfectplay_desktop.widgets.buttons import Button, IconButton
from perfectplay_desktop.widgets.inputs import InlineField
from perfectplay_desktop.widgets.keys import ENTER, Key
from perfectplay_desktop.widgets.long_list import LongList
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.widgets.on_demand import OnDemand
from perfectplay_desktop.window.actions import SEPARATOR, Actions
from perfectplay_desktop.window.panels.position_rows import (
    ROW_HEIGHT,
    PositionRow,
    paint_row,
    row_of,
    title_box,
)
from perfectplay_desktop.window.panels.tally_line import TallyLine

MENU = (
    *("rename", "duplicate", "remove", SEPARATOR),
    *("move-up", "move-down", SEPARATOR),
    *("tie-rule", "names"),
)
LENGTHEN, SHORTEN = "Show a longer list", "Show a shorter list"
LONG_LIST = 4  # positions, from which on the list may take the room of the form
FEWEST_LIKED_ROWS = 2.5  # half a row shows that the list goes on
SAMPLE_NOTE = "The board shows a sample. It joins the list if you change it."
RULE = 1  # the line under the list
LONGEST_TITLE = 200
MARGIN, SPACING = 8, 2

Room = tuple[int, int]  # for the list and the lines about it: the liked height, and the most


class PositionsPanel(QWidget):
    """With one untitled position, only its heading shows."""

    length_chosen = Signal()

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._session, self._editor = session, session.editor
        self.tally = OnDemand(partial(TallyLine, session, actions))
        self._list = OnDemand(partial(self._make_list, session, actions))
        self._most_rows, self._greatest_height = 3.5, self.maximumHeight()
        self._heading = Text(role="heading", wrap=False)
        new = Button("+ New", actions.runner("new-position"), "quiet", "Add a position to the list")
        more = IconButton("dots", "More for this position", None, "bare", side=26)
        more.setMenu(actions.menu(more, MENU))
        self._wants_long = self.is_cramped = False
        self._lengthen = IconButton("down", LENGTHEN, self._toggle_length, "bare", side=26)
        self._header = row(8, self._heading, self._lengthen, STRETCH, new, more, spacing=2)
        self.sample_note = Text(role="muted")
        self.sample_note.setIndent(8)
        layout = column(self._header, self.tally, self._list, self.sample_note, spacing=SPACING)
        layout.setContentsMargins(MARGIN, MARGIN, MARGIN, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        session.controller.changed.connect(self._refresh)
        session.expectations.changed.connect(self._refresh)

    @property
    def list(self) -> "PositionList":
        return self._list.part

    @property
    def is_long(self) -> bool:
        return self._wants_long and self._may_be_long

    @property
    def _may_be_long(self) -> bool:
        is_watching = self._session.controller.contest is None
        fewest = 2 if self._wants_long or self.is_cramped else LONG_LIST
        return is_watching and len(self._editor.document.entries) >= fewest

    def set_long(self, wants_long: bool) -> None:
        self._wants_long = wants_long
        self.free_height()
        self._lengthen.show_icon(*(("up", SHORTEN) if wants_long else ("down", LENGTHEN)))
        self._lengthen.setVisible(self._may_be_long)
        self.length_chosen.emit()

    @contextmanager
    def keeping_its_height(self) -> Iterator[None]:
        """Until it is freed, a list that was showing makes up for any line that comes or goes."""
        height, has_list = self.height(), self._list.isVisible()
        yield
        if has_list:
            self.setFixedHeight(height)

    def free_height(self) -> None:
        self.setMinimumHeight(0)
        self.setMaximumHeight(self._greatest_height)

    def allow_height(self, beside_form: Room, without_form: Room) -> None:
        if not self.tally.isHidden():  # its remark gives way before the list or the form does
            _, most = without_form if self.is_long else beside_form
            self.tally.part.allow_remark(most >= FEWEST_LIKED_ROWS * look.px(ROW_HEIGHT))
        rows = self._rows_in(*beside_form)
        self.is_cramped = rows < min(len(self._editor.document.entries), FEWEST_LIKED_ROWS)
        self._lengthen.setVisible(self._may_be_long)
        if self.is_long:
            rows = self._rows_in(*without_form)
        if rows != self._most_rows:
            self._most_rows = rows
            if not self._list.isHidden():
                self.list.updateGeometry()

    def least_height(self) -> int:
        row_height = 0 if self._list.isHidden() else look.px(ROW_HEIGHT) + SPACING + RULE
        return MARGIN + self._header.sizeHint().height() + self._height_of_lines() + row_height

    def _height_of_lines(self) -> int:
        lines = (each for each in (self.tally, self.sample_note) if not each.isHidden())
        return sum(each.heightForWidth(self.width() - 2 * MARGIN) + SPACING for each in lines)

    def _rows_in(self, liked: int, most: int) -> float:
        """A row stays, however little room there is."""
        taken, row_height = self._height_of_lines(), look.px(ROW_HEIGHT)
        rows = max(FEWEST_LIKED_ROWS, (liked - taken) // row_height + 0.5)
        return max(1, min(rows, (most - taken) / row_height))

    def rename(self) -> None:
        self._editor.keep_sample()
        self._list.show_if(True)
        self.list.rename()

    def _toggle_length(self) -> None:
        self.set_long(not self._wants_long)

    def _make_list(self, session: Session, actions: Actions) -> "PositionList":
        made = PositionList(session, actions, lambda: self._most_rows)
        made.title_field.ended.connect(self._refresh)
        return made

    def _refresh(self) -> None:
        entries = self._editor.document.entries
        self._heading.setText(f"{number(len(entries))} positions" if entries[1:] else "Positions")
        is_wanted = len(entries) > 1 or any(entry.title for entry in entries)
        if not self._list.isHidden():
            is_wanted |= self.list.title_field.is_open
            if self.list.hasFocus() and not is_wanted:
                self.window().setFocus()  # or the next Del would reach the form
        self._list.show_if(is_wanted)
        self._lengthen.setVisible(self._may_be_long)
        self.tally.show_if(self._session.shows_tally)
        self.sample_note.say(SAMPLE_NOTE if is_wanted and self._editor.document.sample else "")


class PositionList(LongList):
    """The chosen row is the position on the board."""

    def __init__(self, session: Session, actions: Actions, most_rows: Callable[[], float]) -> None:
        super().__init__("Positions")
        self._controller, self._editor = session.controller, session.editor
        self._verdicts, self._actions = session.verdicts, actions
        self._drag: QMouseEvent | None = None  # the press that began it, and so its gesture
        self._shown_key: int | None = None
        self._most_rows = most_rows
        self._menu = actions.menu(self, MENU)
        self.title_field = InlineField(self.viewport(), "Title", LONGEST_TITLE)
        self.title_field.typed.connect(self._editor.rename)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # Soon, and not at once, so that one job serves a whole turn of the wheel.
        self._ask_soon = QTimer(self, singleShot=True, interval=0)
        self._ask_soon.timeout.connect(self._ask_for_verdicts)
        self.verticalScrollBar().valueChanged.connect(self.title_field.finish)
        self.verticalScrollBar().valueChanged.connect(lambda: self._ask_soon.start())
        self._controller.changed.connect(self._refresh)
        self._verdicts.found.connect(self._show_found)
        self._refresh()

    def row_at(self, index: int) -> PositionRow:
        controller, entry = self._controller, self._editor.document.entries[index]
        is_secret = controller.keeps_secrets and entry is controller.entry
        value = None if is_secret else self._verdicts.value_of(entry)
        return row_of(index, entry, value, self._editor.names)

    def spoken(self, index: int) -> str:
        return self.row_at(index).spoken

    def paint_row(self, painter: QPainter, box: QRectF, index: int) -> None:
        paint_row(painter, box, self.row_at(index), self._widest_number())

    def rename(self) -> None:
        if layout := self.window().layout():
            layout.activate()  # the list may have been hidden until now
        index = self._editor.document.current
        self.scrollTo(self.index_at(index))
        self.title_field.setPlaceholderText(self.row_at(index).title)
        self.title_field.begin(self._editor.entry.title)
        self._place_title_field()

    def sizeHint(self) -> QSize:
        rows = min(self.count, self._most_rows())
        return QSize(100, round(rows * look.px(ROW_HEIGHT)) + RULE)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_title_field()
        self._ask_soon.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.rowAt(round(event.position().y()))
        self.title_field.finish()
        if index >= 0:
            self._editor.select(index)
            self._drag = event.clone() if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is None:
            super().mouseMoveEvent(event)
        elif (
            abs(event.position().y() - self._drag.position().y())
            >= QApplication.startDragDistance()
        ):
            rows = int(event.position().y() + self.verticalOffset()) // self.row_height
            self._editor.move(max(0, min(self.count - 1, rows)), self._drag)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.rowAt(round(event.position().y())) == self.marked:
            self.rename()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Delete:
            self._actions["remove"].trigger()
        elif event.key() in ENTER:
            self.window().setFocus()  # on to the board
        else:
            before = self.currentIndex().row()
            super().keyPressEvent(event)
            if self.currentIndex().row() != before:
                self._editor.select(self.currentIndex().row())

    def _refresh(self) -> None:
        document = self._editor.document
        if document.shown.key != self._shown_key:
            self._shown_key = document.shown.key
            self.title_field.finish()
        have_several_come = len(document.entries) > self.count + 1
        self.show_count(len(document.entries), look.px(ROW_HEIGHT))
        self.mark(None if document.sample else document.current)
        if have_several_come and not document.sample:
            self.scrollTo(self.index_at(document.current), self.ScrollHint.PositionAtTop)
        if not document.sample:
            self.setCurrentIndex(self.index_at(document.current))
        self.updateGeometry()
        self._ask_soon.start()

    def _show_found(self) -> None:
        self.viewport().update()

    def _ask_for_verdicts(self) -> None:
        first = max(0, self.rowAt(0))
        in_view = self.viewport().height() // max(1, self.row_height) + 2
        self._verdicts.want(self._editor.document.entries[first : first + in_view])

    def _place_title_field(self) -> None:
        box = QRectF(self.visualRect(self.index_at(self._editor.document.current)))
        self.title_field.setGeometry(
            title_box(box, self._widest_number()).adjusted(-5, -3, 4, 1).toRect()
        )

    def _widest_number(self) -> str:
        return "0" * len(number(self.count))
