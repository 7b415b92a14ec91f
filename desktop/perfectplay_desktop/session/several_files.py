"""Read several files as one list of positions, each titled by its file."""

from dataclasses import replace
from pathlib import Path

from perfectplay import InputError
from perfectplay.game import Progress
from perfectplay.reading import Report
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.session.marked_text import MarkedText
from perfectplay_desktop.session.problem_rules import with_its_rule
from perfectplay_desktop.storage.loading import Loaded, contents_of, load, place_of


def load_files(paths: list[Path], progress: Progress) -> tuple[Loaded, MarkedText | None]:
    """Their positions, and what was skipped or assumed. One bad file is an `InputError`."""
    document, marked, are_texts, has_877 = Document(), MarkedText("", ()), True, False
    for path in paths:
        loaded = with_its_rule(_load_file(path, progress))
        entries = (
            replace(entry, title=", ".join(filter(None, (path.name, entry.title))))
            for entry in loaded.document.entries
        )
        document = Document((*document.entries, *entries))  # refuses too many before the next file
        are_texts &= loaded.is_text
        has_877 |= loaded.is_of_877
        if loaded.text and loaded.reports:
            marked = _with_file(marked, path.name, loaded.text, loaded.reports)
    text = marked.text if are_texts else None
    return Loaded(document, text=text, is_of_877=has_877), marked if marked.reports else None


def _load_file(path: Path, progress: Progress) -> Loaded:
    contents: str | Document = ""
    try:
        contents = contents_of(path)
        return load(contents, progress=progress)
    except InputError as error:
        raise InputError(f"{path.name}: {place_of(error.span, contents)}{error}") from error


def _with_file(marked: MarkedText, name: str, text: str, reports: tuple[Report, ...]) -> MarkedText:
    start = len(above := f"{marked.text}\n\n" if marked.text else "")
    moved = (
        Report(each.message, each.span and (start + each.span[0], start + each.span[1]))
        for each in reports
    )
    return MarkedText(above + text, (*marked.reports, *moved), (*marked.files, (start, name)))
