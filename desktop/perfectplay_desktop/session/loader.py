"""Read typed, pasted, dropped and opened positions, and hand them to the editor."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal

from perfectplay import AmbiguousInputError, InputError, PerfectPlayError
from perfectplay.errors import Alternative
from perfectplay.game import Progress, no_progress
from perfectplay.games import GAMES, words_for
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.open_document import SavedFile
from perfectplay_desktop.session.documents import Documents
from perfectplay_desktop.session.worker import Lane, Worker
from perfectplay_desktop.storage.document_file import is_document_file, read_file
from perfectplay_desktop.storage.embedded import extract
from perfectplay_desktop.storage.loading import Loaded, contents_of, load, place_of
from perfectplay_desktop.storage.preferences import History

# Longer text is read, but never put into the field, which would take seconds to lay it out.
LONGEST_SHOWN_TEXT = 20_000
_LONGEST_RETRIED_TEXT = 200


@dataclass(frozen=True)
class LoadResult:
    """What became of some input."""

    loaded: Loaded | None = None
    problem: str = ""
    text: str | None = None  # the text that `span` is a slice of, if it is short enough to show
    span: tuple[int, int] | None = None
    alternatives: tuple[Alternative, ...] = ()
    file: SavedFile | None = None  # if it is a document to open, and not positions to take in
    gesture: object = None  # so that choosing another reading can replace this one
    was_typed: bool = False


class Loader(QObject):
    """Typed text is short, and is read at once. Everything else is read off the main thread."""

    finished = Signal(object)  # a LoadResult, after the editor has taken any position in it

    def __init__(self, documents: Documents, history: History) -> None:
        super().__init__(documents)
        self._documents, self._editor, self._history = documents, documents.editor, history
        self._worker = Worker(self)
        self.reading = Lane(self._worker)
        self._finish_now: Callable[[], None] = lambda: None
        # Whatever is still being read is older than an edit, and must not undo it.
        self._editor.switched.connect(self.reading.cancel)

    def start_on(self, loaded: Loaded | None, path: Path | None) -> None:
        """Take what the command line named. Positions never join a file that was left open."""
        if self._documents.file and (loaded or (path and not is_document_file(path))):
            self._documents.new()
        if loaded:
            self._accept(LoadResult(loaded), path)
        elif path:
            self.take_file(path)
            self.finish()

    def take_typed(self, text: str, gesture: object, tentative: bool = False) -> None:
        """Tentative text counts only if it is a position of the game that is shown."""
        editor = self._editor
        result = replace(_read(lambda: text, editor.game), gesture=gesture, was_typed=True)
        document = result.loaded.document if result.loaded else None
        is_bare = document is not None and document == Document((Entry(document.shown.start),))
        if tentative and not (document and is_bare and document.shown.start.game == editor.game):
            return
        if document and is_bare:
            editor.edit(document.shown.start, gesture)
        elif document:
            editor.set_typed("", gesture)
            editor.put(document, gesture)
        self.finished.emit(result)

    def take_text(self, text: str) -> None:
        self._start(partial(_read, lambda: text, self._editor.game))

    def take_file(self, path: Path) -> None:
        self._start(partial(_read_file, path, self._editor.game), path)

    def take_mime(self, data: QMimeData) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
        if files:
            self.take_file(Path(files[0]))
        elif data.hasImage() and not data.text():
            picture = bytes(data.data("image/png").data())
            self._start(partial(_read, lambda: extract(picture), self._editor.game))
        else:
            self.take_text(data.text())

    def finish(self) -> None:
        """Read what is still being read here and now, as before saving or quitting."""
        if self.reading.busy:
            self.reading.cancel()
            self._finish_now()

    def close(self) -> None:
        self._worker.close()

    def _start(self, read: Callable[[Progress], LoadResult], path: Path | None = None) -> None:
        def give_up(error: PerfectPlayError) -> None:
            self.finished.emit(LoadResult(problem=str(error)))

        accept = partial(self._accept, path=path)
        self._finish_now = lambda: accept(read(no_progress))
        self.reading.start(lambda progress: [read(progress)], accept, give_up)

    def _accept(self, result: LoadResult, path: Path | None) -> None:
        self.reading.cancel()
        result = replace(result, gesture=object())
        if result.loaded and result.file:
            self._documents.open(result.loaded.document, result.file)
        elif result.loaded:
            if path:
                self._history.remember(path.resolve())
            self._editor.put(result.loaded.document, result.gesture)
        self.finished.emit(result)


def _read_file(path: Path, game: str, progress: Progress) -> LoadResult:
    if is_document_file(path):
        try:
            document, file = read_file(path)
            return LoadResult(Loaded(document), file=file)
        except InputError as error:
            result = LoadResult(problem=str(error))
    else:
        result = _read(partial(contents_of, path), game, progress)
    return replace(result, problem=f"{path.name}: {result.problem}") if result.problem else result


def _read(
    fetch: Callable[[], str | Document], game: str, progress: Progress = no_progress
) -> LoadResult:
    """`game` is the one that is shown."""
    contents: str | Document = ""
    text = None
    try:
        contents = fetch()
        if isinstance(contents, str) and 0 < len(contents) <= LONGEST_SHOWN_TEXT:
            contents = text = contents.replace("\r\n", "\n")  # as the field will count it
        loaded = load(contents, progress=progress)
    except InputError as error:
        readings = error.alternatives if isinstance(error, AmbiguousInputError) else ()
        return LoadResult(
            problem=f"{'' if text else place_of(error, contents)}{error}",
            text=text,
            span=error.span if text else None,
            alternatives=readings or _as_game(text, game),
        )
    is_other_game = loaded.document.shown.start.game != game
    return LoadResult(loaded, alternatives=_as_game(text, game) if is_other_game else ())


def _as_game(text: str | None, game: str) -> tuple[Alternative, ...]:
    """How short text reads when it is taken to be for this game, if it does."""
    if text and len(text) <= _LONGEST_RETRIED_TEXT:
        with suppress(InputError):
            start = load(text, game).document.shown.start
            if start.game == game:
                described = words_for(start).describe(start).partition(":")[0]
                return (Alternative(f"Read as {GAMES[game].title}: {described}", start, ""),)
    return ()
