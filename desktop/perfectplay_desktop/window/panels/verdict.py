"""Who wins, or why that is not known yet."""

import re
from functools import lru_cache

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame

from perfectplay.errors import MemoryBudgetError
from perfectplay.game import Player
from perfectplay.games import words_for
from perfectplay.line import Line
from perfectplay.names import Names
from perfectplay.narration import judgement
from perfectplay.wording import answer, number, winner
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.model.study import Status, Study
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.basics import STRETCH, Text, box, column
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.look import LARGE, look
from perfectplay_desktop.widgets.progress import LaneProgress
from perfectplay_desktop.window.actions import Actions

_LONGEST_LARGE_WORD = 16


class VerdictCard(QFrame):
    """The card at the top of the results."""

    def __init__(self, controller: Controller, actions: Actions) -> None:
        super().__init__()
        self._controller = controller
        self.verdict, self.detail, self.oddity = Text(role="title"), Text(), Text(role="muted")
        self.verdict.setObjectName("verdict")
        self.solve = Button("Solve", actions.runner("solve"), "primary")
        self.memory = Button("Memory budget…", actions.runner("memory"))
        self.progress = LaneProgress(
            controller.analysis.solving, controller.analysis.cancel, self._describe_progress
        )
        parts = (self.verdict, self.detail, self.oddity, self.solve, self.memory, STRETCH)
        self._card = box(column(*parts, spacing=5, margin=14), "card")
        self.own_line = Text()
        back = Button("Back to the optimal line", controller.return_to_optimal, "link")
        self._banner = box(column(self.own_line, back, spacing=0, margin=10), "quietCard")
        self.setLayout(column(self._card, self.progress, self._banner))
        controller.changed.connect(self._refresh)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.layout():
            self._refresh()

    def _refresh(self) -> None:
        study, watching = self._controller.study, self._controller.contest is None
        names = self._controller.names
        value = study.value if watching else None
        title, detail = self._state(study)
        if value is not None:
            title = words_for(study.start).headline(study.start, value, names)
            summary = _summary(study.optimal, names) if study.optimal else detail
            detail = f"Answer: {answer(value)}. {summary}"
        self._show_title(title, winner(value) if value else None)
        self.detail.say(detail)
        self.oddity.say(words_for(study.start).oddity(study.start) if value else "")
        self.solve.setVisible(study.awaits_click)
        self.memory.setVisible(
            study.status is Status.REFUSED and isinstance(study.refusal, MemoryBudgetError)
        )
        self._card.setVisible(watching or study.line is None)
        # Holds its height while an edit is solved, so that nothing below it jumps.
        self._card.setMinimumHeight(self._card.height() if study.status is Status.SOLVING else 0)
        departures = study.line.departures if study.line and watching else ()
        self._banner.setVisible(bool(departures))
        if departures:
            last = departures[-1]
            move = words_for(study.start).move_name(last.position, last.move)
            self.own_line.setText(
                f"At move {number(last.ply + 1)} you tried “{move}”. {judgement(last, names)}"
            )

    def _state(self, study: Study) -> tuple[str, str]:
        match study.status:
            case Status.EMPTY if not self._controller.shows_document:
                return "Finding a puzzle…", ""
            case Status.EMPTY:
                return "Nothing to solve", "Add to the board on the left, or pick an example."
            case Status.WAITING:
                return "Ready to solve", f"This may take {_duration(study.seconds)}."
            case Status.CANCELLED:
                return "Cancelled", "Solve carries on from what was found."
            case Status.REFUSED:
                return "Not solved", str(study.refusal)
            case Status.SOLVING:
                return "Solving…", "The line is on its way." if study.value else ""
        return "", ""

    def _show_title(self, title: str, player: Player | None) -> None:
        longest = max(map(len, re.findall(r"[\d,−–]+", title)), default=0)  # a number cannot wrap
        size = look.px(LARGE * min(1, _LONGEST_LARGE_WORD / max(1, longest)))
        style = f"color: {look.theme.ink_of(player)}; font-size: {size}px"
        if style != self.verdict.styleSheet():
            self.verdict.setStyleSheet(style)
        self.verdict.setText(title)

    def _describe_progress(self, done: int, total: int | None) -> str:
        most = f" of {number(total)}" if total else ""
        return f"{number(done)}{most} {VIEWS[self._controller.game].steps}"


@lru_cache(maxsize=1)
def _summary(optimal: Line, names: Names) -> str:
    """It adds up the whole row, and is asked for at every move."""
    return words_for(optimal.start).summary(optimal, names)


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"about {max(5, round(seconds / 5) * 5)} seconds"
    return f"about {round(seconds / 60)} minutes"
