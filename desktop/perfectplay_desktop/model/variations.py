"""The tree of the lines that have been tried from one position."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from perfectplay.game import Move
from perfectplay.line import Departure, Line


@dataclass(eq=False, slots=True)
class Variation:
    """A departure, and the solver's play after it. Each child departs from that in turn."""

    departure: Departure
    children: "_ByMove" = field(default_factory=dict, repr=False)


_ByMove = dict[tuple[int, Move], Variation]  # by the ply and the move of the departure


class Variations:
    """Lines that begin alike share their variations."""

    def __init__(self) -> None:
        self._first: _ByMove = {}  # those that depart from the optimal line

    def add(self, line: Line) -> None:
        children = self._first
        for departure in line.departures:
            key = (departure.ply, departure.move)
            if key not in children:
                children[key] = Variation(departure)
            children = children[key].children

    def paths(self) -> Iterator[list[Variation]]:
        """The path to each variation, parents first. It is one list, which changes."""
        path: list[Variation] = []
        waiting = _last_first(self._first, 0)
        while waiting:
            level, variation = waiting.pop()
            path[level:] = [variation]
            yield path
            waiting += _last_first(variation.children, level + 1)


def _last_first(children: _ByMove, level: int) -> list[tuple[int, Variation]]:
    return [(level, children[key]) for key in sorted(children, reverse=True)]
