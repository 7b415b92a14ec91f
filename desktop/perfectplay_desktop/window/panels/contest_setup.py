"""The left panel's choices in Play and in Practice."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from perfectplay.opponent import LEVELS, STRENGTHS
from perfectplay_desktop.model.contest import Puzzle
from perfectplay_desktop.model.practice import MOST_PUZZLES, SEATS, PuzzleId, Result
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.storage.preferences import Settings
from perfectplay_desktop.widgets.basics import Text, column, titled
from perfectplay_desktop.widgets.buttons import Button, Segments
from perfectplay_desktop.widgets.inputs import Stepper
from perfectplay_desktop.window.actions import Actions


class PlaySetup(QWidget):
    """Who plays which side, and how well."""

    def __init__(self, controller: Controller, settings: Settings, actions: Actions) -> None:
        super().__init__()
        self._controller, self._preferences = controller, settings.preferences
        self.side = Segments("You move", {"alice": "First", "bob": "Second", "both": "Both"})
        self.side.buttons["both"].setToolTip("Two people at this screen")
        self.strength = Segments("Computer", {name: name.capitalize() for name in STRENGTHS})
        for choice in (self.side, self.strength):
            choice.chosen.connect(self._choose)
        random = Button("Random position", actions.runner("random"))
        change = Button("Change the position", actions.runner("mode-watch"), tip="Goes to Watch")
        sides, strengths = titled("You move", self.side), titled("The computer is", self.strength)
        self.setLayout(column(sides, strengths, column(random, change, spacing=6), spacing=14))
        controller.changed.connect(self._refresh)
        self._refresh()

    def _choose(self) -> None:
        self._controller.set_opponent(self.side.value, self.strength.value)

    def _refresh(self) -> None:
        self.side.show_choice(self._preferences.side)
        self.strength.show_choice(self._preferences.strength)
        self.strength.setEnabled(self._preferences.side != "both")


class PracticeSetup(QWidget):
    """Which puzzle to solve, and how its series has gone."""

    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__()
        self._controller, self._record = controller, settings.practice
        self._shown = PuzzleId("", 0, "", 0)
        self.level = Segments("Level", {str(index): name for index, name in enumerate(LEVELS)})
        self.seat = Segments("You move", {seat: seat.capitalize() for seat in SEATS})
        self.number = Stepper("Puzzle number", 1, MOST_PUZZLES)
        self.number.setToolTip("The same choices always give the same puzzle, so you can share one")
        for choice in (self.level, self.seat):
            choice.chosen.connect(self._choose_series)
        self.number.changed.connect(lambda wanted: self._open(wanted, is_retry=False))
        self.record = Text()
        self.retry = Button(
            "Retry my mistakes", self._retry, tip="Those failed, or solved with a hint"
        )
        about = "You can win, but the obvious move loses. Every optimal move counts as right."
        self.setLayout(
            column(
                Text(about),
                titled("Level", self.level),
                titled("You move", self.seat),
                titled("Puzzle", self.number),
                titled("Your record here", self.retry, self.record),
                spacing=14,
            )
        )
        controller.changed.connect(self._refresh)
        self._refresh()

    def _choose_series(self) -> None:
        level, seat = int(self.level.value), self.seat.value
        self._controller.open_puzzle(self._record.current(self._shown.game, level, seat))

    def _open(self, number: int, is_retry: bool) -> None:
        self._controller.open_puzzle(replace(self._shown, number=number, is_retry=is_retry))

    def _retry(self) -> None:
        self._open(self._record.mistakes(self._shown)[0], is_retry=True)

    def _refresh(self) -> None:
        contest = self._controller.contest
        if not isinstance(contest, Puzzle):
            return
        if contest.id != self._shown:  # or a number that is being typed would be replaced
            self._shown = contest.id
            self.level.show_choice(str(contest.id.level))
            self.seat.show_choice(contest.id.seat)
            self.number.show_value(contest.id.number)
        counts = self._record.counts(contest.id)
        self.record.setText(", ".join(f"{counts[result]} {result}" for result in Result))
        self.retry.setEnabled(bool(self._record.mistakes(contest.id)))
