"""A position's moves as cases: those that leave the same position, up to color names, are one."""

from collections.abc import Callable
from dataclasses import dataclass

from perfectplay.babylon.rules import Babylon, Merge
from perfectplay.babylon.shape import Shape


@dataclass(frozen=True)
class Case:
    """Some equal moves, and the answer to the first of them."""

    moves: tuple[Merge, ...]
    answer: Merge | None  # none if the move wins

    @property
    def move(self) -> Merge:
        return self.moves[0]

    @property
    def played(self) -> tuple[Merge, ...]:
        """The move, and then its answer."""
        return (self.move, self.answer) if self.answer else (self.move,)


def cases_of(
    position: Babylon, is_goal: Callable[[Shape], bool], made: Merge | None = None
) -> list[Case]:
    """Each case with the first answer that reaches a goal. A move `made` stands for its case."""
    equal: dict[Shape, list[Merge]] = {}
    for move in position.moves():
        moves = equal.setdefault(position.result_of(move), [])
        if made and position.kind_of(move) == position.kind_of(made):
            moves.insert(0, made)
        else:
            moves.append(move)
    return [
        Case(tuple(moves), move_to(position.play(moves[0]), is_goal)) for moves in equal.values()
    ]


def move_to(position: Babylon, is_goal: Callable[[Shape], bool]) -> Merge | None:
    """The first move that reaches a goal."""
    return next((move for move in position.moves() if is_goal(position.result_of(move))), None)
