"""The board of the check: the failing input with the move that was missed, or else an example."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from perfectplay.checking.lesson import FirstMove, Lesson
from perfectplay.checking.problems import PROBLEMS, Problem
from perfectplay.checking.report import Kind
from perfectplay.checking.words import said
from perfectplay.games import words_for
from perfectplay.narration import Caption
from perfectplay_desktop.drawing.frame import Frame, paint_frame
from perfectplay_desktop.drawing.marks import Arrow, Marks
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.session.checker import Checker
from perfectplay_desktop.session.editor import Editor
from perfectplay_desktop.session.playback import Playback
from perfectplay_desktop.widgets.look import look

MOST_ARROWS = 4  # more would hide each other


class CheckBoard(QWidget):
    """It only shows. The transport and the list of first moves drive it."""

    changed = Signal()  # the position, or the first move

    def __init__(self, checker: Checker, editor: Editor, playback: Playback) -> None:
        super().__init__()
        self._checker, self._editor, self._playback = checker, editor, playback
        self._examples = {each: Lesson.of(each, each.example) for each in PROBLEMS.values()}
        self._game = editor.game
        self.lesson = self._lesson_to_show()
        self.chosen: FirstMove | None = None
        self.setAccessibleName("Board of the check")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(190)
        playback.reset(self.lesson.optimal.length, 0)
        playback.moved.connect(self.update)
        playback.state_changed.connect(self._describe)
        for source in (checker, checker.keeper, editor):
            source.changed.connect(self._refresh)

    def play(self, move: FirstMove) -> None:
        """Show a first move and the answer to it."""
        self.chosen = move
        self._playback.reset(move.line.length, 0)
        self._playback.glide_to(2)
        self.changed.emit()

    def show_game(self, game: str) -> None:
        """For as long as neither a problem nor a result says which game to show."""
        self._game = game
        self._refresh()

    def frame(self) -> Frame:
        line, time = (self.chosen.line if self.chosen else self.lesson.optimal), self._playback.time
        frame = Frame.at(line, time, self._editor.names)
        return frame if time else replace(frame, caption=self._opening_caption())

    def marks(self) -> Marks:
        failure = self._checker.finding and self._checker.finding.failure
        if self._playback.time or not failure or failure.kind is not Kind.WRONG:
            return Marks()
        moves = self.lesson.shown_moves(failure)
        if self.chosen or len(moves) > MOST_ARROWS:
            moves = (self.chosen or moves[0],)
        # Where the answer is a number, the best move is no mistake even if it loses.
        by_outcome = self.lesson.problem.is_yes_or_no
        arrows = (
            Arrow(each.choice.move, each.choice.value.outcome if by_outcome else None)
            for each in moves
        )
        return Marks(arrows=tuple(arrows))

    def paintEvent(self, event: QPaintEvent) -> None:
        board = view_of(self.lesson.problem.game).board
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(look.theme.board))
            paint_frame(painter, QRectF(self.rect()), board, self.frame(), look.theme, self.marks())

    def _problem(self) -> Problem | None:
        finding = self._checker.finding
        return (
            finding.report.problem if finding else PROBLEMS.get(self._checker.keeper.kept.problem)
        )

    def _lesson_to_show(self) -> Lesson:
        if self._checker.finding and self._checker.finding.lesson:
            return self._checker.finding.lesson
        of_the_game = (each for each in PROBLEMS.values() if each.game == self._game)
        return self._examples[self._problem() or next(of_the_game)]

    def _opening_caption(self) -> Caption:
        finding, names, problem = self._checker.finding, self._editor.names, self._problem()
        if finding and finding.failure:
            return self.lesson.caption(finding.failure, names)
        if problem is None:
            return Caption("Check my code", "An input that fails will be shown on this board.")
        answer = said(problem.right_answer(problem.example))
        return Caption(problem.title, f"This is an example, to which the answer is {answer}.")

    def _refresh(self) -> None:
        lesson = self._lesson_to_show()
        if lesson is not self.lesson:
            self.lesson, self.chosen, self._game = lesson, None, lesson.problem.game
            self._playback.reset(lesson.optimal.length, 0)
            self.changed.emit()
        self._describe()
        self.update()

    def _describe(self) -> None:
        frame = self.frame()
        pieces = words_for(frame.after).board(frame.after)
        self.setAccessibleDescription(f"{frame.caption.title}. {frame.caption.detail} {pieces}")
