"""Every change to the open document. Panels call it, and listen to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from perfectplay import InputError
from perfectplay.expectation import Expected
from perfectplay.game import AnyPosition, Move
from perfectplay.games import GAMES
from perfectplay.line import Opening
from perfectplay.names import ALICE_AND_BOB, Names
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry, View, new_key
from perfectplay_desktop.model.open_document import OpenDocument


class Editor(QObject):
    """The only writer of the document. Changes with the same `gesture` are undone as one."""

    switched = Signal()  # the board must show another position, or other lines
    changed = Signal()  # anything but the view, which `switched` may come before
    noticed = Signal(str)

    def __init__(self, opened: OpenDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.opened = opened
        self._latest: dict[str, Entry] = {}  # by game, the entry that was shown last

    @property
    def document(self) -> Document:
        return self.opened.document

    @property
    def entry(self) -> Entry:
        return self.document.shown

    @property
    def game(self) -> str:
        return self.entry.start.game

    @property
    def names(self) -> Names:
        return self.document.names

    def game_before(self, gesture: object) -> str:
        return self.opened.before(gesture).shown.start.game

    def open(self, opened: OpenDocument) -> None:
        self.opened, self._latest = opened, {}
        self._announce(switched=True)

    # Looking about, which changes nothing

    def select(self, index: int) -> None:
        if self.document.entries:
            self._show(self.document.showing(max(0, min(index, len(self.document.entries) - 1))))

    def switch_game(self, game: str) -> None:
        """Go to that game's latest position, or to a sample if the document has none."""
        document, latest = self.document, self._latest.get(game)
        places = [at for at, entry in enumerate(document.entries) if entry.start.game == game]
        if game == self.game:
            return
        if places:
            known = document.index_of(latest.key) if latest else None
            self.select(known if known in places else places[-1])
        else:
            sample = latest if latest and not latest.has_work else Document.blank(game).sample
            self._show(replace(document, sample=sample))

    def look(self, view: View) -> None:
        if view != self.entry.view:
            self.opened.amend(self.document.viewing(view))

    # Positions

    def edit(self, start: AnyPosition, gesture: object = None) -> None:
        """Change the position that is shown. Work that would not fit the new one stays behind."""
        entry = replace(self.entry, typed="")
        if start == entry.start:
            self._change_entry(entry, gesture)
        elif entry.has_lines or (
            start.game != entry.start.game and not self.opened.is_disposable(entry)
        ):
            edited = Entry(start, ties_win=self.document.ties_win)
            self._change(lambda each: each.replacing(entry).adding(edited), gesture)
            self.noticed.emit("This is a new position. The one with your work is above it.")
        else:
            self._change_entry(self.opened.with_earlier_answer(entry.with_start(start)), gesture)

    def retype(self, start: AnyPosition, gesture: object, answer: Expected | None = None) -> None:
        """An edit in place of the earlier ones of this gesture, which then have cost nothing."""
        earlier = self.opened.before(gesture)
        is_changed = start != self.entry.start or self.entry.expected != earlier.shown.expected
        if (start == earlier.shown.start and is_changed) or start.game != self.game:
            self.go_back(earlier, gesture)
        self.edit(start, gesture)
        if answer is not None:
            self._change_entry(replace(self.entry, expected=answer), gesture)

    def put(self, incoming: Document, gesture: object = None, is_edited: bool = False) -> str:
        """Take in whole positions: in place of one that holds no work, or else at the end.

        Several never take the place of a position in a list, where its loss would go unseen.
        An edited text may still begin with the position that is shown, which is not added again.
        Returns why they were not taken, or nothing.
        """
        entries = [replace(entry, key=new_key()) for entry in incoming.entries]

        def joined(document: Document) -> Document:
            is_kept = entries[1:] and document.entries[1:] and self.entry.start.size
            replaces = self.opened.is_disposable(self.entry) and not is_kept
            first, *rest = entries
            is_there = first.start == self.entry.start and first.expected is None
            new = rest if is_edited and is_there and rest and not replaces else entries
            result = (document.replacing if replaces else document.appending)(*new)
            result = result.showing(result.current + incoming.current)
            has_no_others = len(result.entries) == len(new) and result.names == ALICE_AND_BOB
            return replace(result, names=incoming.names) if has_no_others else result

        return self._change(joined, gesture)

    def put_position(self, start: AnyPosition) -> None:
        self.put(Document((Entry(start, ties_win=self.document.ties_win),)))

    def go_back(self, earlier: Document, gesture: object) -> None:
        """Return to an earlier document, so that what came since can be done afresh."""
        self._change(lambda _: earlier, gesture)

    def add(self, start: AnyPosition | None = None) -> None:
        """A new position after the one that is shown. By default it is empty."""
        self._add(Entry(start or GAMES[self.game].empty, ties_win=self.document.ties_win))

    def duplicate(self) -> None:
        self._add(replace(self.entry, key=new_key()))

    def remove(self) -> None:
        if not self.document.sample:
            game = self.game
            self._change(Document.removing)
            self._latest.pop(game, None)

    def move(self, index: int, gesture: object = None) -> None:
        if not self.document.sample and 0 <= index < len(self.document.entries):
            self._change(lambda document: document.moving(index), gesture)

    def keep_sample(self) -> None:
        """Let the sample that is shown join the list."""
        self._change(lambda document: document.replacing(document.shown))

    # What the user adds to a position

    def rename(self, title: str, gesture: object = None) -> None:
        self._change_entry(replace(self.entry, title=title.strip()), gesture)

    def set_note(self, moves: Opening, text: str, gesture: object = None) -> None:
        self._change_entry(self.entry.with_note(moves, text if text.strip() else ""), gesture)

    def set_typed(self, text: str, gesture: object = None) -> None:
        self._change_entry(replace(self.entry, typed=text if text.strip() else ""), gesture)

    def set_ties_win(self, ties_win: bool) -> None:
        self._change_entry(replace(self.entry, ties_win=ties_win))

    def spread_tie_rule(self, ties_win: bool) -> None:
        self._change(lambda document: document.with_tie_rule(ties_win))
        self.noticed.emit(f"A tie now counts as {'a' if ties_win else 'no'} win in every position.")

    def set_names(self, names: Names, gesture: object = None) -> None:
        self._change(lambda document: replace(document, names=names), gesture)

    def keep_line(self, opening: Opening) -> None:
        self._change_entry(self.entry.with_line(opening))

    def keep_game(self, played: Opening, opening: Opening) -> None:
        """No step of undo, since the computer would at once make its move again."""
        entry = replace(self.entry.with_line(opening), played=played)
        if entry != self.entry:
            self.opened.amend(self.document.replacing(entry))
            self._announce(switched=False)

    def remove_lines(self, optimal: Sequence[Move]) -> None:
        self.opened.change(self.document.replacing(self.entry.without_lines(optimal)))
        self._announce(switched=True)

    def undo(self) -> None:
        self.opened.undo()
        self._announce(switched=True)

    def redo(self) -> None:
        self.opened.redo()
        self._announce(switched=True)

    def _add(self, entry: Entry) -> None:
        """A sample joins the list too, or it would seem to have been replaced."""

        def added(document: Document) -> Document:
            shown = document.shown
            return (document.replacing(shown) if shown.start.size else document).adding(entry)

        self._change(added)

    def _change_entry(self, entry: Entry, gesture: object = None) -> None:
        if entry != self.entry:
            self._change(lambda document: document.replacing(entry), gesture)

    def _change(self, change: Callable[[Document], Document], gesture: object = None) -> str:
        before = self.entry
        try:
            document = change(self.document)
        except InputError as error:
            self.noticed.emit(str(error))
            return str(error)
        if not self.opened.continues(gesture):
            self._latest[self.game] = before
        self.opened.change(document, gesture)
        self._announce(self.entry.key != before.key or self.entry.start is not before.start)
        return ""

    def _show(self, document: Document) -> None:
        if document.shown is not self.entry:
            self._latest[self.game] = self.entry
            self.opened.amend(document)
            self._announce(switched=True)

    def _announce(self, switched: bool) -> None:
        if switched:
            self.switched.emit()
        self.changed.emit()
