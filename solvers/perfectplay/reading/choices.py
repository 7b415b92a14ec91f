"""The positions that a text may hold, and the questions to ask where it has several readings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from perfectplay.errors import Alternative, AmbiguousInputError, InputError, LimitError
from perfectplay.game import AnyPosition, Move
from perfectplay.reading.source import Source, Span, shortened
from perfectplay.wording import counted

Answer = bool | int | tuple[int, int]
MAX_OFFERED = 4
MAX_POSITIONS = 10_000


class Option(NamedTuple):
    """A reading that has not been tried yet. Its label may hold {size} and {contents}."""

    label: str
    remedy: str
    build: Callable[[], AnyPosition]


@dataclass
class Candidate:
    """One of the positions in a text. It is built only if it is wanted."""

    span: Span
    build: Callable[[], AnyPosition]
    expected: Answer | None = None
    together: Option | None = None  # how to read it and those beside it as one position
    moves: tuple[Move, ...] = ()


class NothingFoundError(InputError):
    """A stretch of text with no position in it."""

    def __init__(self, source: Source, span: Span) -> None:
        super().__init__(f"There is nothing to solve. {source.advice}", span)


def check_count(positions: int, span: Span | None) -> None:
    if positions > MAX_POSITIONS:
        message = f"The text is past the limit of {MAX_POSITIONS:,} positions. Remove some."
        raise LimitError(message, span)


def position_of(source: Source, numbers: Sequence[int], span: Span) -> AnyPosition:
    """What bare numbers mean in the chosen game."""
    try:
        position = source.numbers_game.from_numbers(numbers)
    except InputError as error:
        error.span = span
        raise
    if not position.size:
        raise NothingFoundError(source, span)
    return position


def choose(
    source: Source,
    span: Span,
    message: str,
    options: Iterable[Option],
    question: type[AmbiguousInputError] | None = None,
) -> AnyPosition:
    """The position if all options agree on it and there is no `question`. Else they are offered."""
    working: list[Alternative] = []
    errors: list[InputError] = []
    for label, remedy, build in options:
        try:
            position = build()
        except InputError as error:
            errors.append(error)
            continue
        if all(position != other.position for other in working):
            game = next(each for each in source.games.values() if each.game == position.game)
            label = label.replace("{size}", counted(position.size, game.noun))
            label = label.replace("{contents}", game.contents(position))
            working.append(Alternative(shortened(label, 32), position, remedy))
    if len(working) == 1 and not errors and not question:
        return working[0].position
    if working:
        message = message.replace("{}", source.quote(span))
        raise (question or AmbiguousInputError)(message, span, working)
    # The readings of one option would leave out what the other options hold.
    plain = (error for error in errors if not isinstance(error, AmbiguousInputError))
    raise next(plain, InputError(str(errors[0]), errors[0].span) if errors[1:] else errors[0])


def ask(source: Source, span: Span, message: str, *options: Option) -> AnyPosition:
    """Offer the options that work, even if only one does. It always raises."""
    return choose(source, span, message, options, AmbiguousInputError)
