"""The choice of game and of mode, and the way out to pictures."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QMenu

from perfectplay.games import GAMES
from perfectplay_desktop.controller import Controller, Mode
from perfectplay_desktop.widgets.basics import STRETCH, row
from perfectplay_desktop.widgets.buttons import Button, Segments

_MODE_TIPS = {
    Mode.WATCH: "See the optimal line, and try moves of your own",
    Mode.PLAY: "Play this position against the computer or a friend",
    Mode.PRACTICE: "Solve puzzles",
}


class TopBar(QFrame):
    def __init__(
        self, controller: Controller, show_rules: Callable[[], None], export: Callable[[], None]
    ) -> None:
        super().__init__()
        self.setObjectName("topBar")
        self._controller = controller
        self.games = Segments("Game", {name: game.title for name, game in GAMES.items()})
        self.games.chosen.connect(controller.switch_game)
        rules = Button("Rules", show_rules, "segment", "How this game is played")
        self.modes = Segments("Mode", {mode: mode.capitalize() for mode in Mode})
        self.modes.chosen.connect(lambda mode: controller.set_mode(Mode(mode)))
        for mode, tip in _MODE_TIPS.items():
            self.modes.buttons[mode].setToolTip(tip)
        self.copy_menu = QMenu(self)
        self._copy = Button("Copy image", role="menu", tip="Put a picture on the clipboard")
        self._copy.setMenu(self.copy_menu)
        self._export = Button("Export…", export, "primary", "Save a picture or an animation")
        layout = row(self.games, rules, STRETCH, self.modes, STRETCH, self._copy, self._export)
        layout.setContentsMargins(16, 6, 14, 9)
        self.setLayout(layout)
        controller.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.games.show_choice(self._controller.game)
        self.modes.show_choice(self._controller.mode)
        for button in (self._copy, self._export):
            button.setEnabled(self._controller.may_export)
