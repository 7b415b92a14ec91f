from perfectplay import Stones


def contents(position):
    """A position as the files of cases write it."""
    if isinstance(position, Stones):
        return list(position.piles)
    return [list(stack) for stack in position.stacks]
