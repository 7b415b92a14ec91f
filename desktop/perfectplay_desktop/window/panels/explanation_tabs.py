"""The tabs that choose an explanation."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.storage.preferences import SessionState
from perfectplay_desktop.widgets.basics import STRETCH, row
from perfectplay_desktop.widgets.buttons import Button, IconButton, Segments


class ExplanationTabs(QFrame):
    """Each position remembers its tab. A new one takes its game's latest."""

    chosen = Signal()

    def __init__(
        self, controller: Controller, state: SessionState, enlarge: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setObjectName("underBar")
        self.setStyleSheet("#underBar { border: none }")  # the divider above draws the line
        self._controller, self._state = controller, state
        self.segments = {
            game: Segments("Explanations", {each.name: each.title for each in view.explanations})
            for game, view in VIEWS.items()
        }
        for segments in self.segments.values():
            segments.chosen.connect(self.choose)
        self._toggle = IconButton("up", "Show the explanation", self.toggle, "bare")
        self._enlarge = Button("", enlarge, "quiet")
        layout = row(*self.segments.values(), STRETCH, self._enlarge, self._toggle, spacing=0)
        layout.setContentsMargins(8, 3, 8, 6)
        self.setLayout(layout)
        self.show_enlarged(False)
        controller.changed.connect(self._refresh)

    @property
    def name(self) -> str:
        """Of the explanation to show, or nothing."""
        game = self._controller.game
        name = self._controller.entry.view.explanation
        if name is None:
            name = self._state.tabs.get(game, VIEWS[game].first_tab)
        return name if name in self.segments[game].buttons and self._allowed() else ""

    def choose(self, name: str) -> None:
        editor = self._controller.editor
        self._state.tabs[editor.game] = name
        editor.look(replace(editor.entry.view, explanation=name, step=None))
        self._refresh()
        self.chosen.emit()

    def toggle(self) -> None:
        self.choose("" if self.name else VIEWS[self._controller.game].explanations[0].name)

    def choose_next(self) -> None:
        names = list(self.segments[self._controller.game].buttons)
        self.choose(names[(names.index(self.name) + 1) % len(names) if self.name else 0])

    def show_enlarged(self, enlarged: bool) -> None:
        self._enlarge.relabel("Back to the board" if enlarged else "Enlarge")
        self._enlarge.setToolTip("Esc" if enlarged else "Fill the window (Shift+E)")

    def _allowed(self) -> bool:
        return self._controller.contest is None

    def _refresh(self) -> None:
        self.setVisible(self._allowed())
        for game, segments in self.segments.items():
            segments.setVisible(game == self._controller.game)
            segments.show_choice(self.name)
        verb = "Hide" if self.name else "Show"
        self._toggle.show_icon("down" if self.name else "up", f"{verb} the explanation")
