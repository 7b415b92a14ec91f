"""Read typed, pasted, dropped and opened positions, and hand them to the editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal

from perfectplay import PerfectPlayError
from perfectplay.game import Progress, no_progress
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.session.documents import Documents
from perfectplay_desktop.session.load_result import (
    LoadResult,
    Offer,
    result_of,
    result_of_file,
    result_of_files,
    result_of_reading,
)
from perfectplay_desktop.session.worker import Lane, Worker
from perfectplay_desktop.storage.document_format import is_document_file
from perfectplay_desktop.storage.embedded import extract
from perfectplay_desktop.storage.loading import Loaded
from perfectplay_desktop.storage.preferences import History


class Loader(QObject):
    """Typed text is short, and is read at once. Everything else is read off the main thread."""

    finished = Signal(object)  # a LoadResult, after the editor has taken any position in it

    def __init__(self, documents: Documents, history: History) -> None:
        super().__init__(documents)
        self._documents, self._editor, self._history = documents, documents.editor, history
        self._worker = Worker(self)
        self.reading = Lane(self._worker)
        self._listing: object = None  # the gesture that last brought in whole positions
        self._finish_now: Callable[[], None] = lambda: None
        # Whatever is still being read is older than an edit, and must not undo it.
        self._editor.switched.connect(self.reading.cancel)

    def start_on(self, loaded: Loaded | None, path: Path | None) -> None:
        """Take what the command line named. Positions never join a file that was left open."""
        if self._documents.file and (loaded or (path and not is_document_file(path))):
            self._documents.new()
        if loaded:
            self._accept(result_of(loaded), path)
        elif path:
            self.take_file(path)
            self.finish()

    def take_typed(
        self, text: str, gesture: object, tentative: bool = False, before: Document | None = None
    ) -> None:
        """Tentative text counts only if it is one position of the game that is shown.

        If the text gave several positions or was a refused paste, `before` is the document then.
        """
        editor = self._editor
        is_own = before is None and gesture is not self._listing  # and no edit of a list
        game = editor.game_before(gesture) if is_own else editor.game
        result = result_of_reading(lambda: text, game, in_field=True)
        edit = _as_edit(result.loaded, editor.opened.before(gesture).shown)
        if tentative and not (edit and edit.expected is None and edit.start.game == editor.game):
            return
        if edit and is_own:
            editor.retype(edit.start, gesture, edit.expected)
            # The editor keeps its own copy of an equal position, and warnings follow that copy.
            kept = Document((Entry(editor.entry.start),))
            result = replace(result, loaded=result.loaded and result.loaded._replace(document=kept))
        elif result.loaded:
            earlier = before or editor.opened.before(gesture)
            before = earlier if result.loaded.has_several else before
            if problem := self.put_instead(result.loaded, gesture, earlier):
                editor.set_typed(text, gesture)
                result = LoadResult(problem=problem)
        self.finished.emit(replace(result, gesture=gesture, before=before, was_typed=True))

    def put_instead(self, loaded: Loaded, gesture: object, before: Document | None) -> str:
        """Take these positions in place of all that has come since `before`, or say why not."""
        self._editor.go_back(before or self._editor.opened.before(gesture), gesture)
        self._editor.set_typed("", gesture)
        return self._put(loaded, gesture, is_edited=True)

    def choose(self, offer: Offer, result: LoadResult) -> None:
        """Take another reading of a text, in place of any that was taken."""
        if offer.whole:
            self.put_instead(offer.whole, result.gesture, result.before)
        elif result.was_typed and result.gesture is not self._listing:
            self._editor.retype(offer.position, result.gesture)
        elif result.loaded or result.was_typed:
            self._editor.edit(offer.position, result.gesture)
        else:
            self._editor.put_position(offer.position)

    def take_text(self, text: str, in_field: bool = False) -> None:
        self._start(partial(result_of_reading, lambda: text, self._editor.game, in_field=in_field))

    def take_file(self, path: Path) -> None:
        self._start(partial(result_of_file, path, self._editor.game), path)

    def take_mime(self, data: QMimeData, in_field: bool = False) -> None:
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if files[1:]:
            self._start(partial(result_of_files, files))
        elif files:
            self.take_file(files[0])
        elif data.hasImage() and not data.text():
            picture = bytes(data.data("image/png").data())
            self._start(partial(result_of_reading, lambda: extract(picture), self._editor.game))
        else:
            self.take_text(data.text(), in_field)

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
            if not self._documents.open(result.loaded.document, result.file):
                return  # what was said of the text in the field still holds
        elif result.loaded:
            if path:
                self._history.remember(path.resolve())
            before = self._editor.document if result.loaded.has_several else None
            problem = self._put(result.loaded, result.gesture)
            result = LoadResult(problem=problem) if problem else replace(result, before=before)
        elif result.text:  # once it is mended, it comes in as a sound one would have
            result = replace(result, before=self._editor.document)
        self.finished.emit(result)

    def _put(self, loaded: Loaded, gesture: object, is_edited: bool = False) -> str:
        document, had_the_rule = loaded.document, self._editor.document.ties_win
        if loaded.is_text and had_the_rule and not loaded.is_of_877:
            document = replace(document, entries=tuple(map(_with_ties_winning, document.entries)))
        problem, self._listing = self._editor.put(document, gesture, is_edited), gesture
        has_the_rule = self._editor.document.ties_win
        if has_the_rule != had_the_rule and (loaded.is_of_877 or (loaded.is_text and has_the_rule)):
            rule, number = ("a win", 486) if has_the_rule else ("no win", 877)
            self._editor.noticed.emit(f"Here a tie counts as {rule}, as in LeetCode {number}.")
        return problem


def _as_edit(loaded: Loaded | None, shown: Entry) -> Entry | None:
    """A position and nothing else edits the one that is shown, and so does an answer to that."""
    if not loaded or loaded.has_several:
        return None
    entry = loaded.document.shown
    edits = Entry(entry.start), Entry(shown.start, expected=entry.expected)
    return entry if entry in edits else None


def _with_ties_winning(entry: Entry) -> Entry:
    """Of all texts, only a copied line has a rule of its own, which it states."""
    return entry if entry.has_lines else replace(entry, ties_win=True)
