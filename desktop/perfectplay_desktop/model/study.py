"""All that is known about one position: its tree of lines, and where in it we are."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from perfectplay import Choice, PerfectPlayError, Value
from perfectplay.game import AnyPosition, AnySolver, Move, Progress
from perfectplay.line import Line, follow, optimal_line
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.variations import Variations

# A solve that is predicted to take longer waits for a click.
PATIENCE_SECONDS = 3.0


class Status(Enum):
    """How far the solve has come."""

    EMPTY = auto()
    SOLVING = auto()
    WAITING = auto()  # for a click
    CANCELLED = auto()
    REFUSED = auto()
    SOLVED = auto()


class Slow(NamedTuple):
    """The finding that a solve would take this long."""

    seconds: float


class Choices(NamedTuple):
    """The value of every move at one ply."""

    ply: int
    choices: Sequence[Choice[Move]]


class Solved(NamedTuple):
    """The last finding: the optimal line, the one to view, and the tree."""

    optimal: Line
    line: Line
    variations: Variations


Finding = Slow | Value | Choices | Solved


def findings(
    solver: AnySolver, entry: Entry, consented: bool, progress: Progress
) -> Iterator[Finding]:
    """Solve an entry, giving out each thing as soon as it is known."""
    start = entry.start
    seconds = solver.estimate(start)
    if seconds > PATIENCE_SECONDS and not consented:
        yield Slow(seconds)
        return
    yield solver.value(start, progress)
    yield Choices(0, solver.choices(start, progress))
    optimal = optimal_line(solver, start, progress)
    line, variations = follow(solver, entry.view.line, [optimal], progress), Variations()
    for opening in entry.variations:
        variations.add(follow(solver, opening, [optimal, line], progress))
    yield Solved(optimal, line, variations)


class Study:
    """What the solver has found for one entry. Read it freely; only `Analysis` changes it."""

    def __init__(self, entry: Entry) -> None:
        self.opened = entry  # as it was when the study began
        self.start: AnyPosition = entry.start
        self.status = Status.SOLVING if self.start.size else Status.EMPTY
        self.refusal: PerfectPlayError | None = None
        self.seconds = 0.0  # predicted, while waiting
        self.value: Value | None = None
        self.optimal: Line | None = None
        self.line: Line | None = None
        self.cursor = 0  # how many moves of the line are on the board
        self.variations = Variations()
        self._late_choices: dict[int, Sequence[Choice[Move]]] = {}

    @property
    def awaits_click(self) -> bool:
        return self.status in (Status.WAITING, Status.CANCELLED)

    @property
    def position(self) -> AnyPosition:
        return self.line.positions[self.cursor] if self.line else self.start

    @property
    def choices(self) -> Sequence[Choice[Move]] | None:
        """At the cursor, if they are known yet."""
        known = self.line.choices.get(self.cursor) if self.line else None
        return known or self._late_choices.get(self.cursor)

    def value_of(self, move: Move) -> Value | None:
        """Of any legal move at the cursor, for the player who makes it, if it is known yet."""
        position = self.position
        alike = (
            each
            for each in self.choices or ()
            if position.kind_of(each.move) == position.kind_of(move)
        )
        return next((choice.value for choice in alike), None)

    def learn(self, finding: Finding) -> None:
        match finding:
            case Slow(seconds):
                self.status, self.seconds = Status.WAITING, seconds
            case Value():
                self.value = finding
            case Choices(ply, choices):
                self._late_choices[ply] = choices
            case Solved(optimal, line, variations):
                self.status, self.optimal, self.variations = Status.SOLVED, optimal, variations
                self.view(line)
                self.cursor = min(self.opened.view.move, line.length)

    def view(self, line: Line) -> None:
        if line is not self.line:
            self._late_choices = {ply: each for ply, each in self._late_choices.items() if not ply}
            self.variations.add(line)
        self.line, self.cursor = line, min(self.cursor, line.length)
