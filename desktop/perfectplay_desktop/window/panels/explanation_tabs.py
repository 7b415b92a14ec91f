"""The tabs that choose an explanation."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from perfectplay.games import GAMES
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.storage.preferences import SessionState
from perfectplay_desktop.widgets.basics import STRETCH, row
from perfectplay_desktop.widgets.buttons import Button, IconButton, Segments
from perfectplay_desktop.widgets.on_demand import OnDemand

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
        self._tabs = {game: OnDemand(partial(self._make_tabs, game)) for game in GAMES}
        self._toggle = IconButton("up", "Show the explanation", self.toggle, "bare")
        self._enlarge = Button("", enlarge, "quiet")
        self._arrow = IconButton("up", "Enlarge", enlarge, "bare", shortcut="Shift+E")
        buttons = (self._enlarge, self._toggle, self._arrow)
        self._row = row(*self._tabs.values(), STRETCH, *buttons, spacing=0)
        self.setLayout(self._row)
        self.show_enlarged(False)
        controller.changed.connect(self._refresh)

    @property
    def name(self) -> str:
        """Of the explanation to show, or nothing."""
        game = self._controller.game
        name = self._controller.entry.view.explanation
        if name is None:
            name = self._state.tabs.get(game, view_of(game).first_tab)
        return name if name in self._segments.buttons and self._allowed() else ""

    def choose(self, name: str) -> None:
        editor = self._controller.editor
        self._state.tabs[editor.game] = name
        editor.look(replace(editor.entry.view, explanation=name, step=None))
        self._refresh()
        self.chosen.emit()

    def toggle(self) -> None:
        self.choose("" if self.name else view_of(self._controller.game).explanations[0].name)

    def choose_next(self) -> None:
        names = list(self._segments.buttons)
        self.choose(names[(names.index(self.name) + 1) % len(names) if self.name else 0])

    def show_enlarged(self, enlarged: bool) -> None:
        self._enlarge.relabel("Back to the board" if enlarged else "Enlarge")
        self._enlarge.setToolTip("Esc" if enlarged else "Enlarge (Shift+E)")
        self._fit_buttons()

    def minimumSizeHint(self) -> QSize:
        tabs = self._segments.minimumSizeHint().width()
        return QSize(tabs + self._toggle.width(), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_buttons()

    @property
    def _segments(self) -> Segments:
        return self._tabs[self._controller.game].part

    def _make_tabs(self, game: str) -> Segments:
        titles = {each.name: each.title for each in view_of(game).explanations}
        segments = Segments("Explanations", titles)
        segments.chosen.connect(self.choose)
        for name, button in segments.buttons.items():
            button.clicked.connect(lambda _=False, name=name: self._confirm(name))
        return segments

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
        for game, tabs in self._tabs.items():
            tabs.show_if(game == self._controller.game)
        self._segments.show_choice(self.name)
        verb = "Hide" if self.name else "Show"
        self._toggle.show_icon("down" if self.name else "up", f"{verb} the explanation")
        self._fit_buttons()
