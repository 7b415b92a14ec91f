"""The check box for a position's tie rule, and the offer of one rule for the whole list."""

from functools import partial

from PySide6.QtWidgets import QWidget

from perfectplay_desktop.session.editor import Editor
from perfectplay_desktop.widgets.basics import column
from perfectplay_desktop.widgets.buttons import Button, CheckBox
from perfectplay_desktop.widgets.on_demand import OnDemand
from perfectplay_desktop.window.actions import Actions


class TieRule(QWidget):
    """The offer shows while the positions' rules differ."""

    def __init__(self, editor: Editor, actions: Actions) -> None:
        super().__init__()
        self._editor, self._actions = editor, actions
        self.box = CheckBox("A tie counts as a win", "The rule of LeetCode 486")
        self.box.clicked.connect(editor.set_ties_win)
        self.offer = OnDemand(partial(Button, "", actions.runner("tie-rule"), "link"))
        self.setLayout(column(self.box, self.offer, spacing=6))
        self.hide()
        actions.refreshed.connect(self._refresh)

    def _refresh(self) -> None:
        entry = self._editor.entry
        self.setVisible(entry.start.can_tie)
        self.box.setChecked(entry.ties_win)
        self.offer.show_if(self._actions["tie-rule"].isEnabled())
        if not self.offer.isHidden():
            self.offer.part.relabel(f"→ Turn this {'on' if entry.ties_win else 'off'} for all")
