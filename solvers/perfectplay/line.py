"""A whole game: some chosen moves, then perfect play, with what each chosen move cost."""

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, compress, count, islice
from operator import attrgetter, ne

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

    moves: Opening  # of a game in which it is made; all its departures share them
    ply: int
    position: AnyPosition
    best: Value
    value: Value
    best_move: Move  # the solver's own
    reply: Move | None  # the solver's answer to this move, unless the game is over

    @property
    def opening(self) -> Opening:
        """Ends with this move."""
        return self.moves[: self.ply + 1]

    @property
    def move(self) -> Move:
        return self.moves[self.ply]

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

    @cached_property
    def opening(self) -> Opening:
        return self.departures[-1].opening if self.departures else ()

    @cached_property
    def mistakes(self) -> tuple[Departure, ...]:
        return tuple(each for each in self.departures if each.is_mistake)

    def departure_at(self, ply: int) -> Departure | None:
        latest = last_before(self.departures, ply + 1)
        return latest if latest and latest.ply == ply else None

    def value_for(self, player: Player, ply: int) -> Value:
        """How the game would end with perfect play after `ply` moves."""
        latest = last_before(self.departures, ply)
        holder, value = (latest.player, latest.value) if latest else (Player.ALICE, self.value)
        return value if holder is player else -value

    def is_lost_at(self, ply: int) -> bool:
        """For the player to move."""
        return self.value_for(Player.at(ply), ply).outcome is Outcome.LOSS


def count_before(departures: Sequence[Departure], ply: int) -> int:
    return bisect_left(departures, ply, key=attrgetter("ply"))


def last_before(departures: Sequence[Departure], ply: int) -> Departure | None:
    earlier = count_before(departures, ply)
    return departures[earlier - 1] if earlier else None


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
    if (ply := first_difference(line.moves, opening)) is not None:
        line = _depart(line, opening, ply, solver, progress)
    return _with_choices(line, solver, progress)


def first_difference(these: Sequence[Move], those: Sequence[Move]) -> int | None:
    return next(compress(count(), map(ne, these, those)), None)


def _depart(
    line: Line, opening: Opening, first: int, solver: AnySolver, progress: Progress
) -> Line:
    """Leave the line at the ply `first`, and then each answer of the solver's where it differs."""
    positions = line.start.replay(opening)
    outlook = solver.along(positions[first], opening[first:], progress)
    departures = list(line.departures)
    value = line.value_for(Player.at(first), first)  # for the player to move
    expected: Iterator[Move] = iter(line.moves[first : first + 1])
    for ply in range(first, len(opening)):
        best, best_move = value, next(expected)
        if opening[ply] == best_move:
            value = -best
        else:
            value, answer = outlook(ply + 1 - first)
            replies = list(islice(answer, 1))
            expected, reply = chain(replies, answer), next(iter(replies), None)
            departures.append(
                Departure(opening, ply, positions[ply], best, -value, best_move, reply)
            )
    moves = [*opening, *expected]
    shared = {at: choices for at, choices in line.choices.items() if at <= first}
    return Line(moves, line.start.replay(moves), line.value, tuple(departures), shared)


def _with_choices(line: Line, solver: AnySolver, progress: Progress) -> Line:
    if line.length > SHORT_LINE:
        return line
    choices = {
        ply: line.choices.get(ply) or solver.choices(line.positions[ply], progress)
        for ply in range(line.length)
    }
    return replace(line, choices=choices)
