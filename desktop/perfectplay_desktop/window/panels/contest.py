"""The controls of Play and of Practice."""

from PySide6.QtWidgets import QFrame, QWidget

from perfectplay.opponent import LEVELS
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.model.contest import Standing
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.storage.preferences import MOST_PUZZLES, Preferences, SessionState
from perfectplay_desktop.widgets.basics import Text, box, column, row
from perfectplay_desktop.widgets.buttons import Button, Segments
from perfectplay_desktop.widgets.inputs import Stepper


class PracticeSetup(QWidget):
    """Which puzzle to solve."""

    def __init__(self, controller: Controller, state: SessionState) -> None:
        super().__init__()
        self._controller, self._state = controller, state
        self.level = Segments("Level", {str(index): name for index, name in enumerate(LEVELS)})
        self.number = Stepper("Puzzle number", 1, MOST_PUZZLES)
        self.level.chosen.connect(lambda level: controller.choose_puzzle(int(level), state.puzzle))
        self.number.changed.connect(lambda wanted: controller.choose_puzzle(state.level, wanted))
        about = (
            "You move first, and you can win, but the obvious move loses. Play the game out "
            "against the computer. Every optimal move counts as right."
        )
        same = "A level and a number always give the same puzzle, so you can share one."
        analyze = Button(
            "Open in Watch", self._analyze, tip="Study this puzzle with every value shown"
        )
        self.setLayout(
            column(
                *(Text("Practice", "heading"), Text(about), 6),
                *(Text("Level", "heading"), self.level, 6),
                *(Text("Puzzle", "heading"), self.number, Text(same, "muted"), 6),
                analyze,
            )
        )
        controller.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.level.show_choice(str(self._state.level))
        if self.number.field.value() != self._state.puzzle:
            self.number.show_value(self._state.puzzle)

    def _analyze(self) -> None:
        entry, line = self._controller.entry, self._controller.study.line
        if line:
            self._controller.editor.put(Document((entry.with_line(line.opening),)))


class ContestCard(QFrame):
    """Whose turn it is, or how the game or the puzzle ended."""

    def __init__(self, controller: Controller, preferences: Preferences) -> None:
        super().__init__()
        self._controller, self._preferences = controller, preferences
        self.title, self.detail = Text(role="title"), Text()
        self.title.setObjectName("turn")
        self.retry = Button("Retry from there", self._retry, "primary")
        self.next = Button("Next puzzle", controller.next_puzzle, "primary")
        self.hint = Button("Hint", controller.hint, tip="Show what each move is worth")
        self.take_back = Button("Take back", controller.take_back)
        self.restart = Button("Start again", lambda: controller.rewind_to(0))
        self.side = Segments("You play", {"alice": "First", "bob": "Second", "both": "Both"})
        self.side.buttons["both"].setToolTip("Two people at this screen")
        self.strength = Segments("Computer", {"perfect": "Perfect", "easy": "Easy"})
        for choice in (self.side, self.strength):
            choice.chosen.connect(
                lambda: controller.set_opponent(self.side.value, self.strength.value)
            )
        self._computer = box(column(Text("The computer is", "heading"), self.strength, spacing=4))
        # The panel places this one, below the moves.
        self.setup = box(column(Text("You play", "heading"), self.side, self._computer, spacing=4))
        card = box(column(self.title, self.detail, self.retry, self.next, margin=14), "card")
        buttons = row(self.hint, self.take_back, spacing=6)
        self.setLayout(column(card, buttons, self.restart, spacing=6))
        controller.changed.connect(self._refresh)
        controller.playback.state_changed.connect(self._refresh)

    def _refresh(self) -> None:
        controller = self._controller
        contest, line = controller.contest, controller.study.line
        self.setVisible(bool(contest and line))
        self.setup.setVisible(bool(contest and line) and controller.shows_document)
        if contest is None or line is None:
            return
        if not contest.is_on(line):
            standing = contest.ending(line, controller.names)
        elif controller.playback.target < len(contest.played):
            standing = Standing("Looking back", "Go to the end to play on, or move from here.")
        else:
            standing = contest.turn(controller.names, f"{VIEWS[controller.game].how_to_move}.")
        self.title.setText(standing.title)
        self.detail.say(standing.detail)
        self.retry.setVisible(not contest.is_on(line) and contest.own_mistake(line) is not None)
        self.next.setVisible(contest.is_solved(line))
        self.hint.setEnabled(not controller.shows_values)
        self.take_back.setEnabled(contest.has_human_move)
        self.restart.setEnabled(bool(contest.played))
        self._computer.setVisible(len(contest.humans) == 1)
        self.side.show_choice(self._preferences.side)
        self.strength.show_choice(self._preferences.strength)

    def _retry(self) -> None:
        contest, line = self._controller.contest, self._controller.study.line
        if contest and line and (mistake := contest.own_mistake(line)):
            self._controller.rewind_to(mistake.ply)
