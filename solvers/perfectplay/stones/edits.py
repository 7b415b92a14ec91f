"""Changes to a starting row. Each returns a new one, or raises `InputError`."""

from perfectplay.stones.rules import Stones

NEW_PILE = 5


def size_of(position: Stones, index: int) -> int:
    return position.row[index]


def resize(position: Stones, index: int, size: int) -> Stones:
    return _spliced(position, index, index + 1, size)


def remove(position: Stones, index: int) -> Stones:
    return _spliced(position, index, index + 1)


def insert(position: Stones, index: int) -> Stones:
    return _spliced(position, index, index, NEW_PILE)


def move(position: Stones, index: int, new_index: int) -> Stones:
    piles = list(position.row)
    piles.insert(new_index, piles.pop(index))
    return Stones.of(piles)


def _spliced(position: Stones, start: int, stop: int, *piles: int) -> Stones:
    return Stones.of(position.row[:start] + piles + position.row[stop:])
