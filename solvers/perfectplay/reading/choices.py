"""Builds positions from what was read, and asks the user where there is more than one."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from perfectplay.babylon.rules import Babylon
from perfectplay.errors import Alternative, AmbiguousInputError, InputError
from perfectplay.reading.source import Source, Span, shortened
from perfectplay.stones.rules import Stones
from perfectplay.wording import counted

Found = Babylon | Stones
MAX_OFFERED = 4
_LONGEST_LABEL = 32


class Option(NamedTuple):
    """A reading that has not been tried yet. A label may hold {size}, as in "{size} in a row"."""

    label: str
    build: Callable[[], Found]
    remedy: str


class NothingFoundError(InputError):
    """A stretch of text with no position in it."""

    def __init__(self, span: Span) -> None:
        super().__init__(
            "There is nothing to solve. Enter piles such as 5 3 4 5, or tiles such as 3Y 2W.", span
        )


def position_of_numbers(source: Source, numbers: Sequence[int], span: Span) -> Found:
    """Bare numbers are piles, or in Babylon the tiles of each color."""
    try:
        found = Babylon.of_counts(numbers) if source.game == Babylon.game else Stones.of(numbers)
    except InputError as error:
        error.span = span
        raise
    if not found.size:
        raise NothingFoundError(span)
    return found


def offer(message: str, span: Span, options: Iterable[Option]) -> InputError:
    """An error that offers the options that work, or else the reason why the first does not."""
    return _question(message, span, *_try(options))


def choose(message: str, span: Span, options: Iterable[Option]) -> Found:
    """The position if all the options agree on it. Otherwise they are offered."""
    working, errors = _try(options)
    if len(working) == 1 and not errors:
        return working[0][1]
    raise _question(message, span, working, errors)


def several_positions(
    builders: Iterable[Callable[[], Found]], span: Span, others: Sequence[Option] = ()
) -> InputError:
    """Offer the first few positions of a text that holds more than one."""
    options = [
        Option(f"No. {number}: {{contents}}", build, "--each-line")
        for number, build in enumerate(islice(builders, MAX_OFFERED), 1)
    ]
    return offer(
        "The text holds more than one position. Choose one, or remove the others.",
        span,
        [*options, *others],
    )


def _try(options: Iterable[Option]) -> tuple[list[tuple[Option, Found]], list[InputError]]:
    working: list[tuple[Option, Found]] = []
    errors: list[InputError] = []
    for option in options:
        try:
            position = option.build()
        except InputError as error:
            errors.append(error)
        else:
            if all(position != other for _, other in working):
                working.append((option, position))
    return working, errors


def _question(
    message: str, span: Span, working: list[tuple[Option, Found]], errors: list[InputError]
) -> InputError:
    if not working:
        # The readings of one option would leave out what the other options hold.
        plain = (error for error in errors if not isinstance(error, AmbiguousInputError))
        return next(plain, InputError(str(errors[0]), errors[0].span) if errors[1:] else errors[0])
    return AmbiguousInputError(message, span, [_alternative(*pair) for pair in working])


def _alternative(option: Option, position: Found) -> Alternative:
    if isinstance(position, Stones):
        noun, contents = "pile", ", ".join(map(str, position.row[:_LONGEST_LABEL]))
    else:
        noun = "stack"
        contents = " ".join(
            color if height == 1 else f"({height}, {color})" for height, color in position.stacks
        )
    size = counted(position.size, noun)
    label = option.label.replace("{size}", size).replace("{contents}", contents)
    return Alternative(shortened(label, _LONGEST_LABEL), position, option.remedy)
