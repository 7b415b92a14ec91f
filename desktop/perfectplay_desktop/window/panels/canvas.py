"""Hosts the frame painter, and turns clicks, drags and keys on the board into moves."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from perfectplay import IllegalMoveError
from perfectplay.games import words_for
from perfectplay_desktop.drawing.frame import Board, Frame, Marks, paint_frame, stage_scale
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.keys import ENTER, Key
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.window.panels.footer import Footer


class Canvas(QWidget):
    """The board."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.marks = Marks()
        self.footer = Footer(self, controller)
        self._explained = Marks()
        self._press: QPointF | None = None
        self._pressed_again = False
        self.setAccessibleName("Board")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._shown = controller.study.position
        controller.changed.connect(self._refresh)
        controller.noticed.connect(self.show_notice)
        controller.playback.moved.connect(self.update)
        controller.playback.state_changed.connect(self._follow_playback)
        self._describe()

    @property
    def board(self) -> Board:
        return VIEWS[self._controller.game].board

    def frame(self) -> Frame:
        controller, study = self._controller, self._controller.study
        if study.line is None:
            return Frame.still(study.start, controller.names)
        return Frame.at(
            study.line, controller.playback.time, controller.names, not controller.keeps_secrets
        )

    def board_room(self) -> QRectF:
        """All but the footer."""
        return QRectF(self.rect()).adjusted(0, 0, 0, -self.footer.text_size * 1.5)

    def piece_boxes(self) -> dict[int, QRectF]:
        room = self.board_room().size()
        scale = stage_scale(room)
        return {
            index: QRectF(box.topLeft() * scale, box.size() * scale)
            for index, box in self.board.pieces(room / scale, self.frame()).items()
        }

    def show_notice(self, notice: str) -> None:
        self.footer.show_notice(notice)
        self._announce(notice)

    def light(self, pieces: range, labels: Mapping[int, str] | None = None) -> None:
        """The pieces that an explanation is about, and what to write under them."""
        self._explained = Marks(pieces, labels or {})
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 190)

    def paintEvent(self, event: QPaintEvent) -> None:
        marks, controller = self.marks, self._controller
        if marks.picked is None and controller.playback.at_rest:
            hint = controller.hinted_move
            hinted = frozenset(self.board.pieces_of(self._shown, hint) if hint else ())
            marks = replace(marks, lit=hinted or self._explained.lit, labels=self._explained.labels)
        with QPainter(self) as painter:
            room = QRectF(self.rect())
            painter.fillRect(room, QColor(look.theme.board))
            paint_frame(painter, self.board_room(), self.board, self.frame(), look.theme, marks)
            self.footer.paint(painter, room)

    # Reading a click. The controller makes the move.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._piece_at(event.position()) is not None:
            self._controller.playback.finish()  # which may move that piece away
        piece = self._piece_at(event.position())
        if event.button() != Qt.MouseButton.LeftButton or piece is None:
            self._mark(Marks())
            return
        self._pressed_again = piece == self.marks.picked
        if not self._pressed_again:
            self._pick(piece, by_key=False)
        self._press = event.position() if self.marks.picked == piece else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is not None and self.marks.picked is not None:
            shift = event.position() - self._press
            if self.marks.dragged_by or shift.manhattanLength() >= QApplication.startDragDistance():
                self._mark(
                    replace(self.marks, dragged_by=shift / stage_scale(self.board_room().size()))
                )
        else:
            usable = self._controller.may_move and self._piece_at(event.position()) is not None
            shape = Qt.CursorShape
            self.setCursor(shape.PointingHandCursor if usable else shape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        piece, marks = self._piece_at(event.position()), self.marks
        if self._press is None or marks.picked is None:
            return
        self._press = None
        if piece is not None and piece != marks.picked:
            self._pick(piece, by_key=False)
        elif piece is None or self._pressed_again:
            self._mark(Marks())
        else:
            self._mark(replace(marks, dragged_by=None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Escape and self.marks != Marks():
            self._mark(Marks())
        elif event.key() in (Key.Key_Up, Key.Key_Down):
            self._move_focus(1 if event.key() == Key.Key_Down else -1)
        elif event.key() in ENTER and self.marks.focus is None:
            self._move_focus(1)
        elif event.key() in ENTER and self.marks.focus == self.marks.picked:
            self._mark(Marks(focus=self.marks.focus))
        elif event.key() in ENTER and self.marks.focus is not None:
            self._pick(self.marks.focus, by_key=True)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._move_focus(1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._mark(Marks())

    def _piece_at(self, point: QPointF) -> int | None:
        return next((at for at, box in self.piece_boxes().items() if box.contains(point)), None)

    def _move_focus(self, step: int) -> None:
        self._controller.playback.finish()
        pieces = list(self.piece_boxes())
        if pieces:
            focus = self.marks.focus
            at = min(0, step)  # the first piece going down, and the last going up
            if focus is not None and focus in pieces:
                at = pieces.index(focus) + step
            self._mark(replace(self.marks, focus=pieces[at % len(pieces)]))
            self._announce(words_for(self._shown).piece(self._shown, pieces[at % len(pieces)]))

    def _pick(self, piece: int, by_key: bool) -> None:
        controller, position = self._controller, self._controller.study.position
        picks = [each for each in (self.marks.picked, piece) if each is not None]
        self._mark(Marks(focus=piece if by_key else None))
        if reason := controller.why_no_move():
            self.show_notice(reason)
            return
        try:
            move = self.board.move_from(position, picks)
        except IllegalMoveError as error:
            self.show_notice(str(error))
            return
        if move is not None:
            controller.try_move(move)
            return
        targets = set()
        for other in self.piece_boxes():
            with suppress(IllegalMoveError):
                self.board.move_from(position, [piece, other])
                targets.add(other)
        self._mark(replace(self.marks, lit=frozenset(targets), picked=piece))
        self.show_notice("" if targets else "Nothing on the board fits that one.")

    def _mark(self, marks: Marks) -> None:
        self.marks = marks
        self.update()

    # Telling what is there

    def _refresh(self) -> None:
        position = self._controller.study.position
        if position is not self._shown and position != self._shown:
            self.marks = Marks()
            if self._controller.playback.playing or self._controller.playback.at_rest:
                self.footer.show_notice("")
        self._shown = position
        self._describe()
        self.update()

    def _follow_playback(self) -> None:
        if self._controller.playback.time != self._controller.playback.target:
            self.marks = Marks()
        self._describe()

    def _describe(self) -> None:
        frame = self.frame()
        caption, board = frame.caption, words_for(frame.after).board(frame.after)
        told = f"{caption.title}. {caption.detail} On the board: {board}."
        told = told if frame.caption.title else "The board is empty."
        if told != self.accessibleDescription():
            self.setAccessibleDescription(told)
            self._announce(told)

    def _announce(self, message: str) -> None:
        if message and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message))
