"""The commands that open a dialog."""

from PySide6.QtWidgets import QWidget

from perfectplay.errors import MemoryBudgetError
from perfectplay_desktop.session.session import Session
from perfectplay_desktop.window.actions import Actions
from perfectplay_desktop.window.atlas.dialog import AtlasDialog
from perfectplay_desktop.window.dialogs import ask
from perfectplay_desktop.window.dialogs import help as help_dialogs
from perfectplay_desktop.window.dialogs.export import ExportDialog
from perfectplay_desktop.window.panels.explanations import ExplanationDrawer


class DialogCommands:
    """Gives each dialog what it needs of the session."""

    def __init__(
        self, window: QWidget, session: Session, actions: Actions, drawer: ExplanationDrawer
    ) -> None:
        self._window, self._session, self._controller = window, session, session.controller
        self._actions, self._drawer = actions, drawer
        self._atlas: AtlasDialog | None = None

    def export(self) -> None:
        self._controller.playback.finish()
        shown = self._drawer.finished_diagrams()
        dialog = ExportDialog(self._window, self._controller, self._session.settings, shown)
        dialog.saved.connect(self._controller.noticed)
        dialog.open()

    def show_rules(self) -> None:
        help_dialogs.show_rules(self._window, self._controller.game, self._session.editor.names)

    def show_shortcuts(self) -> None:
        help_dialogs.show_shortcuts(self._window, self._actions.shortcuts())

    def show_about(self) -> None:
        help_dialogs.show_about(self._window)

    def ask_names(self) -> None:
        ask.ask_names(self._window, self._session.editor)

    def ask_memory(self) -> None:
        refusal = self._controller.study.refusal
        needed = refusal.needed_mb if isinstance(refusal, MemoryBudgetError) else 0
        megabytes = max(needed, self._session.settings.preferences.memory_mb)
        ask.ask_memory(self._window, megabytes, self._controller.analysis.set_memory)

    def show_atlas(self) -> None:
        if self._atlas is None:
            self._atlas = AtlasDialog(self._window, self._session.settings, self._session.editor)
            self._atlas.finished.connect(self._forget_atlas)
        self._atlas.show()
        self._atlas.activateWindow()

    def _forget_atlas(self) -> None:
        if self._atlas:
            self._atlas.deleteLater()
        self._atlas = None
