"""The computer as a player, and the puzzles that it sets."""

from collections.abc import Callable
from random import Random

from perfectplay.game import AnyPosition, AnySolver, Move, Outcome, Progress, no_progress
from perfectplay.games import GAMES
from perfectplay.line import Opening

# How often the computer makes a worse move, where it has one.
STRENGTHS = {"easy": 0.3, "medium": 0.1, "perfect": 0.0}
LEVELS = ("Easy", "Medium", "Hard")
_EXERCISE_KINDS = (None, None, Outcome.LOSS, Outcome.LOSS, Outcome.WIN)  # None is a puzzle


def perfect_move(
    solver: AnySolver, position: AnyPosition, progress: Progress = no_progress
) -> Move:
    """An optimal move. Where none wins, the one that is easiest to answer wrongly."""
    choices = solver.choices(position, progress)
    best = max((choice.value for choice in choices), key=lambda value: value.worth)
    optimal = [choice.move for choice in choices if choice.value == best]
    if best.outcome is Outcome.WIN or len(optimal) == 1:
        return optimal[0]
    return min(optimal, key=lambda move: _ease_of_reply(solver, position.play(move), progress))


def choose_move(
    solver: AnySolver,
    position: AnyPosition,
    strength: str,
    chance: Random,
    progress: Progress = no_progress,
) -> Move:
    """The move of a computer of one of the `STRENGTHS`."""
    if chance.random() < STRENGTHS[strength]:
        best = solver.value(position, progress)
        worse = [each.move for each in solver.choices(position, progress) if each.value != best]
        if worse:
            return chance.choice(worse)
    return perfect_move(solver, position, progress)


def puzzle(
    solver: AnySolver, game: str, level: int, seed: int, progress: Progress = no_progress
) -> AnyPosition:
    """A position that Alice wins only with care. The same arguments give the same puzzle."""
    puzzles, chance = GAMES[game].puzzles, Random(f"{game} {level} {seed}")
    return _first_hard(
        solver, level, lambda: (puzzles.candidate(chance, level, False), ()), progress
    )[0]


def mixed_exercises(
    solver: AnySolver, game: str, level: int, seed: int, amount: int, progress: Progress
) -> list[AnyPosition]:
    """Different positions for a worksheet. Alice wins every puzzle, so others are mixed in."""
    found: dict[AnyPosition, None] = {}
    while len(found) < amount:
        chance = Random(f"{game} {level} {seed} exercise")
        if wanted := chance.choice(_EXERCISE_KINDS):
            found[_one_move_shorter(solver, game, level, wanted, chance, progress)] = None
        else:
            found[puzzle(solver, game, level, seed, progress)] = None
        seed += 1
    return list(found)


def _one_move_shorter(
    solver: AnySolver, game: str, level: int, wanted: Outcome, chance: Random, progress: Progress
) -> AnyPosition:
    """Alice never loses an even count of piles, which is what a puzzle has."""
    while True:
        progress(0, None)
        longer = GAMES[game].puzzles.candidate(chance, level, False)
        start = GAMES[game].edits.as_start(longer.play(chance.choice(longer.moves())))
        outcomes = {choice.value.outcome for choice in solver.choices(start, progress)}
        # Where every move wins, there is nothing to find.
        if outcomes - {Outcome.WIN} and solver.value(start, progress).outcome is wanted:
            return start


def second_seat_puzzle(
    solver: AnySolver, game: str, level: int, seed: int, progress: Progress = no_progress
) -> tuple[AnyPosition, Opening]:
    """A start and Alice's first move, after which Bob wins only with care."""
    puzzles, chance = GAMES[game].puzzles, Random(f"{game} {level} {seed} second")

    def candidate() -> tuple[AnyPosition, Opening]:
        start = puzzles.candidate(chance, level, True)
        return start, (chance.choice(start.moves()),)

    return _first_hard(solver, level, candidate, progress)


def _first_hard(
    solver: AnySolver,
    level: int,
    candidate: Callable[[], tuple[AnyPosition, Opening]],
    progress: Progress,
) -> tuple[AnyPosition, Opening]:
    while True:
        progress(0, None)
        start, opening = candidate()
        position = start.replay(opening)[-1]
        won = solver.value(position, progress).outcome is Outcome.WIN
        if won and GAMES[start.game].puzzles.is_hard(solver, position, level, progress):
            return start, opening


def _ease_of_reply(
    solver: AnySolver, position: AnyPosition, progress: Progress
) -> tuple[float, bool]:
    """The share of the replies that are optimal, and whether the obvious one is."""
    replies = solver.choices(position, progress)
    best = max(reply.value.worth for reply in replies)
    right = [reply.move for reply in replies if reply.value.worth == best]
    obvious = GAMES[position.game].puzzles.obvious_move(position)
    return len(right) / len(replies), obvious in right
