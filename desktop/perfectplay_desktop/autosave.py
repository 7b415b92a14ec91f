"""Keep the store in step with the window, so that even a killed app reopens where it was."""

from PySide6.QtCore import QObject, QTimer, Signal

from perfectplay import PerfectPlayError
from perfectplay_desktop.controller import Controller
from perfectplay_desktop.files.document import Document
from perfectplay_desktop.files.settings import Settings, dump_settings
from perfectplay_desktop.files.store import Store
from perfectplay_desktop.worker import Lane, Worker

DELAY_MILLISECONDS = 250


class Autosave(QObject):
    gathering = Signal()  # the moment to bring the settings up to date
    failed = Signal(str)

    def __init__(self, store: Store, settings: Settings, controller: Controller) -> None:
        super().__init__(controller)
        self._store, self._settings, self._controller = store, settings, controller
        self._written: dict[str, Document | bytes] = {}
        self._has_failed = False
        self._worker = Worker(self)
        self._lane = Lane(self._worker)
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        controller.playback.state_changed.connect(self.save_soon)

    def save_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def save(self) -> None:
        state = self._state()
        self._lane.start(lambda _: [self._write(state)], self._note_success, self._report)

    def close(self) -> None:
        self._timer.stop()
        self._worker.close()
        try:
            self._write(self._state())
        except PerfectPlayError as error:
            self._report(error)

    def _state(self) -> dict[str, Document | bytes]:
        self._settings.game = self._controller.game
        self._settings.mode = self._controller.mode.value
        self._settings.speed = self._controller.playback.speed
        self.gathering.emit()
        documents = {
            game: study.document() for game, study in self._controller.workspace.studies.items()
        }
        return {**documents, "settings": dump_settings(self._settings)}

    def _write(self, state: dict[str, Document | bytes]) -> bool:
        for name, item in state.items():
            if self._written.get(name) != item:
                if isinstance(item, Document):
                    self._store.save_document(item)
                else:
                    self._store.save_settings(item)
                self._written[name] = item
        return True

    def _note_success(self, saved: bool) -> None:
        self._has_failed = not saved

    def _report(self, error: PerfectPlayError) -> None:
        if not self._has_failed:  # once is enough
            self._has_failed = True
            self.failed.emit(f"Your work is not being kept for next time. {error}")
