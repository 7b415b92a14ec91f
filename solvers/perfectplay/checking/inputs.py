"""What to try at each size, with the most telling inputs first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations_with_replacement, islice, product
from random import Random

from perfectplay.checking.problems import BABYLON, Problem, Row
from perfectplay.game import Value

# Every row of small piles is listed, with as many values as keep the list this short.
MOST_LISTED_ROWS = 1300
MOST_LISTED_VALUES = 8
MOST_LISTED_TILES = 7
# Close together while an exponential program slows down, and then around the usual array sizes.
LARGER_SIZES = (24, 28, 33, 34, 50, 65, 100, 101, 130, 200, 257, 350, 499, 500)
EVERY_SIZE_UP_TO = 20
RANDOM_ROWS = 150
TRIES_FOR_A_TRAP = 60


@dataclass(frozen=True)
class Stage:
    """The inputs of one size. `rest` is tried for as long as time allows, and is used up."""

    size: int
    essential: Sequence[Row]
    rest: Iterator[Row]
    listed: range  # `rest` holds every row of these values; empty if there are too many


def stages(problem: Problem, seed: int) -> Iterator[Stage]:
    for size in sizes_to_try(problem):
        # A generator for each size, so that the time taken by one does not change the next.
        chance = Random(f"{seed} {size}")
        yield (
            _tiles(size, chance) if problem.game == BABYLON.game else _piles(problem, size, chance)
        )


def sizes_to_try(problem: Problem) -> list[int]:
    return [size for size in problem.sizes if size <= EVERY_SIZE_UP_TO or size in LARGER_SIZES]


def every_row(problem: Problem, values: range, size: int) -> Iterator[Row]:
    return filter(problem.allows, product(values, repeat=size))


def _tiles(size: int, chance: Random) -> Stage:
    """First each split into colors, then each naming of the colors, then each order."""
    colors = BABYLON.values
    namings = list(combinations_with_replacement(colors, size))
    splits = [row for row in namings if _is_falling([row.count(color) for color in colors])]
    chance.shuffle(splits)
    chance.shuffle(namings)
    # The second form has the commonest color last, by place and by name.
    mirrored = [tuple(max(row) - tile for tile in reversed(row)) for row in splits]
    shuffled = (tuple(chance.sample(row, size)) for row in namings)
    listed = colors if size <= MOST_LISTED_TILES else range(0)
    rest = chain(shuffled, namings, every_row(BABYLON, listed, size))
    return Stage(size, splits + mirrored, rest, listed)


def _is_falling(counts: list[int]) -> bool:
    return counts == sorted(counts, reverse=True)


def _piles(problem: Problem, size: int, chance: Random) -> Stage:
    least, most = problem.values[0], problem.values[-1]

    def drawn(values: Sequence[int]) -> Row:
        return problem.mended(tuple(chance.choices(values, k=size)))

    def random_row() -> Row:
        few, some = problem.values[:3], problem.values[:12]
        kinds = (few, some, some, problem.values[:100], problem.values, problem.values[-3:])
        return drawn(chance.choice((*kinds, (least, most))))

    def traps(shortcut: Callable[[Row], int]) -> Iterator[Row]:
        """Rows on which a program that takes this for the margin gives the wrong answer."""
        for _ in range(TRIES_FOR_A_TRAP):
            row = drawn(problem.values[:12])
            guess = problem.answer_from(Value.of_margin(shortcut(row)), sum(row))
            if guess != problem.right_answer(row):
                yield row

    rising = tuple(sorted(drawn(problem.values)))
    patterns = (
        (most,) * size,
        tuple((most, least)[index % 2] for index in range(size)),
        (least,) * size,
        tuple((least, most)[index % 2] for index in range(size)),
        rising,
        rising[::-1],
        rising[::2] + rising[1::2][::-1],
    )
    shaped = [problem.mended(row) for row in patterns]
    trapped = [row for shortcut in _SHORTCUTS for row in islice(traps(shortcut), 1)]
    counts = range(2, MOST_LISTED_VALUES + 1)
    listed = problem.values[: max((n for n in counts if n**size <= MOST_LISTED_ROWS), default=0)]
    random_rows = (random_row() for _ in range(RANDOM_ROWS))
    rest = chain(shaped[3:], every_row(problem, listed, size), random_rows)
    # A slow program may get no further than the first two.
    essential = [drawn(problem.values), *trapped[:1], shaped[0], *trapped[1:], *shaped[1:3]]
    return Stage(size, essential, rest, listed)


def _greedy(row: Row) -> int:
    """Both players take the larger end, and the left one of equals."""
    left, right, margin = 0, len(row) - 1, 0
    for ply in range(len(row)):
        if row[left] >= row[right]:
            pile, left = row[left], left + 1
        else:
            pile, right = row[right], right - 1
        margin += -pile if ply % 2 else pile
    return margin


def _parity(row: Row) -> int:
    """The first player takes the odd places or the even ones, whichever hold more."""
    return abs(sum(row[::2]) - sum(row[1::2]))


_SHORTCUTS: tuple[Callable[[Row], int], ...] = (_greedy, lambda row: _greedy(row[::-1]), _parity)
