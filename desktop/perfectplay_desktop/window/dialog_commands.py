"""The commands that open a dialog. Each large one is loaded when it is first opened."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QWidget

from perfectplay.errors import MemoryBudgetError
from perfectplay.wording import counted
from perfectplay_desktop.session.session import Session
from perfectplay_desktop.storage.preferences import ExportPreferences
from perfectplay_desktop.window.actions import Actions
from perfectplay_desktop.window.dialogs import ask
from perfectplay_desktop.window.dialogs import help as help_dialogs
from perfectplay_desktop.window.dialogs.choose import confirm
from perfectplay_desktop.window.stage import Stage

if TYPE_CHECKING:
    from perfectplay import AtlasRow


class DialogCommands:
    """Gives each dialog what it needs of the session."""

    def __init__(self, window: QWidget, session: Session, actions: Actions, stage: Stage) -> None:
        self._window, self._session, self._controller = window, session, session.controller
        self._actions, self._stage = actions, stage
        self._atlas: QDialog | None = None
        self._solved_starts: dict[tuple[int, ...], AtlasRow] = {}

    def export(self) -> None:
        self._open_export(self._session.settings.preferences.export, is_for_printing=False)

    def print(self) -> None:
        """It starts on what the window shows, and its choices are not kept."""
        from perfectplay_desktop.export.presets import FRAME

        shown = next((name for name, _ in self._stage.drawer.finished_diagrams()), FRAME)
        is_chosen = self._controller.entry.view.explanation == shown
        paper = self._session.settings.preferences.export.paper
        choices = ExportPreferences("view", {"view": shown if is_chosen else FRAME}, paper=paper)
        self._open_export(choices, is_for_printing=True)

    def present(self) -> None:
        from perfectplay_desktop.window.presentation.window import PresentationWindow

        PresentationWindow(self._window, self._controller).showFullScreen()

    def remove_lines(self) -> None:
        editor, optimal = self._session.editor, self._controller.study.optimal
        assert optimal
        kept = editor.entry.without_lines(optimal.moves).move_notes
        lost = len(editor.entry.move_notes) - len(kept)
        question = f"Remove your lines, and the {counted(lost, 'note')} on their moves?"
        if not lost or confirm(self._window, question, "Remove"):
            editor.remove_lines(optimal.moves)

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
        from perfectplay_desktop.window.atlas.dialog import AtlasDialog

        if self._atlas is None:
            self._atlas = AtlasDialog(
                self._window, self._session.settings, self._session.editor, self._solved_starts
            )
            self._atlas.finished.connect(self._forget_atlas)
        self._atlas.show()
        self._atlas.activateWindow()

    def _open_export(self, choices: ExportPreferences, is_for_printing: bool) -> None:
        from perfectplay_desktop.window.dialogs.export import ExportDialog

        controller, history = self._controller, self._session.settings.history
        controller.playback.finish()
        shown = self._stage.drawer.finished_diagrams()
        dialog = ExportDialog(self._window, controller, choices, history, shown, is_for_printing)
        dialog.saved.connect(controller.noticed)
        dialog.open()

    def _forget_atlas(self) -> None:
        if self._atlas:
            self._atlas.deleteLater()
        self._atlas = None
