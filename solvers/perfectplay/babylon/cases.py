"""A position's moves as cases: those that leave the same position, up to color names, are one."""

from collections.abc import Callable
from dataclasses import dataclass

from perfectplay.babylon.rules import Babylon, Merge
from perfectplay.babylon.shape import Shape
from perfectplay.line import different_moves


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
    groups = different_moves(position, [made] if made else [])
    return [Case(tuple(moves), move_to(position.play(moves[0]), is_goal)) for moves in groups]


def move_to(position: Babylon, is_goal: Callable[[Shape], bool]) -> Merge | None:
    """The first move that reaches a goal."""
    return next((move for move in position.moves() if is_goal(position.result_of(move))), None)
