"""A strip above the board, for news about documents that must not be missed."""

from PySide6.QtWidgets import QFrame

from perfectplay_desktop.session.documents import Documents
from perfectplay_desktop.storage.drafts import Draft
from perfectplay_desktop.storage.preferences import SessionState
from perfectplay_desktop.widgets.announce import announce
from perfectplay_desktop.widgets.basics import Text, row
from perfectplay_desktop.widgets.buttons import Button, IconButton


class Banner(QFrame):
    """Shows a warning about the open document, or else offers the newest recovered one."""

    def __init__(self, documents: Documents, state: SessionState) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._documents, self._state = documents, state
        self._offered: Draft | None = None
        self.message = Text()
        self._open = Button("Open it", self._recover)
        close = IconButton("cross", "Dismiss", self._dismiss, "bare", side=28)
        layout = row(self.message, self._open, close)
        layout.setContentsMargins(14, 6, 8, 6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        documents.changed.connect(self.refresh)

    def refresh(self) -> None:
        message = self._documents.warning
        drafts = [] if message else self._documents.recovered()
        self._offered = next((d for d in drafts if d.name not in self._state.dismissed), None)
        if self._offered:
            others = " File → Recovered documents lists more." if drafts[1:] else ""
            message = f"Another document is kept for you: {self._offered.label}.{others}"
        if message != self.message.text():
            self.message.setText(message)
            announce(self, message)
        self._open.setVisible(self._offered is not None)
        self.setVisible(bool(message))

    def _recover(self) -> None:
        if self._offered:
            self._documents.recover(self._offered)

    def _dismiss(self) -> None:
        if self._offered:
            self._documents.dismiss_recovered()
        else:
            self._documents.warn("")
