"""Read typed, pasted, dropped and opened positions off the main thread."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal

from perfectplay import AmbiguousInputError, InputError, PerfectPlayError
from perfectplay.errors import Alternative
from perfectplay.game import Progress
from perfectplay.games import GAMES, words_for
from perfectplay_desktop.controller import Controller
from perfectplay_desktop.files.document import Document
from perfectplay_desktop.files.embedded import extract
from perfectplay_desktop.files.loading import Loaded, contents_of, load, place_of
from perfectplay_desktop.worker import Lane, Worker

# Longer text is read, but never put into the field, which would take seconds to lay it out.
LONGEST_SHOWN_TEXT = 20_000
_LONGEST_RETRIED_TEXT = 200


@dataclass(frozen=True)
class Receipt:
    """What became of some text."""

    loaded: Loaded | None
    gesture: object
    path: Path | None
    problem: str = ""
    text: str | None = None  # to show, with `span` marked, when it was not the field's own
    span: tuple[int, int] | None = None
    alternatives: tuple[Alternative, ...] = ()


class Intake(QObject):
    finished = Signal(object)  # a Receipt, after the controller has taken any position in it

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._worker = Worker(self)
        self.reading = Lane(self._worker)
        # Whatever is still being read is older than an edit, and must not undo it.
        controller.edited.connect(self.reading.cancel)

    def take_typed(self, text: str, gesture: object, game: str, tentative: bool) -> None:
        """`game` was showing when the typing began. Tentative text counts only if it is a
        position of the game that shows now."""
        self._start(lambda: text, None, gesture, game, tentative)

    def take_text(self, text: str) -> None:
        self._start(lambda: text, None, None, self._controller.game)

    def take_file(self, path: Path) -> None:
        self._start(lambda: contents_of(path), path.absolute(), None, self._controller.game)

    def take_mime(self, data: QMimeData) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
        if files:
            self.take_file(Path(files[0]))
        elif data.hasImage() and not data.text():
            picture = bytes(data.data("image/png").data())
            self._start(lambda: extract(picture), None, None, self._controller.game)
        else:
            self.take_text(data.text())

    def close(self) -> None:
        self._worker.close()

    def _start(
        self,
        fetch: Callable[[], str | Document],
        path: Path | None,
        gesture: object,
        game: str,
        tentative: bool = False,
    ) -> None:
        typed = gesture is not None
        gesture = gesture or object()  # so that choosing another reading can replace this one

        def read(progress: Progress) -> Iterator[Receipt]:
            contents: str | Document = ""
            try:
                contents = fetch()
                if isinstance(contents, str) and len(contents) <= LONGEST_SHOWN_TEXT:
                    contents = contents.replace("\r\n", "\n")  # as the field will count it
                loaded = load(contents, progress=progress)
            except InputError as error:
                refusal = _refusal(error, contents, gesture, path, game)
                yield replace(refusal, text=None) if typed else refusal
            else:
                others = _as_game(contents, game) if loaded.document.start.game != game else ()
                yield Receipt(loaded, gesture, path, alternatives=others)

        def accept(receipt: Receipt) -> None:
            document = receipt.loaded.document if receipt.loaded else None
            if tentative and (document is None or document.start.game != self._controller.game):
                return
            if document and typed and document == Document(document.start):
                self._controller.edit(document.start, gesture)
            elif document:
                self._controller.begin(document, gesture)
            self.finished.emit(receipt)

        def give_up(error: PerfectPlayError) -> None:
            self.finished.emit(Receipt(None, gesture, path, str(error)))

        self.reading.start(read, accept, give_up)


def _refusal(
    error: InputError, contents: str | Document, gesture: object, path: Path | None, game: str
) -> Receipt:
    shown = isinstance(contents, str) and 0 < len(contents) <= LONGEST_SHOWN_TEXT
    source = f"{path.name}: " if path else ""
    return Receipt(
        None,
        gesture,
        path,
        f"{source}{'' if shown else place_of(error, contents)}{error}",
        str(contents) if shown else None,
        error.span if shown else None,
        error.alternatives if isinstance(error, AmbiguousInputError) else _as_game(contents, game),
    )


def _as_game(contents: str | Document, game: str) -> tuple[Alternative, ...]:
    """How short text reads when it is taken to be for this game, if it does."""
    if isinstance(contents, str) and len(contents) <= _LONGEST_RETRIED_TEXT:
        with suppress(InputError):
            start = load(contents, game).document.start
            if start.game == game:
                described = words_for(start).describe(start).partition(":")[0]
                return (Alternative(f"Read as {GAMES[game].title}: {described}", start, ""),)
    return ()
