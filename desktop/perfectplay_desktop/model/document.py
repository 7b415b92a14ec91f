"""A document: an ordered list of positions of either game, and the players' names."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from perfectplay import LimitError
from perfectplay.games import GAMES
from perfectplay.names import ALICE_AND_BOB, Names
from perfectplay_desktop.model.entry import Entry, View

MAX_ENTRIES = 20_000


@dataclass(frozen=True)
class Document:
    """It is immutable. Two are equal when they hold the same work, whatever each is showing.

    It always shows one entry. That is `sample` where there is one: a position to look at, such as
    the opening example, which joins the list only when the user changes it.
    """

    entries: tuple[Entry, ...] = ()
    names: Names = ALICE_AND_BOB
    current: int = field(default=0, compare=False)
    sample: Entry | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if len(self.entries) > MAX_ENTRIES:
            raise LimitError(
                f"A document holds at most {MAX_ENTRIES:,} positions. Start a new document."
            )

    @staticmethod
    def blank(game: str = next(iter(GAMES))) -> "Document":
        """An empty document that shows a game's first example."""
        return Document(sample=Entry(GAMES[game].examples[0].position))

    @property
    def shown(self) -> Entry:
        return self.sample or self.entries[self.current]

    @property
    def has_work(self) -> bool:
        """Whether it holds more than one bare position."""
        several = len(self.entries) > 1
        return several or self.names != ALICE_AND_BOB or any(e.has_work for e in self.entries)

    @property
    def ties_win(self) -> bool:
        """The rule for new positions: that of the one shown, or else of the last that can tie."""
        entries = chain([self.shown], reversed(self.entries))
        return next((each for each in entries if each.start.can_tie), self.shown).ties_win

    def index_of(self, key: int) -> int | None:
        return next((at for at, entry in enumerate(self.entries) if entry.key == key), None)

    def showing(self, index: int) -> "Document":
        return replace(self, current=index, sample=None)

    def viewing(self, view: View) -> "Document":
        entry = replace(self.shown, view=view)
        return replace(self, sample=entry) if self.sample else self.replacing(entry)

    def replacing(self, *entries: Entry) -> "Document":
        """With these in place of the entry that is shown, and the first of them shown."""
        if self.sample:
            return self.appending(*entries)
        return self._spliced(self.current, self.current + 1, entries)

    def adding(self, *entries: Entry) -> "Document":
        """With these after the entry that is shown, and the first of them shown."""
        if self.sample:
            return self.appending(*entries)
        return self._spliced(self.current + 1, self.current + 1, entries)

    def appending(self, *entries: Entry) -> "Document":
        return self._spliced(len(self.entries), len(self.entries), entries)

    def removing(self) -> "Document":
        """Without the entry that is shown. The last to go leaves an empty board."""
        entries = self.entries[: self.current] + self.entries[self.current + 1 :]
        sample = None if entries else Entry(GAMES[self.shown.start.game].empty)
        return Document(entries, self.names, max(0, min(self.current, len(entries) - 1)), sample)

    def moving(self, index: int) -> "Document":
        """With the entry that is shown at another place in the list."""
        entries = list(self.entries)
        entries.insert(index, entries.pop(self.current))
        return Document(tuple(entries), self.names, index)

    def with_tie_rule(self, ties_win: bool) -> "Document":
        """With that rule in every position of the list."""
        return replace(self, entries=tuple(replace(e, ties_win=ties_win) for e in self.entries))

    def _spliced(self, start: int, stop: int, entries: Sequence[Entry]) -> "Document":
        return Document((*self.entries[:start], *entries, *self.entries[stop:]), self.names, start)
