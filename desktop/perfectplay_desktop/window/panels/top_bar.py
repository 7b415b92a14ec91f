"""The choice of game and of mode, and the way out to pictures."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from perfectplay.games import GAMES
from perfectplay_desktop.model.contest import Mode
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.basics import STRETCH, row
from perfectplay_desktop.widgets.buttons import Button, Segments
from perfectplay_desktop.widgets.look import LARGEST_TEXT_FOR_LONG_LABELS, look
from perfectplay_desktop.window.actions import Actions

_MODE_TIPS = {
    Mode.WATCH: "See the optimal line, and try moves of your own",
    Mode.PLAY: "Play this position against the computer or a friend",
    Mode.PRACTICE: "Solve puzzles",
    "check": "Find the smallest input on which your program fails",
}


class TopBar(QFrame):
    """The row of controls under the menu bar."""

    def __init__(self, controller: Controller, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("topBar")
        self._controller = controller
        self.games = Segments("Game", {name: game.title for name, game in GAMES.items()})
        self.games.chosen.connect(lambda game: actions[f"game-{game}"].trigger())
        rules = Button("Rules", actions.runner("rules"), "segment", "How this game is played")
        is_tight = look.text_scale > LARGEST_TEXT_FOR_LONG_LABELS
        modes = {mode.value: mode.capitalize() for mode in Mode}
        self.modes = Segments("Mode", modes | {"check": "Check" if is_tight else "Check my code"})
        self._checked_game = ""
        self.modes.chosen.connect(lambda mode: actions[f"mode-{mode}"].trigger())
        for mode, tip in _MODE_TIPS.items():
            self.modes.buttons[mode].setToolTip(tip)
        self._copy = Button(
            "Copy" if is_tight else "Copy image", role="menu", tip="Put a picture on the clipboard"
        )
        self._copy.setMenu(actions.menu(self, ("copy-solution", "copy-frame")))
        self._export = Button(
            "Export…", actions.runner("export"), "primary", "Save a picture or an animation"
        )
        self._present = present = Button(
            "Present", actions.runner("present"), tip="Go through the positions on a projector"
        )
        self._optional = (rules, present)
        layout = row(
            self.games, rules, STRETCH, self.modes, STRETCH, present, self._copy, self._export
        )
        layout.setContentsMargins(16, 6, 14, 9)
        self.setLayout(layout)
        controller.changed.connect(self._refresh)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With large text, buttons that the menus also have make way."""
        for button in self._optional:
            button.show()
        for button in self._optional:
            button.setVisible(super().minimumSizeHint().width() <= self.width())

    def show_check(self, game: str) -> None:
        """The game that Check my code shows, or nothing while that page is hidden."""
        self._checked_game = game
        self._refresh()

    def _refresh(self) -> None:
        self.games.show_choice(self._checked_game or self._controller.game)
        self.modes.show_choice("check" if self._checked_game else self._controller.mode)
        self._present.setEnabled(not self._checked_game)
        for button in (self._copy, self._export):
            button.setEnabled(self._controller.may_export and not self._checked_game)
