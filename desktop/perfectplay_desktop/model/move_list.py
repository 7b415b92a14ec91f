"""The order of the move list: the line on the board, with notes and other lines in their places."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from perfectplay.game import AnyPosition, Move
from perfectplay.line import Departure, Line, Opening
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.study import Variation

MOST_MOVES_BETWEEN = 48


@dataclass(frozen=True)
class Played:
    """A move of the line that is on the board."""

    ply: int


@dataclass(frozen=True)
class Branch:
    """A move of another line, listed under the move where that line parts from this one."""

    opening: Opening  # ends with this move
    position: AnyPosition  # that it is made from
    depth: int
    departure: Departure | None = None  # if it is the user's own move
    instead_of: Departure | None = None  # if it is the solver's move where the user chose another

    @property
    def move(self) -> Move:
        return self.opening[-1]


@dataclass(frozen=True)
class Note:
    """The note on the move that is listed above it."""

    text: str
    on: Played | Branch


Item = Played | Branch | Note


class MoveList:
    """Only notes and branches are stored, so a line of a million moves costs nothing."""

    def __init__(
        self, line: Line, length: int, variations: Sequence[Variation], entry: Entry | None
    ) -> None:
        """Lists the first `length` moves. Without an entry there are no notes or branches."""
        under: dict[int, list[Item]] = defaultdict(list)
        if entry:
            notes = dict(entry.move_notes)
            for made, text in entry.notes_along(line.moves).items():
                if made:
                    under[made - 1].append(Note(text, Played(made - 1)))
            for ply, branch in _branches(line, variations, list(notes)):
                under[ply].append(branch)
                if branch.opening in notes:
                    under[ply].append(Note(notes[branch.opening], branch))
        self._plies = sorted(ply for ply in under if ply < length)
        self._under = [under[ply] for ply in self._plies]
        self._extra_before = list(accumulate(map(len, self._under), initial=0))
        self._rows = [
            ply + extra for ply, extra in zip(self._plies, self._extra_before, strict=False)
        ]
        self.count = length + self._extra_before[-1]

    def row_of(self, ply: int) -> int:
        return ply + self._extra_before[bisect_left(self._plies, ply)]

    def __getitem__(self, row: int) -> Item:
        passed = bisect_right(self._rows, row - 1)  # the moves above it that have rows under them
        if passed and (below := row - self._rows[passed - 1]) <= len(self._under[passed - 1]):
            return self._under[passed - 1][below - 1]
        return Played(row - self._extra_before[passed])


def _branches(
    line: Line, variations: Sequence[Variation], noted: Sequence[Opening]
) -> list[tuple[int, Branch]]:
    """Each with the ply that it is listed under."""
    branches: list[tuple[int, Branch]] = []
    replaced: set[int] = set()  # plies at which some other line keeps to the solver's move
    depths = [*map(len, variations), 0]
    for chain, next_depth in zip(variations, depths[1:], strict=True):
        last, level = chain[-1], len(chain) - 1
        if level < len(line.departures) and line.departures[level].opening == last.opening:
            continue
        shared = 0
        while shared < len(line.departures) and (
            line.departures[shared].opening == chain[shared].opening
        ):
            shared += 1
        ply = min(each.ply for each in (chain[shared], *line.departures[shared : shared + 1]))
        keeps_to_solver = chain[shared].ply > ply
        if keeps_to_solver:
            replaced.add(ply)
        depth = len(chain) - shared + keeps_to_solver
        if len(chain) > shared + 1:
            parent = chain[-2]
            branches += [(ply, each) for each in _between(parent, parent.move, last, depth - 1)]
        elif keeps_to_solver:
            parent = line.departures[shared]
            branches += [(ply, each) for each in _between(parent, parent.best_move, last, 1)]
        branches.append((ply, Branch(last.opening, last.position, depth, last)))
        if last.reply and next_depth <= len(chain):
            after = last.position.play(last.move)
            branches.append((ply, Branch((*last.opening, last.reply), after, depth)))
    solvers = []
    for index, own in enumerate(line.departures):
        opening = (*own.opening[:-1], own.best_move)
        has_notes = any(moves[: len(opening)] == opening for moves in noted)
        if own.is_mistake or index == 0 or own.ply in replaced or has_notes:
            solvers.append((own.ply, Branch(opening, own.position, 1, instead_of=own)))
    branches = list({branch.opening: (ply, branch) for ply, branch in branches}.values())
    # Under the solver's move come the lines that keep to it, and then the other alternatives.
    branches.sort(key=lambda pair: not _keeps_to_solver(line, *pair))
    return [*solvers, *branches]


def _between(parent: Departure, move: Move, child: Departure, depth: int) -> Iterator[Branch]:
    """The solver's moves that lead from one departure to the next, unless they are many."""
    if child.ply - parent.ply <= MOST_MOVES_BETWEEN:
        position = parent.position.play(move)
        for ply in range(parent.ply + 1, child.ply):
            yield Branch(child.opening[: ply + 1], position, depth)
            position = position.play(child.opening[ply])


def _keeps_to_solver(line: Line, ply: int, branch: Branch) -> bool:
    own = line.departure_at(ply)
    return own is not None and branch.opening[ply] == own.best_move
