"""The tabs that choose an explanation."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.storage.preferences import SessionState
from perfectplay_desktop.widgets.basics import STRETCH, row
from perfectplay_desktop.widgets.buttons import Button, IconButton, Segments

MARGIN = 8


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
            for name, button in segments.buttons.items():
                button.clicked.connect(lambda _=False, name=name: self._confirm(name))
        self._toggle = IconButton("up", "Show the explanation", self.toggle, "bare")
        self._enlarge = Button("", enlarge, "quiet")
        self._arrow = IconButton("up", "Enlarge", enlarge, "bare", shortcut="Shift+E")
        buttons = (self._enlarge, self._toggle, self._arrow)
        self._row = row(*self.segments.values(), STRETCH, *buttons, spacing=0)
        self.setLayout(self._row)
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
        self._enlarge.setToolTip("Esc" if enlarged else "Enlarge (Shift+E)")
        self._fit_buttons()

    def minimumSizeHint(self) -> QSize:
        tabs = self.segments[self._controller.game].minimumSizeHint().width()
        return QSize(tabs + self._toggle.width(), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """With large text in a small window there is room only for an arrow that enlarges."""
        spare = self.width() - self.minimumSizeHint().width()
        fits = spare >= self._enlarge.sizeHint().width() + 2 * MARGIN
        self._row.setContentsMargins(MARGIN * fits, 3, MARGIN * fits, 6)
        self._enlarge.setVisible(fits)
        self._toggle.setVisible(fits)
        self._arrow.setVisible(not fits)

    def _confirm(self, name: str) -> None:
        """A click on a tab that is open only by default makes it the position's own."""
        if self._controller.entry.view.explanation is None:
            self.choose(name)

    def _allowed(self) -> bool:
        return self._controller.contest is None

    def _refresh(self) -> None:
        self.setVisible(self._allowed())
        for game, segments in self.segments.items():
            segments.setVisible(game == self._controller.game)
            segments.show_choice(self.name)
        verb = "Hide" if self.name else "Show"
        self._toggle.show_icon("down" if self.name else "up", f"{verb} the explanation")
        self._fit_buttons()
