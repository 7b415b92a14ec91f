"""Changes to a starting position. Each returns a new one, or raises `InputError`."""

from perfectplay.babylon.rules import COLORS, Babylon, Stack

SIZE_NAME = "Height"
ADDITIONS = {
    color: f"Add {'an' if name[0] in 'aeiou' else 'a'} {name} tile"
    for color, name in COLORS.items()
}


def as_start(position: Babylon) -> Babylon:
    return Babylon.of(position.stacks)


def colorings(position: Babylon, index: int) -> dict[str, tuple[str, Babylon]]:
    height = size_of(position, index)
    return {
        color: (name.capitalize(), _spliced(position, index, index + 1, Stack(height, color)))
        for color, name in COLORS.items()
    }


def size_of(position: Babylon, index: int) -> int:
    return position.stacks[index].height


def resize(position: Babylon, index: int, size: int) -> Babylon:
    return _spliced(position, index, index + 1, position.stacks[index]._replace(height=size))


def remove(position: Babylon, index: int) -> Babylon:
    return _spliced(position, index, index + 1)


def insert(position: Babylon, index: int) -> Babylon:
    """A single tile at `index`, in the color of the stack that was there, or of the last."""
    beside = position.stacks[: index + 1]
    return _spliced(position, index, index, Stack(1, beside[-1].color if beside else "Y"))


def place_for(position: Babylon, color: str) -> int:
    """Where a new tile goes: after the last of its color, or else where its color belongs."""
    order, colors = list(COLORS), [stack.color for stack in position.stacks]
    earlier = [color] if color in colors else order[: order.index(color)]
    return max((index + 1 for index, each in enumerate(colors) if each in earlier), default=0)


def add(position: Babylon, color: str) -> Babylon:
    place = place_for(position, color)
    return _spliced(position, place, place, Stack(1, color))


def remove_lowest(position: Babylon, color: str) -> Babylon:
    """Without the lowest stack of this color, if there is one. Of equals, the last goes."""
    own = [index for index, stack in enumerate(position.stacks) if stack.color == color]
    lowest = min(reversed(own), key=lambda index: size_of(position, index), default=None)
    return position if lowest is None else remove(position, lowest)


def _spliced(position: Babylon, start: int, stop: int, *stacks: Stack) -> Babylon:
    return Babylon.of([*position.stacks[:start], *stacks, *position.stacks[stop:]])
