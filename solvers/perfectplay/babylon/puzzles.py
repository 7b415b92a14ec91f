"""Babylon positions made by chance."""

from random import Random

from perfectplay.babylon.rules import COLORS, Babylon, Merge
from perfectplay.game import AnySolver, Outcome, Progress

BOX_COLORS = list(COLORS)[:4]
# By level: the stacks on the table, and how many moves there are at least for each that wins.
STACKS = (5, 7, 9)
MOVES_PER_WIN = (2, 4, 6)


def random_position(chance: Random) -> Babylon:
    """Twelve tiles, as they might fall out of the box."""
    tiles = chance.choices(BOX_COLORS, k=12)
    return Babylon.of_counts([tiles.count(color) for color in BOX_COLORS])


def candidate(chance: Random, level: int, is_second_seat: bool) -> Babylon:
    """The first seat meets an odd count of stacks, and the second an even one."""
    position = random_position(chance)
    while position.size > STACKS[level] + 2 * is_second_seat:
        position = position.play(chance.choice(position.moves()))
    return Babylon.of(position.stacks)


def obvious_move(position: Babylon) -> Merge:
    """Build the tallest stack."""
    return max(position.moves(), key=lambda move: sum(s.height for s in position.kind_of(move)))


def is_hard(solver: AnySolver, position: Babylon, level: int, progress: Progress) -> bool:
    choices = solver.choices(position, progress)
    winning = [choice.move for choice in choices if choice.value.outcome is Outcome.WIN]
    few = len(winning) * MOVES_PER_WIN[level] <= len(choices)
    return few and obvious_move(position) not in winning
