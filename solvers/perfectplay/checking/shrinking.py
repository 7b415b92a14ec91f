"""Make a failing input shorter, and its values smaller, for as long as it still fails."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator
from itertools import combinations

from perfectplay.checking.problems import Problem, Row

Fails = Callable[[Row], bool]
LONGEST_TRIED_IN_PAIRS = 24


def weight(row: Row) -> tuple[int, int, Row]:
    """To compare inputs by. Every step lowers it, so shrinking comes to an end."""
    return len(row), sum(row), row


def shortest_start(problem: Problem, row: Row, fails: Fails, longer_than: int = 0) -> Row:
    """The shortest beginning of a failing row that fails too, found by halving."""
    sizes = [size for size in problem.sizes if longer_than < size < len(row)]
    index = bisect_left(sizes, True, key=lambda size: fails(problem.mended(row[:size])))
    return problem.mended(row[: sizes[index]]) if index < len(sizes) else row


def shrink(problem: Problem, row: Row, fails: Fails, has_time: Callable[[], bool]) -> Row:
    shrinker = _Shrinker(problem, shortest_start(problem, row, fails), fails)
    for _ in shrinker.attempts():
        if not has_time():
            break
    return shrinker.row


class _Shrinker:
    """Its methods yield after each attempt, so that the caller can stop at any moment."""

    def __init__(self, problem: Problem, row: Row, fails: Fails) -> None:
        self.row, self._problem, self._fails = row, problem, fails
        self._least = problem.values.start

    def attempts(self) -> Iterator[bool]:
        before = None
        while self.row != before:
            before = self.row
            yield from self._simplify()
            yield from self._remove()
            yield from self._lower()

    def _simplify(self) -> Iterator[bool]:
        """Every value at once, which saves thousands of attempts on a long row."""
        least = self._least
        yield self._take((least,) * len(self.row))
        distinct = sorted(set(self.row))
        yield self._take(tuple(least + distinct.index(value) for value in self.row))
        for divisor in (1000, 10, 2):
            while self._take(tuple(max(least, value // divisor) for value in self.row)):
                yield True

    def _remove(self) -> Iterator[bool]:
        # Even lengths first: taking out an odd number of piles changes who gets which.
        for length in (256, 128, 64, 32, 16, 8, 4, 2, 1):
            start = 0
            while start + length <= len(self.row):
                removed = self._take(self.row[:start] + self.row[start + length :])
                start += 0 if removed else max(1, length // 2)
                yield removed
        for pair in self._pairs():
            yield self._take(tuple(value for at, value in enumerate(self.row) if at not in pair))

    def _lower(self) -> Iterator[bool]:
        places = range(len(self.row))
        yield from self._lower_together(places)
        for place in places:
            yield from self._lower_together([place])
        # A failure may hang on two piles being equal, or on their difference.
        for pair in self._pairs():
            yield from self._lower_together(pair)
        yield self._take(tuple(sorted(self.row)))
        yield self._take(self.row[::-1])

    def _lower_together(self, places: Collection[int]) -> Iterator[bool]:
        """By as much as there is room for, and then by each power of two."""

        def lowered(by: int) -> Row:
            return tuple(value - by * (at in places) for at, value in enumerate(self.row))

        room = min(self.row[place] for place in places) - self._least
        for by in (room, *(2**power for power in reversed(range(room.bit_length())))):
            yield self._take(lowered(by))

    def _pairs(self) -> Iterator[tuple[int, int]]:
        size = len(self.row)
        return combinations(range(size if size <= LONGEST_TRIED_IN_PAIRS else 0), 2)

    def _take(self, row: Row) -> bool:
        row = self._problem.mended(row)
        if self._problem.allows(row) and weight(row) < weight(self.row) and self._fails(row):
            self.row = row
            return True
        return False
