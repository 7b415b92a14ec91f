"""The positions that a text holds, and the questions to ask where it has several readings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from perfectplay.errors import Alternative, AmbiguousInputError, InputError, SeveralPositionsError
from perfectplay.expectation import Expected
from perfectplay.game import AnyPosition, Move
from perfectplay.games import GAMES
from perfectplay.reading.limits import (
    MANY_POSITIONS,
    MAX_CHARACTERS_OF_MANY,
    MAX_POSITIONS,
    MAX_WORDED,
    past_limit,
)
from perfectplay.reading.source import Source, Span, shortened, with_quote

MAX_OFFERED = 4


class Option(NamedTuple):
    """A reading that has not been tried yet. Without a `remedy`, that is to write it out."""

    name: str
    build: Callable[[], AnyPosition]
    remedy: str = ""


@dataclass
class Found:
    """One of the positions in a text."""

    span: Span
    position: AnyPosition
    expected: Expected | None = None
    moves: tuple[Move, ...] = ()
    together: Option | None = None  # how to read it and those after it as one position
    ties_win: bool = False
    title: str = ""
    count: Span | None = None  # its first number, if that may be the count of the rest
    row: Sequence[int] = ()  # its numbers, if no bracket or count says that they are all of it


class NothingFoundError(InputError):
    """A stretch of text with no position in it."""

    def __init__(self, source: Source, span: Span) -> None:
        super().__init__(f"There is nothing to solve. {source.advice}", span)


def check_count(source: Source, positions: int, span: Span, *, are_plain: bool = False) -> None:
    source.has_several |= positions > 1
    source.has_many |= positions > MANY_POSITIONS and not are_plain
    if positions > (MAX_POSITIONS if are_plain else MAX_WORDED):
        limits = f"{MAX_WORDED:,} positions, or {MAX_POSITIONS:,} in a text of bare numbers"
        raise past_limit(limits, span)
    if source.has_many and len(source.text) > MAX_CHARACTERS_OF_MANY:
        limit = f"{MAX_CHARACTERS_OF_MANY:,} characters with over {MANY_POSITIONS} positions"
        raise past_limit(limit, span)
    source.count_symbols(span[0], 0)  # since their limit may just have fallen


def built(source: Source, span: Span, build: Callable[[], AnyPosition]) -> AnyPosition:
    """What a game builds, unless it is empty. The game's errors point at `span`."""
    try:
        position = build()
    except InputError as error:
        error.span = error.span or span
        raise
    if not position.size:
        raise source.refusal(span, f"There is nothing to solve in {{}}. {source.advice}")
    return position


def position_of(source: Source, numbers: list[int], span: Span) -> AnyPosition:
    """What bare numbers mean in the chosen game."""
    return built(source, span, lambda: source.numbers_game.from_numbers(numbers))


def choose(span: Span, message: str, options: Iterable[Option]) -> AnyPosition:
    """The position if all options agree on it. Otherwise they are offered."""
    working, errors = _try_each(options)
    if len(working) == 1 and not errors:
        return working[0].position
    raise AmbiguousInputError(message, span, working) if working else errors[0]


def question(source: Source, span: Span, message: str, *options: Option) -> InputError:
    """An error that offers the options that work, even if only one does."""
    working, errors = _try_each(options)
    message = with_quote(message, source.quote(span))
    return AmbiguousInputError(message, span, working) if working else errors[0]


def several_positions(found: list[Found]) -> SeveralPositionsError:
    first = enumerate(found[:MAX_OFFERED], 1)
    offers = [_alternative(f"No. {number}", each.position, "--all") for number, each in first]
    together, _ = _try_each(filter(None, [found[0].together]))
    message = "The text holds more than one position. Choose one, or remove the others."
    return SeveralPositionsError(message, found[1].span, offers + together)


def _alternative(name: str, position: AnyPosition, remedy: str) -> Alternative:
    text = shortened(GAMES[position.game].notation.to_text(position), 60)
    return Alternative(shortened(f"{name}: {text}", 32), position, remedy or f"write {text}")


def _try_each(options: Iterable[Option]) -> tuple[list[Alternative], list[InputError]]:
    working, errors = dict[AnyPosition, Alternative](), list[InputError]()
    for name, build, remedy in options:
        try:
            position = build()
            working.setdefault(position, _alternative(name, position, remedy))
        except InputError as error:
            errors.append(error)
    return list(working.values()), errors
