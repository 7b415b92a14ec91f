"""Changes to a starting row. Each returns a new one, or raises `InputError`."""

from perfectplay.stones.rules import Stones

NEW_PILE = 5
SIZE_NAME = "Stones"
ADDITIONS = {"left": "Add a pile on the left", "right": "Add a pile on the right"}


def as_start(position: Stones) -> Stones:
    return Stones.of(position.piles)


def colorings(position: Stones, index: int) -> dict[str, tuple[str, Stones]]:
    return {}


def place_for(position: Stones, kind: str) -> int:
    return 0 if kind == "left" else position.size


def add(position: Stones, kind: str) -> Stones:
    return insert(position, place_for(position, kind))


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
