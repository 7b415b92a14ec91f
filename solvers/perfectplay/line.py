"""A whole game: some chosen moves, then perfect play, with what each chosen move cost."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress, count
from operator import ne

from perfectplay.game import (
    AnyPosition,
    AnySolver,
    Choice,
    Move,
    Outcome,
    Player,
    Progress,
    Value,
    no_progress,
)

# The first moves of a game. They name a line: the one in which perfect play follows them.
Opening = tuple[Move, ...]

# A line this short carries the choices at every move. Every Babylon line does.
SHORT_LINE = 64


@dataclass(frozen=True, eq=False)
class Departure:
    """A move other than the solver's own. Both values are for the player who makes it."""

    opening: Opening  # ends with this move
    position: AnyPosition
    best: Value
    value: Value
    best_move: Move  # the solver's own
    reply: Move | None  # the solver's answer to this move, unless the game is over

    @property
    def ply(self) -> int:
        return len(self.opening) - 1

    @property
    def move(self) -> Move:
        return self.opening[-1]

    @property
    def player(self) -> Player:
        return Player.at(self.ply)

    @property
    def is_mistake(self) -> bool:
        return self.value.worth < self.best.worth

    @property
    def changes_outcome(self) -> bool:
        return self.value.outcome is not self.best.outcome


@dataclass(frozen=True, eq=False)
class Line:
    """Every move of one game and every position on the way, with what is known of their values."""

    moves: Sequence[Move]
    positions: Sequence[AnyPosition]  # one more than there are moves
    value: Value  # of the start, for Alice
    departures: tuple[Departure, ...]
    choices: Mapping[int, Sequence[Choice[Move]]]  # by ply; see SHORT_LINE

    @property
    def start(self) -> AnyPosition:
        return self.positions[0]

    @property
    def length(self) -> int:
        return len(self.moves)

    @property
    def opening(self) -> Opening:
        return self.departures[-1].opening if self.departures else ()

    def departure_at(self, ply: int) -> Departure | None:
        return next((each for each in self.departures if each.ply == ply), None)

    def value_for(self, player: Player, ply: int) -> Value:
        """How the game would end with perfect play after `ply` moves."""
        holder, value = Player.ALICE, self.value
        for departure in self.departures:
            if departure.ply < ply:
                holder, value = departure.player, departure.value
        return value if holder is player else -value

    def is_lost_at(self, ply: int) -> bool:
        """For the player to move."""
        return self.value_for(Player.at(ply), ply).outcome is Outcome.LOSS


def different_moves(position: AnyPosition, preferred: Sequence[Move] = ()) -> list[list[Move]]:
    """The moves, grouped by the position that they lead to. A preferred move heads its group."""
    groups: dict[Hashable, list[Move]] = {}
    by_kind = {position.kind_of(move): move for move in preferred}
    for move in position.moves():
        group = groups.setdefault(position.result_of(move), [])
        if position.kind_of(move) in by_kind:
            group.insert(0, by_kind[position.kind_of(move)])
        else:
            group.append(move)
    return list(groups.values())


def optimal_line(solver: AnySolver, start: AnyPosition, progress: Progress = no_progress) -> Line:
    value = solver.value(start, progress)
    moves = solver.line(start, progress)
    return _with_choices(Line(moves, start.replay(moves), value, (), {}), solver, progress)


def follow(
    solver: AnySolver, opening: Opening, known: Iterable[Line], progress: Progress = no_progress
) -> Line:
    """The line that begins with `opening`. `known` holds the optimal line, and any others."""
    ancestors = (line for line in known if opening[: len(line.opening)] == line.opening)
    line = max(ancestors, key=lambda ancestor: len(ancestor.opening))
    while (ply := first_difference(line.moves, opening)) is not None:
        line = _depart(line, opening[: ply + 1], solver, progress)
    return _with_choices(line, solver, progress)


def first_difference(these: Sequence[Move], those: Sequence[Move]) -> int | None:
    return next(compress(count(), map(ne, these, those)), None)


def _depart(line: Line, opening: Opening, solver: AnySolver, progress: Progress) -> Line:
    ply = len(opening) - 1
    position = line.positions[ply]
    after = position.play(opening[-1])
    best = line.value_for(Player.at(ply), ply)
    value, rest = -solver.value(after, progress), solver.line(after, progress)
    departure = Departure(opening, position, best, value, line.moves[ply], next(iter(rest), None))
    moves = [*opening, *rest]
    shared = {at: choices for at, choices in line.choices.items() if at <= ply}
    return Line(moves, line.start.replay(moves), line.value, (*line.departures, departure), shared)


def _with_choices(line: Line, solver: AnySolver, progress: Progress) -> Line:
    if line.length > SHORT_LINE:
        return line
    choices = {
        ply: line.choices.get(ply) or solver.choices(line.positions[ply], progress)
        for ply in range(line.length)
    }
    return replace(line, choices=choices)
