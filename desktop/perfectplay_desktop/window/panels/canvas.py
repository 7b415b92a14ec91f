"""The board: it paints the frame, and turns clicks, drags and keys into moves and edits."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from perfectplay import IllegalMoveError
from perfectplay.game import Move
from perfectplay.games import words_for
from perfectplay_desktop.drawing.frame import Board, Frame, paint_frame, stage_scale
from perfectplay_desktop.drawing.marks import Marks
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.announce import announce
from perfectplay_desktop.widgets.keys import ARROWS, ENTER, Key, neighbor
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.widgets.wheel import Wheel
from perfectplay_desktop.window.panels.board_editing import BoardEditing
from perfectplay_desktop.window.panels.board_marks import annotated, moves_by_piece
from perfectplay_desktop.window.panels.footer import Footer

KeyT = TypeVar("KeyT")
PROJECTED = QSize(540, 350)  # the stage that a projected board fills
_KEEPS_THE_RING = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


class Canvas(QWidget):
    """It only reads the user's hand. The controller makes a move, and `editing` an edit."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.hand = Marks()  # what the user has picked or is pointing at
        self.footer = Footer(self, controller)
        self.editing = BoardEditing(self, controller, lambda at: self.piece_boxes()[at].center())
        self._explained = Marks()
        self._previewed: Move | None = None
        self._press: QPointF | None = None
        self._pressed_again = False
        self._uses_keys = False  # whether the keyboard was used last, and not the mouse
        self._wheel = Wheel()
        self._shown = controller.study.position
        self.setAccessibleName("Board")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        controller.changed.connect(self._refresh)
        controller.noticed.connect(self.show_notice)
        controller.playback.moved.connect(self.update)
        controller.playback.state_changed.connect(self._follow_playback)
        self.editing.edited.connect(self._follow_edit)

    @property
    def board(self) -> Board:
        return view_of(self._controller.study.start.game).board

    def frame(self) -> Frame:
        controller, study = self._controller, self._controller.study
        if study.line is None:
            hint = "Click a slot to add to it." if controller.is_studying else ""
            return Frame.still(study.start, controller.names, hint)
        time, with_values = controller.playback.time, not controller.keeps_secrets
        return Frame.at(study.line, time, controller.names, with_values)

    def marks(self) -> tuple[Marks, str]:
        """All that is shown on top of the position, and the sentence that goes with it."""
        hand = replace(self.hand, lit=self._explained.lit, labels=self._explained.labels)
        is_wanted = (hand.shows_slots or not self._shown.size) and hand.picked is None
        hand = replace(hand, shows_slots=is_wanted and self.editing.is_possible)
        pieces = list(self.piece_boxes())
        return annotated(self._controller, self.board, hand, pieces, self._previewed)

    def board_room(self) -> QRectF:
        """All but the footer."""
        return QRectF(self.rect()).adjusted(0, 0, 0, -self.footer.height)

    def piece_boxes(self) -> dict[int, QRectF]:
        room = self.board_room().size()
        return self._to_screen(self.board.pieces(room / self._scale(), self.frame()))

    def slot_boxes(self) -> dict[str, QRectF]:
        room = self.board_room().size()
        slots = self.board.slots(room / self._scale(), self.frame())
        return self._to_screen(slots) if self.editing.is_possible else {}

    def show_notice(self, notice: str) -> None:
        self.footer.show_notice(notice)
        announce(self, notice)

    def light(self, pieces: range, labels: Mapping[int, str] | None = None) -> None:
        """The pieces that an explanation is about, and what to write under them."""
        self._explained = Marks(pieces, labels or {})
        self.update()

    def preview(self, move: Move | None) -> None:
        """Show a move that is being pointed at elsewhere."""
        self._previewed = move
        self.update()

    def zoom_to(self, zoom: float) -> None:
        """Draw it all larger, for a projector."""
        self.footer.zoom = zoom

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 190)

    def paintEvent(self, event: QPaintEvent) -> None:
        marks, sentence = self.marks()
        with QPainter(self) as painter:
            room = QRectF(self.rect())
            painter.fillRect(room, QColor(look.theme.board))
            paint_frame(
                painter,
                self.board_room(),
                self.board,
                self.frame(),
                look.theme,
                marks,
                self._scale(),
            )
            self.footer.paint(painter, room, marks, sentence)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._uses_keys = False
        if _at(self.piece_boxes(), event.position()) is not None:
            self._controller.playback.finish()  # which may move that piece away
        piece = _at(self.piece_boxes(), event.position())
        slot = _at(self.slot_boxes(), event.position()) if self.hand.picked is None else None
        if event.button() != Qt.MouseButton.LeftButton or piece is None:
            self._let_go()
            if slot and event.button() == Qt.MouseButton.LeftButton:
                self.editing.add(slot)
            return
        self._pressed_again = piece == self.hand.picked
        if not self._pressed_again:
            self._pick(piece, by_key=False)
        self._press = event.position() if self.hand.picked == piece else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        piece = _at(self.piece_boxes(), event.position())
        slot = _at(self.slot_boxes(), event.position())
        self._hold(pointed=piece, slot=slot, shows_slots=True)
        if self._press is not None and self.hand.picked is not None:
            shift = event.position() - self._press
            if self.hand.dragged_by or shift.manhattanLength() >= QApplication.startDragDistance():
                self._hold(dragged_by=shift / self._scale())
        is_usable = slot or (piece is not None and self._controller.may_move)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if is_usable else Qt.CursorShape.ArrowCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        piece = _at(self.piece_boxes(), event.position())
        if self._press is None or self.hand.picked is None:
            return
        self._press = None
        if piece is not None and piece != self.hand.picked:
            self._pick(piece, by_key=False)
        elif piece is None or self._pressed_again:
            self._let_go()
        else:
            self._hold(dragged_by=None)

    def leaveEvent(self, event: QEvent) -> None:
        self._hold(pointed=self.hand.focus, slot=None, shows_slots=False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._uses_keys = False
        # A piece that shrinks from under the pointer is still the one being sized.
        piece = _at(self.piece_boxes(), event.position())
        piece = self.hand.pointed if piece is None and self.hand.focus is None else piece
        if piece is not None and self.editing.is_possible and (steps := self._wheel.steps(event)):
            self.editing.grow(piece, steps)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        piece, at = _at(self.piece_boxes(), QPointF(event.pos())), event.globalPos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            piece = self.hand.focus
            if piece is not None:
                at = self.mapToGlobal(self.piece_boxes()[piece].center().toPoint())
        if self._controller.is_studying:
            self._controller.playback.finish()
            self.editing.show_menu(piece, at)

    # The keyboard. While a piece has the ring, the arrows move it and do not step the line.

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            focus = self.hand.focus
            is_arrow = (
                event.key() in ARROWS and not event.modifiers() & Qt.KeyboardModifier.AltModifier
            )
            if focus is not None and (is_arrow or self.editing.uses(event, focus)):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._uses_keys = True
        key, focus = Key(event.key()), self.hand.focus
        if key == Key.Key_Escape and (focus, self.hand.picked) != (None, None):
            self._let_go()
        elif key in ARROWS or (key in ENTER and focus is None):
            self._move_focus(ARROWS.get(key, (0, 1)))
        elif key in ENTER and focus == self.hand.picked:
            self._hold(picked=None)
        elif key in ENTER and focus is not None:
            self._pick(focus, by_key=True)
        elif self.editing.uses(event, focus):
            self.editing.press(event, focus)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab and self.hasFocus():  # a dialog that opens sends such an event too
            self._move_focus((0, 1))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in _KEEPS_THE_RING and not self.editing.field.isVisible():
            self._let_go()

    def _move_focus(self, direction: tuple[int, int]) -> None:
        self._controller.playback.finish()
        if boxes := self.piece_boxes():
            self._focus_on(neighbor(boxes, self.hand.focus, direction))

    def _focus_on(self, piece: int) -> None:
        self._hold(focus=piece, pointed=piece)
        announce(self, f"{words_for(self._shown).piece(self._shown, piece)}. {self.marks()[1]}")

    # The hand

    def _pick(self, piece: int, by_key: bool) -> None:
        controller = self._controller
        picks = [each for each in (self.hand.picked, piece) if each is not None]
        self._hold(picked=None, dragged_by=None, focus=piece if by_key else None)
        if reason := controller.why_no_move():
            self.show_notice(reason)
            return
        try:
            move = self.board.move_from(controller.study.position, picks)
        except IllegalMoveError as error:
            self.show_notice(str(error))
            return
        if move is not None:
            self._let_go()
            controller.try_move(move)
            return
        self._hold(picked=piece)
        fits = moves_by_piece(controller, self.board, piece, list(self.piece_boxes()))
        self.show_notice("" if fits else "Nothing on the board fits that one.")

    def _hold(self, **changes: Any) -> None:
        hand = replace(self.hand, **changes)
        if hand != self.hand:
            self.hand = hand
            self.update()

    def _let_go(self) -> None:
        self._hold(picked=None, dragged_by=None, focus=None, pointed=None, slot=None)

    def _scale(self) -> float:
        room = self.board_room().size()
        if self.footer.zoom:
            return min(room.width() / PROJECTED.width(), room.height() / PROJECTED.height())
        return stage_scale(room)

    def _to_screen(self, boxes: Mapping[KeyT, QRectF]) -> dict[KeyT, QRectF]:
        scale = self._scale()
        return {
            key: QRectF(box.topLeft() * scale, box.size() * scale) for key, box in boxes.items()
        }

    # Following the controller

    def _refresh(self) -> None:
        position, playback = self._controller.study.position, self._controller.playback
        if position is not self._shown and position != self._shown:
            self._previewed = None
            self._let_go()
            if playback.playing or playback.at_rest:
                self.footer.show_notice("")
        self._shown = position
        self._describe()
        self.update()

    def _follow_edit(self, piece: int | None) -> None:
        if piece in self.piece_boxes() and piece is not None:
            if self._uses_keys:
                self._focus_on(piece)
            else:
                self._hold(pointed=piece)

    def _follow_playback(self) -> None:
        if self._controller.playback.time != self._controller.playback.target:
            self._let_go()
        self._describe()

    def _describe(self) -> None:
        frame = self.frame()
        caption, board = frame.caption, words_for(frame.after).board(frame.after)
        told = f"{caption.title}. {caption.detail} On the board: {board}."
        self.setAccessibleDescription(told if frame.positions[0].size else caption.title)


def _at(boxes: Mapping[KeyT, QRectF], point: QPointF) -> KeyT | None:
    return next((key for key, box in boxes.items() if box.contains(point)), None)
