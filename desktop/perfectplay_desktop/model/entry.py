"""One position of a document, with everything that the user has added to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from perfectplay.expectation import Expected
from perfectplay.game import AnyPosition, Move
from perfectplay.line import Opening

new_key = count().__next__


class MoveNote(NamedTuple):
    """A note on the last of these moves."""

    moves: Opening
    text: str


@dataclass(frozen=True)
class View:
    """Where a position is being looked at."""

    line: Opening = ()
    move: int = 0  # how many of the line's moves are on the board
    explanation: str | None = None  # empty when it is shut, and None until one is chosen
    step: int | None = None  # of that explanation, once it has been stepped


@dataclass(frozen=True)
class Entry:
    """Two entries are equal when they hold the same work, wherever each is being viewed."""

    start: AnyPosition
    title: str = ""
    note: str = ""
    variations: tuple[Opening, ...] = ()  # the tips of the tree of lines
    move_notes: tuple[MoveNote, ...] = ()
    played: Opening = ()  # the game so far in Play
    expected: Expected | None = None  # the answer that its source gave
    ties_win: bool = False
    typed: str = ""  # text in the position field that is not a position yet
    view: View = field(default=View(), compare=False)
    # Stays the same through every change, so that an entry can be found again.
    key: int = field(default_factory=new_key, compare=False)

    @property
    def has_lines(self) -> bool:
        """Whether it holds anything that would mean nothing from another start."""
        return bool(self.variations or self.move_notes or self.played)

    @property
    def has_work(self) -> bool:
        """Whether it holds more than a position."""
        has_words = bool(self.title or self.note or self.typed)
        return self.has_lines or has_words or self.expected is not None

    def with_start(self, start: AnyPosition) -> "Entry":
        """Keeps the title and the note, and drops what belonged to the old start."""
        view = View(explanation=self.view.explanation if start.game == self.start.game else None)
        return Entry(start, self.title, self.note, ties_win=self.ties_win, view=view, key=self.key)

    def with_line(self, opening: Opening) -> "Entry":
        if not opening or any(_begins(tip, opening) for tip in self.variations):
            return self
        others = (tip for tip in self.variations if not _begins(opening, tip))
        return replace(self, variations=(*others, opening))

    def without_lines(self, optimal: Sequence[Move]) -> "Entry":
        """Notes on the moves of the optimal line stay."""
        notes = tuple(note for note in self.move_notes if _begins(optimal, note.moves))
        view = View(explanation=self.view.explanation)
        return replace(self, variations=(), move_notes=notes, played=(), view=view)

    def with_note(self, moves: Opening, text: str) -> "Entry":
        """A note on the last of these moves or, with none, on the position."""
        if not moves:
            return replace(self, note=text)
        others = tuple(note for note in self.move_notes if note.moves != moves)
        return replace(self, move_notes=(*others, MoveNote(moves, text)) if text else others)

    def notes_along(self, moves: Sequence[Move]) -> dict[int, str]:
        """The notes on a line, by how many moves have been made. The position's own is at 0."""
        notes = {len(note.moves): note.text for note in self.move_notes if _begins(moves, note[0])}
        return {0: self.note, **notes} if self.note else notes


def _begins(moves: Sequence[Move], opening: Opening) -> bool:
    return tuple(moves[: len(opening)]) == opening
