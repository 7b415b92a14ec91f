"""Read typed, pasted, dropped and opened positions, and hand them to the editor."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QObject, Signal

from perfectplay import AmbiguousInputError, InputError, PerfectPlayError
from perfectplay.errors import Alternative
from perfectplay.game import AnyPosition, Progress, no_progress
from perfectplay.games import GAMES, words_for
from perfectplay.reading import Report
from perfectplay.wording import counted
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.open_document import SavedFile
from perfectplay_desktop.session.documents import Documents
from perfectplay_desktop.session.marked_text import MarkedText
from perfectplay_desktop.session.several_files import load_files
from perfectplay_desktop.session.worker import Lane, Worker
from perfectplay_desktop.storage.document_file import read_file
from perfectplay_desktop.storage.document_format import is_document_file
from perfectplay_desktop.storage.embedded import extract
from perfectplay_desktop.storage.loading import Loaded, contents_of, load
from perfectplay_desktop.storage.preferences import History

# Of a longer text the field shows only excerpts, since it would take seconds to lay it all out.
LONGEST_SHOWN_TEXT = 20_000
_LONGEST_RETRIED_TEXT = 2000
_ROW = r"\d++(?:[, \t]++\d++)++"  # of several numbers, unlike the count in a judge's file
_BARE_NUMBERS = re.compile(rf"\s*+(?:\d++|(?:{_ROW},?\s*+)++)[,\s]*+")
# After a row, or as the label of some.
_VERDICT = re.compile(
    r"(?m)(?<=\d) *+[,\t:=>→-]++[A-Za-z ]++\r?$|^[#*]*+[A-Za-z ]{1,20}(?:wins|loses)[:*]*+"
)


class Offer(NamedTuple):
    """Another reading of a text."""

    label: str
    position: AnyPosition
    several: Loaded | None = None  # if that position is only its first


@dataclass(frozen=True)
class LoadResult:
    """What became of some input."""

    loaded: Loaded | None = None
    problem: str = ""
    text: str | None = None  # the whole text, if it is to be edited in the field
    marked: MarkedText | None = None  # what was skipped or assumed, or else the fault
    alternatives: tuple[Offer, ...] = ()
    file: SavedFile | None = None  # if it is a document to open, and not positions to take in
    gesture: object = None  # so that choosing another reading can replace this one
    before: Document | None = None  # if it gave several positions, the document without them
    was_typed: bool = False
    code: str = ""  # a solution in the text, which can be offered to Check my code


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
            self._accept(_result_of(loaded), path)
        elif path:
            self.take_file(path)
            self.finish()

    def take_typed(
        self, text: str, gesture: object, tentative: bool = False, before: Document | None = None
    ) -> None:
        """Tentative text counts only if it is one position of the game that is shown.

        If the text gave several positions earlier, `before` is the document without them.
        """
        editor = self._editor
        is_own = before is None and gesture is not self._listing  # and no edit of a list
        game = editor.opened.before(gesture).shown.start.game if is_own else editor.game
        result = _read(lambda: text, game, in_field=True)
        document = result.loaded.document if result.loaded else None
        is_one = document is not None and document.entries == (Entry(document.shown.start),)
        if tentative and not (document and is_one and document.shown.start.game == editor.game):
            return
        if document and is_one and is_own:
            editor.retype(document.shown.start, gesture)
            # The editor keeps its own copy of an equal position, and warnings follow that copy.
            kept = Document((Entry(editor.entry.start),))
            result = replace(result, loaded=result.loaded and result.loaded._replace(document=kept))
        elif result.loaded:
            earlier = before or editor.opened.before(gesture)
            self.put_instead(result.loaded, gesture, earlier)
            before = earlier if result.loaded.has_several else before
        self.finished.emit(replace(result, gesture=gesture, before=before, was_typed=True))

    def put_instead(self, loaded: Loaded, gesture: object, before: Document | None) -> None:
        """Take these positions in place of all that has come since `before`."""
        self._editor.go_back(before or self._editor.opened.before(gesture), gesture)
        self._editor.set_typed("", gesture)
        self._put(loaded, gesture, is_edited=True)

    def choose(self, offer: Offer, result: LoadResult) -> None:
        """Take another reading of a text, in place of any that was taken."""
        if offer.several:
            self.put_instead(offer.several, result.gesture, result.before)
        elif result.was_typed and result.gesture is not self._listing:
            self._editor.retype(offer.position, result.gesture)
        elif result.loaded or result.was_typed:
            self._editor.edit(offer.position, result.gesture)
        else:
            self._editor.put_position(offer.position)

    def take_text(self, text: str, in_field: bool = False) -> None:
        self._start(partial(_read, lambda: text, self._editor.game, in_field=in_field))

    def take_file(self, path: Path) -> None:
        self._start(partial(_read_file, path, self._editor.game), path)

    def take_mime(self, data: QMimeData, in_field: bool = False) -> None:
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if files[1:]:
            self._start(partial(_read_files, files))
        elif files:
            self.take_file(files[0])
        elif data.hasImage() and not data.text():
            picture = bytes(data.data("image/png").data())
            self._start(partial(_read, lambda: extract(picture), self._editor.game))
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
            self._documents.open(result.loaded.document, result.file)
        elif result.loaded:
            if path:
                self._history.remember(path.resolve())
            before = self._editor.document if result.loaded.has_several else None
            self._put(result.loaded, result.gesture)
            result = replace(result, before=before)
        self.finished.emit(result)

    def _put(self, loaded: Loaded, gesture: object, is_edited: bool = False) -> None:
        document = loaded.document
        if loaded.is_text and self._editor.document.ties_win:
            document = replace(document, entries=tuple(map(_with_ties_winning, document.entries)))
        self._editor.put(document, gesture, is_edited)
        self._listing = gesture


def _with_ties_winning(entry: Entry) -> Entry:
    """Of all texts, only a copied line has a rule of its own, which its answer shows."""
    return entry if entry.has_lines and entry.expected is False else replace(entry, ties_win=True)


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


def _read_files(paths: list[Path], progress: Progress) -> LoadResult:
    try:
        loaded, marked = load_files(paths, progress)
    except InputError as error:
        return LoadResult(problem=f"{error} None of the files was taken.")
    return LoadResult(loaded, marked=marked)


def _read(
    fetch: Callable[[], str | Document],
    game: str,
    progress: Progress = no_progress,
    in_field: bool = False,
) -> LoadResult:
    """`game` is the one that is shown. Bare numbers in the field stay in it if they can."""
    contents: str | Document = ""
    text = None
    try:
        contents = fetch()
        text = _if_short(contents)
        if in_field and text and _BARE_NUMBERS.fullmatch(text) and (own := _as_game(text, game)):
            others = (_as_game(text, other) for other in GAMES if other != game)
            result = replace(_result_of(own), alternatives=_offers(*others))
            # Of several rows the field shows the chosen one, as after any paste with no report.
            return result if own.has_several else replace(result, text=text)
        loaded = load(contents, progress=progress)
    except InputError as error:
        fault = _fault_in(contents, error)
        if code := _code_in(contents):
            problem = "No position was read."
            return LoadResult(problem=problem, marked=fault, code=code)
        readings: tuple[Alternative, ...] = ()
        if isinstance(error, AmbiguousInputError) and not error.is_among_others:
            readings = error.alternatives
        offers = tuple(Offer(each.label, each.position) for each in readings)
        return LoadResult(
            problem=fault.message(0) if fault else str(error),
            text=text,
            marked=fault,
            alternatives=offers or _offers(_as_game(text, game)),
        )
    is_bare = text and _BARE_NUMBERS.fullmatch(_VERDICT.sub("", text).strip().strip("[]()"))
    named = {each for each in GAMES if text and loaded.reports and each in text.lower()}
    games = (named | {game} if is_bare else named) - {loaded.document.shown.start.game}
    offers = _offers(*(_as_game(text, each) for each in games))
    return replace(_result_of(loaded), alternatives=offers)


def _result_of(loaded: Loaded) -> LoadResult:
    code = _code_in(loaded.text)
    if not (loaded.text and loaded.reports):
        return LoadResult(loaded, code=code)
    # Code is never edited in the field, from which it could get into the document.
    text = None if code else _if_short(loaded.text)
    return LoadResult(loaded, text=text, marked=MarkedText(loaded.text, loaded.reports), code=code)


def _fault_in(contents: str | Document, error: InputError) -> MarkedText | None:
    if isinstance(contents, str) and contents and error.span:
        return MarkedText(contents, (Report(str(error), error.span),))
    return None


def _if_short(contents: str | Document) -> str | None:
    is_short = isinstance(contents, str) and 0 < len(contents) <= LONGEST_SHOWN_TEXT
    return str(contents) if is_short else None


def _code_in(contents: str | Document | None) -> str:
    from perfectplay.checking.source import code_in

    return code_in(contents) if isinstance(contents, str) else ""


def _as_game(text: str | None, game: str) -> Loaded | None:
    """How short text reads when all of it is taken to be of this game, if it does."""
    if text and len(text) <= _LONGEST_RETRIED_TEXT:
        with suppress(InputError):
            loaded = load(text, game)
            starts = (entry.start for entry in loaded.document.entries)
            return loaded if all(start.game == game and start.size for start in starts) else None
    return None


def _offers(*readings: Loaded | None) -> tuple[Offer, ...]:
    def offer(loaded: Loaded) -> Offer:
        start, count = loaded.document.shown.start, len(loaded.document.entries)
        described = words_for(start).describe(start).partition(":")[0]
        what = counted(count, "position") if count > 1 else described
        label = f"Read as {GAMES[start.game].title}: {what}"
        return Offer(label, start, loaded if count > 1 else None)

    return tuple(offer(loaded) for loaded in readings if loaded)
