"""Copy a picture, the line or the position without holding up the window, and paste."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from perfectplay.game import Progress
from perfectplay.games import GAMES
from perfectplay.narration import as_text
from perfectplay_desktop.session.session import Session
from perfectplay_desktop.session.worker import Lane, Worker

MOST_COPIED_MOVES = 10_000
MadeT = TypeVar("MadeT")


class Clipboard(QObject):
    """The Edit menu's copy and paste."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._controller = session, session.controller
        self._worker = Worker(self)
        self._lane = Lane(self._worker)

    def paste(self) -> None:
        if data := QApplication.clipboard().mimeData():
            self._session.loader.take_mime(data)

    def copy_solution(self) -> None:
        self._copy_picture(None, "the whole solution")

    def copy_frame(self) -> None:
        self._copy_picture(self._controller.playback.moves_begun, "this frame")

    def copy_line(self) -> None:
        line, names = self._controller.study.line, self._session.editor.names
        assert line
        ties_win = self._controller.entry.ties_win
        if line.length > MOST_COPIED_MOVES:
            self._controller.noticed.emit(
                f"Over {MOST_COPIED_MOVES:,} moves are too many to copy. Use solve --explain."
            )
        else:
            self._copy(
                lambda _: "\n".join(as_text(line, names, ties_win)), "the line as text", _put_text
            )

    def copy_position(self) -> None:
        start = self._controller.study.start
        self._copy(lambda _: GAMES[start.game].notation.to_text(start), "the position", _put_text)

    def close(self) -> None:
        self._worker.close()

    def _copy_picture(self, move: int | None, name: str) -> None:
        # Not at the top, or the window would wait for every format and for Pillow.
        from perfectplay_desktop.export.options import ExportOptions
        from perfectplay_desktop.export.picture import Picture

        controller = self._controller
        assert controller.study.line
        options = ExportOptions(move=move, theme=self._session.settings.preferences.export.theme)
        picture = Picture(controller.entry, controller.study.line, options, controller.editor.names)
        self._copy(
            lambda progress: picture.publication().for_clipboard(progress), name, put_picture
        )

    def _copy(
        self, make: Callable[[Progress], MadeT], name: str, put: Callable[[MadeT], None]
    ) -> None:
        noticed = self._controller.noticed

        def finish(made: MadeT) -> None:
            put(made)
            noticed.emit(f"Copied {name}")

        self._lane.start(
            lambda progress: [make(progress)], finish, lambda error: noticed.emit(str(error))
        )


def put_picture(picture: tuple[QImage, bytes]) -> None:
    """Takes what `Picture.for_clipboard` made."""
    mime = QMimeData()
    mime.setImageData(picture[0])
    mime.setData("image/png", picture[1])
    QApplication.clipboard().setMimeData(mime)


def _put_text(text: str) -> None:
    QApplication.clipboard().setText(text)
