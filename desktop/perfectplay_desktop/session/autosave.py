"""Keep the settings and the open document's draft on disk, so that a crash loses nothing."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from PySide6.QtCore import QObject, QTimer, Signal

from perfectplay_desktop.model.document import Document
from perfectplay_desktop.storage.atomic import WriteError
from perfectplay_desktop.storage.drafts import Draft
from perfectplay_desktop.storage.preferences import Settings
from perfectplay_desktop.storage.store import Store, dump_settings

INTERVAL_MILLISECONDS = 250


class Autosave(QObject):
    """It looks for changes by itself, so no part of the app can forget to tell it of one."""

    gathering = Signal()  # the moment to bring the settings up to date
    failed = Signal(str)

    def __init__(
        self,
        store: Store,
        settings: Settings,
        snapshot: Callable[[], tuple[Draft, Document]],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._store, self._settings, self._snapshot = store, settings, snapshot
        self._thread = ThreadPoolExecutor(1)  # one, so that an older write never lands last
        self._writing: Future[None] | None = None
        self._written_draft: tuple[Draft, Document] | None = None
        self._written_settings = b""
        self._has_failed = False
        self._timer = QTimer(self, interval=INTERVAL_MILLISECONDS)
        self._timer.timeout.connect(self._save_in_background)
        self._timer.start()

    def save_now(self) -> None:
        """Returns once the disk is up to date. Raises `WriteError`."""
        if self._writing:
            wait([self._writing])
        self._written_settings = b""  # another window may have replaced them since
        self._start().result()

    def close(self) -> None:
        self._timer.stop()
        self._thread.shutdown()

    def _save_in_background(self) -> None:
        if self._writing and not self._writing.done():
            return
        writing, self._writing = self._writing, self._start()
        try:
            if writing:
                writing.result()
            self._has_failed = False
        except WriteError as error:
            if not self._has_failed:  # once is enough
                self.failed.emit(f"Your work is not being kept for next time. {error}")
            self._has_failed = True

    def _start(self) -> Future[None]:
        self.gathering.emit()
        return self._thread.submit(self._write, *self._snapshot(), dump_settings(self._settings))

    def _write(self, draft: Draft, document: Document, settings: bytes) -> None:
        written = self._written_draft
        # By identity, since documents that differ only in their views are equal.
        if written is None or written[0] != draft or written[1] is not document:
            self._store.drafts.write(draft, document)
            self._written_draft = (draft, document)
        if settings != self._written_settings:
            self._store.save_settings(settings)
            self._written_settings = settings
