"""The small parts that the results are built from."""

import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from perfectplay import Outcome
from perfectplay.checking.lesson import FirstMove, Lesson
from perfectplay.checking.report import Kind
from perfectplay.checking.words import Trial
from perfectplay.games import words_for
from perfectplay.names import Names
from perfectplay.wording import number
from perfectplay_desktop.drawing.chips import draw_chips
from perfectplay_desktop.drawing.code import code_font
from perfectplay_desktop.drawing.shapes import draw_box, saved
from perfectplay_desktop.drawing.text import LEFT, draw_text, text_width
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.widgets.basics import Text, box, column, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.look import BODY, SMALL, look

_FAILURES = {Kind.WRONG: "✗ wrong", Kind.ERROR: "✗ error", Kind.TIMEOUT: "✗ too slow"}
_OUTCOMES = {Outcome.WIN: "✓ wins", Outcome.LOSS: "✗ loses", Outcome.TIE: "= ties"}
_BREAKABLE = re.compile(r",(?=\S)|[^\s,]{24}(?=\S)")


class CodeText(Text):
    """Text in the font of code. A list with no spaces wraps too."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setFont(code_font(look.px(SMALL)))

    def setText(self, text: str) -> None:
        super().setText(_BREAKABLE.sub("\\g<0>\N{ZERO WIDTH SPACE}", text))


class Section(QWidget):
    """A heading over rows that are replaced together. With none, it takes no room."""

    def __init__(self, spacing: int = 4) -> None:
        super().__init__()
        self.rows: list[QWidget] = []
        self.heading = Text(role="heading")
        self._layout = column(self.heading, spacing=spacing)
        self.setLayout(self._layout)
        self.hide()

    def show_rows(self, heading: str, rows: Iterable[QWidget]) -> None:
        for old in self.rows:
            self._layout.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.rows = list(rows)
        for new in self.rows:
            self._layout.addWidget(new)
            new.show()
        self.heading.say(heading)
        self.setVisible(bool(self.rows))


def trial_row(trial: Trial) -> QWidget:
    verdict = _FAILURES[trial.failed] if trial.failed else "✓ all right"
    pill = Text(verdict, "wrong" if trial.failed else "right", wrap=False)
    layout = row(Text(trial.sizes, wrap=False), Text(trial.inputs, "muted"), pill, spacing=6)
    layout.setStretch(1, 1)
    layout.setAlignment(pill, Qt.AlignmentFlag.AlignVCenter)
    return box(layout)


class _PaintedRow(Button):
    """A button as wide as the panel, which shows that it is the chosen one."""

    def __init__(self, name: str, on_click: Callable[[], object], height: int) -> None:
        super().__init__("", on_click, "bare")
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setFixedHeight(look.px(height))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def nextCheckState(self) -> None:
        """Whoever it reports to says which row is chosen."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter, saved(painter):
            self._paint(painter, QRectF(self.rect()).adjusted(7, 4, -5, -4))

    def _paint(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError


class InputRow(_PaintedRow):
    """Another failing input."""

    def __init__(self, text: str, on_click: Callable[[], object]) -> None:
        super().__init__(text, on_click, 28)
        self.setToolTip("Show this one")

    def _paint(self, painter: QPainter, room: QRectF) -> None:
        painter.setFont(code_font(look.px(SMALL)))
        painter.setPen(look.theme.text)
        cut = Qt.TextElideMode.ElideMiddle
        text = painter.fontMetrics().elidedText(self.accessibleName(), cut, int(room.width()))
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


class MoveRow(_PaintedRow):
    """A first move, what it leads to, and under it the reply."""

    def __init__(
        self, lesson: Lesson, move: FirstMove, names: Names, on_click: Callable[[], object]
    ) -> None:
        super().__init__(move.described(names), on_click, 52)
        self.first_move = move
        self.setToolTip("Play this move and the reply")
        problem, line = lesson.problem, move.line
        self._chips = view_of(problem.game).chips(line.start, move.choice.move)
        self._reply = f"{names.second} has no move"
        if line.length > 1:
            self._reply = words_for(line.start).caption(line.positions[1], line.moves[1], names)
        self._tone = move.choice.value.outcome if problem.is_yes_or_no else None
        self._note = (
            _OUTCOMES[self._tone] if self._tone else f"{problem.name} {number(move.answer)}"
        )

    def _paint(self, painter: QPainter, room: QRectF) -> None:
        theme, small = look.theme, look.px(SMALL)
        top = room.adjusted(0, 0, 0, -room.height() * 0.42)
        width = min(text_width(self._note, small, True) + 20, top.width() * 0.6)
        pill = top.adjusted(top.width() - width, 1, 0, -1)
        ink, ground = theme.tones(self._tone)
        draw_chips(painter, top.adjusted(0, 0, -width - 6, 0), self._chips, look.px(BODY), theme)
        draw_box(painter, pill, pill.height(), ground)
        draw_text(painter, pill.adjusted(5, 0, -5, 0), self._note, small, ink, bold=True)
        under = room.adjusted(0, top.height(), 0, 0)
        draw_text(painter, under, self._reply, small, theme.muted, align=LEFT)
