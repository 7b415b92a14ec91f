"""Rows of piles made by chance."""

from random import Random

from perfectplay.game import AnySolver, Outcome, Progress
from perfectplay.stones.rules import End, Stones

# By level: the piles in the row, and how often along the line the larger end is wrong.
PILES = (4, 6, 10)
TRAPS = (1, 2, 3)


def random_position(chance: Random) -> Stones:
    """A row as the classic question has it: an even count and an odd total."""
    piles = [chance.randint(1, 15) for _ in range(chance.choice((6, 8, 10)))]
    piles[chance.randrange(len(piles))] += 1 - sum(piles) % 2
    return Stones.of(piles)


def candidate(chance: Random, level: int, is_second_seat: bool) -> Stones:
    """The first seat meets an even count of piles, and the second an odd one."""
    return Stones.of(chance.randint(1, 15) for _ in range(PILES[level] + 2 * is_second_seat))


def obvious_move(position: Stones) -> End:
    """Take the larger end."""
    return max(position.moves(), key=position.pile_at)


def is_hard(solver: AnySolver, position: Stones, level: int, progress: Progress) -> bool:
    """The larger end loses at once, and is wrong again later on the higher levels."""
    best = solver.value(position, progress)
    turns = position.replay(solver.line(position, progress))[:-1:2]
    greedy = [-solver.value(turn.play(obvious_move(turn)), progress) for turn in turns]
    traps = sum(value != best for value in greedy)
    uneven = position.pile_at(End.LEFT) != position.pile_at(End.RIGHT)
    return uneven and greedy[0].outcome is Outcome.LOSS and traps >= TRAPS[level]
