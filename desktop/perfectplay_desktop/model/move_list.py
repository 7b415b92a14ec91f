"""The order of the move list: the line on the board, with notes and other lines in their places."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from perfectplay.game import AnyPosition, Move
from perfectplay.line import Departure, Line, Opening, first_difference
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.variations import Variation, Variations

MOST_MOVES_BETWEEN = 48


class Played(NamedTuple):
    """A move of the line that is on the board."""

    ply: int


class Branch(NamedTuple):
    """A move of another line, listed under the move where that line parts from this one."""

    earlier: Opening  # begins with the moves before it
    ply: int
    move: Move
    position: AnyPosition  # that it is made from
    depth: int
    departure: Departure | None = None  # if it is the user's own move
    instead_of: Departure | None = None  # if it is the solver's move where the user chose another

    @property
    def opening(self) -> Opening:
        """Ends with this move."""
        return (*self.earlier[: self.ply], self.move)


class Note(NamedTuple):
    """The note on the move that is listed above it."""

    text: str
    on: Played | Branch


Item = Played | Branch | Note


class MoveList:
    """Only notes and branches are stored, so a line of a million moves costs nothing."""

    def __init__(
        self, line: Line, length: int, variations: Variations, entry: Entry | None
    ) -> None:
        """Lists the first `length` moves. Without an entry there are no notes or branches."""
        under: dict[int, list[Item]] = defaultdict(list)
        if entry:
            notes = dict(entry.move_notes)
            for made, text in entry.notes_along(line.moves).items():
                if made:
                    under[made - 1].append(Note(text, Played(made - 1)))
            noted_plies = {len(moves) - 1 for moves in notes}
            for ply, branch in _branches(line, variations, list(notes)):
                under[ply].append(branch)
                if branch.ply in noted_plies and branch.opening in notes:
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
    line: Line, variations: Variations, noted: Sequence[Opening]
) -> list[tuple[int, Branch]]:
    """Each with the ply that it is listed under."""
    others = list(_of_other_lines(line, variations))
    # Under the solver's move come the lines that keep to it, and then the other alternatives.
    others.sort(key=lambda pair: not _keeps_to_solver(line, *pair))
    wanted = {ply for ply, branch in others if _keeps_to_solver(line, ply, branch)}
    for moves in noted:
        ply = first_difference(line.moves, moves)
        if ply is not None and _is_solvers(line, ply, moves[ply]):
            wanted.add(ply)
    solvers = [
        (own.ply, Branch(own.moves, own.ply, own.best_move, own.position, 1, instead_of=own))
        for own in line.departures
        if own.is_mistake or own is line.departures[0] or own.ply in wanted
    ]
    return [*solvers, *others]


def _of_other_lines(line: Line, variations: Variations) -> Iterator[tuple[int, Branch]]:
    own = line.departures
    shared = 0  # how many departures the path and the line begin with alike
    listed_to: dict[Variation | None, int] = {}  # how far the solver's play in each is listed
    for path in variations.paths():
        last, level = path[-1].departure, len(path) - 1
        shared = min(shared, level)
        parting = own[shared] if shared < len(own) else None
        if shared == level and parting and (parting.ply, parting.move) == (last.ply, last.move):
            shared += 1
            continue
        ply = path[shared].departure.ply
        keeps_to_solver = parting is not None and parting.ply < ply
        depth = len(path) - shared + keeps_to_solver
        parent, leading = path[-2] if level else None, []
        if parting and keeps_to_solver:
            ply = parting.ply
        if parent and level > shared:
            leading = _between(parent.departure, parent.departure.move, last, depth - 1)
        elif parting and keeps_to_solver:
            leading = _between(parting, parting.best_move, last, 1)
        yield from ((ply, each) for each in leading if each.ply >= listed_to.get(parent, 0))
        if leading:
            listed_to[parent] = last.ply
        yield ply, Branch(last.moves, last.ply, last.move, last.position, depth, last)
        if last.reply and not path[-1].children:
            after = last.position.play(last.move)
            yield ply, Branch(last.moves, last.ply + 1, last.reply, after, depth)


def _between(parent: Departure, move: Move, child: Departure, depth: int) -> list[Branch]:
    """The solver's moves that lead from one departure to the next, unless they are many."""
    branches, position = [], parent.position
    if child.ply - parent.ply <= MOST_MOVES_BETWEEN:
        for ply in range(parent.ply + 1, child.ply):
            position, move = position.play(move), child.moves[ply]
            branches.append(Branch(child.moves, ply, move, position, depth))
    return branches


def _keeps_to_solver(line: Line, ply: int, branch: Branch) -> bool:
    return _is_solvers(line, ply, branch.move if branch.ply == ply else branch.earlier[ply])


def _is_solvers(line: Line, ply: int, move: Move) -> bool:
    """Whether it is the move that the line's own departure took the place of."""
    own = line.departure_at(ply)
    return own is not None and move == own.best_move
