from perfectplay import Stones


def contents(position):
    """A position as the files of cases write it."""
    if isinstance(position, Stones):
        return list(position.piles)
    return [list(stack) for stack in position.stacks]


def marks_in(text, readings):
    """The stretches of the text that the reports of these readings mark."""
    return [text[slice(*report.span)] for each in readings for report in each.reports]
