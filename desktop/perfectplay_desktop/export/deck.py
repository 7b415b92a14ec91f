"""A whole document as one PDF."""

from collections.abc import Callable
from dataclasses import replace

from perfectplay import InputError, LimitError
from perfectplay.game import AnySolver, Progress
from perfectplay_desktop.export.numbering import each_numbered
from perfectplay_desktop.export.options import ExportOptions, Layout
from perfectplay_desktop.export.picture import solved_picture
from perfectplay_desktop.export.publication import Publication
from perfectplay_desktop.export.sheets import Sheet
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry

MOST_POSITIONS = 500


def deck(
    document: Document,
    options: ExportOptions,
    view: str,
    solver_for: Callable[[str], AnySolver],
    progress: Progress,
) -> Publication:
    """Each position's line, or the explanation `view` where its game has that.

    Slides go as presenting does: the question, and then the moves or the position's explanation.
    """
    entries = document.entries or (document.shown,)
    if not options.format.is_paged:
        raise InputError("Several positions need pages. Use .pdf.")
    if len(entries) > MOST_POSITIONS:
        raise LimitError(f"{len(entries):,} positions are past the limit of {MOST_POSITIONS}.")
    if view and not any(view_of(entry.start.game).find_explanation(view) for entry in entries):
        view_of(entries[0].start.game).explanation(view)  # raises, and lists the views
    asks_first = options.layout is Layout.SLIDE and options.move is None

    def publish(entry: Entry) -> tuple[list[Sheet], Entry]:
        game = entry.start.game
        name = view or (entry.view.explanation if asks_first else "") or ""
        explanation = view_of(game).find_explanation(name) if options.with_answer else None
        picture = solved_picture(
            entry, document.names, options, explanation, solver_for(game), progress
        )
        if not asks_first:
            return picture.sheets(), picture.carried()
        asking = replace(options, move=0, moves=None, with_answer=False)
        question = replace(picture, options=asking, diagram=None)
        if not options.with_answer:
            return question.sheets(), question.carried()
        return question.sheets() + picture.sheets(), replace(picture.carried(), note=entry.note)

    parts = list(each_numbered(entries, publish))
    carried = Document(tuple(entry for _, entry in parts), document.names)
    return Publication([sheet for sheets, _ in parts for sheet in sheets], carried, options)
