"""Who wins from the position on the board, or why that is not known yet."""

import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from perfectplay.errors import MemoryBudgetError
from perfectplay.game import Player
from perfectplay.wording import number
from perfectplay_desktop.drawing.text import text_width
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.model.study import Status
from perfectplay_desktop.model.verdict import Verdict, pending, verdict_of
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.basics import STRETCH, Text, column, restyle
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.look import LARGE, look
from perfectplay_desktop.widgets.progress import LaneProgress
from perfectplay_desktop.window.actions import Actions

_LONGEST_LARGE_NUMBER = 16
_MARGIN = 14


class VerdictCard(QFrame):
    """It never shrinks while one position is studied, so that nothing below it jumps."""

    def __init__(self, controller: Controller, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("card")
        self._controller = controller
        self._sized_for = controller.study
        self.question, self.verdict = Text(role="muted"), Text(role="title")
        self.detail, self.remark = Text(), Text(role="muted")
        self.detail.setMinimumHeight(2 * self.detail.fontMetrics().lineSpacing())
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.verdict.setObjectName("verdict")
        self.solve = Button("Solve", actions.runner("solve"), "primary")
        self.memory = Button("Memory budget…", actions.runner("memory"))
        analysis = controller.analysis
        self.progress = LaneProgress(analysis.solving, analysis.cancel, self._describe_progress)
        words = (self.question, self.verdict, self.detail, self.remark)
        controls = (self.solve, self.memory, self.progress)
        layout = column(*words, 3, *controls, STRETCH, spacing=3)
        layout.setContentsMargins(_MARGIN, 11, _MARGIN, 6)
        self.setLayout(layout)
        controller.changed.connect(self._refresh)

    def spoken(self) -> str:
        is_news = self._controller.study.status is not Status.SOLVING
        return f"{self.question.text()} {self.verdict.text()}. {self.detail.text()}" * is_news

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.layout():
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.setMinimumHeight(0)
            self._refresh()

    def _refresh(self) -> None:
        controller, study = self._controller, self._controller.study
        if controller.contest is None:
            verdict = verdict_of(study, controller.entry, controller.names)
        elif study.start.size:
            verdict = pending(study)
        elif controller.shows_document:
            verdict = Verdict("", "Nothing to play", "Take a random position, or change this one.")
        else:
            verdict = Verdict("", "Finding a puzzle…")
        self.question.say(verdict.question)
        self._show_title(verdict.title, verdict.victor)
        self.detail.say(verdict.detail)
        self.remark.say(verdict.remark)
        restyle(self.remark, "role", "problem" if verdict.is_unexpected else "muted")
        self.solve.setVisible(study.awaits_click)
        is_refused = study.status is Status.REFUSED
        self.memory.setVisible(is_refused and isinstance(study.refusal, MemoryBudgetError))
        if study.status is not Status.SOLVING:
            held = self.minimumHeight() if study is self._sized_for else 0
            self._sized_for = study
            self.setMinimumHeight(0)
            self.setMinimumHeight(max(held, self.heightForWidth(self.width())))

    def _show_title(self, title: str, player: Player | None) -> None:
        longest = max(map(len, re.findall(r"[\d,−–]+", title)), default=1)  # a number cannot wrap
        on_one_line = (self.width() - 2 * _MARGIN) / (text_width(title, look.px(LARGE), True) + 8)
        share = min(1, _LONGEST_LARGE_NUMBER / longest, max(0.7, on_one_line))
        style = f"color: {look.theme.ink_of(player)}; font-size: {look.px(LARGE * share)}px"
        if style != self.verdict.styleSheet():
            self.verdict.setStyleSheet(style)
        self.verdict.setText(title)

    def _describe_progress(self, done: int, total: int | None) -> str:
        most = f" of {number(total)}" if total else ""
        return f"{number(done)}{most} {view_of(self._controller.game).steps}"
