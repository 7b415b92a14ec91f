"""The menu bar: which commands stand where."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QMenuBar

from perfectplay.games import GAMES
from perfectplay_desktop.model.contest import Mode
from perfectplay_desktop.session.session import Session
from perfectplay_desktop.storage.preferences import APPEARANCES
from perfectplay_desktop.window.actions import SEPARATOR, Actions
from perfectplay_desktop.window.stage_commands import EXPLANATION_GROUP, PLAYBACK_GROUPS

# Groups of command ids. A line separates one group from the next.
MENUS = {
    "&File": ["new-document open recent recovered", "save save-as revert", "export print", "quit"],
    "&Edit": [
        "undo redo",
        "copy-position copy-solution copy-frame copy-line paste",
        "type random clear",
    ],
    "P&ositions": [
        "new-position duplicate start-from-here rename remove",
        "move-up move-down",
        "previous-position next-position next-unexpected",
        "note tie-rule names",
    ],
    "&Game": [
        " ".join(f"game-{game}" for game in GAMES),
        " ".join(f"mode-{mode}" for mode in (*Mode, "check")),
        "solve hint take-back optimal-line remove-lines",
        "atlas memory",
    ],
    "&Playback": PLAYBACK_GROUPS,
    "&View": [
        EXPLANATION_GROUP,
        "present",
        " ".join(f"theme-{name}" for name in APPEARANCES),
    ],
    "&Help": ["rules shortcuts about"],
}


class Menus:
    """Builds the bar, and fills its two lists of documents whenever the File menu opens."""

    def __init__(self, bar: QMenuBar, actions: Actions, session: Session) -> None:
        self._actions, self._session = actions, session
        self.recent, self.recovered = QMenu("Open &recent", bar), QMenu("Re&covered documents", bar)
        submenus = {"recent": self.recent, "recovered": self.recovered}
        menus = {title: bar.addMenu(title) for title in MENUS}
        for title, groups in MENUS.items():
            items = f" {SEPARATOR} ".join(groups).split()
            actions.fill(menus[title], (submenus.get(item, item) for item in items))
        self.file = menus["&File"]
        self.file.aboutToShow.connect(self._list_documents)

    def _list_documents(self) -> None:
        loader, documents = self._session.loader, self._session.documents
        names = self._session.settings.history.recent
        self._list(self.recent, ((name, partial(loader.take_file, Path(name))) for name in names))
        drafts = documents.recovered()
        self._list(
            self.recovered,
            ((each.dated_label, partial(documents.recover, each)) for each in drafts),
        )
        self.recovered.addSeparator()
        self.recovered.addAction(self._actions["discard-recovered"])

    def _list(self, menu: QMenu, items: Iterable[tuple[str, Callable[[], None]]]) -> None:
        menu.clear()
        for label, choose in items:
            menu.addAction(label.replace("&", "&&"), choose)
        menu.setEnabled(not menu.isEmpty())
