"""Builds a position from groups of like stacks, checking its size before expanding any."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import NamedTuple

from perfectplay.babylon.rules import MAX_TILES, Babylon, check_size
from perfectplay.errors import InputError, LimitError
from perfectplay.game import AnyPosition
from perfectplay.reading.choices import NothingFoundError, Option, choose
from perfectplay.reading.source import Source, Span, shortened

# Far past any position, yet enough for an exact count in most messages.
MAX_GROUPS = 1000


class LikeStacks(NamedTuple):
    """`count` stacks of one height and color. If `unsure`, the count may be the height."""

    copies: int
    height: int
    color: str
    span: Span
    unsure: bool = False


def babylon_of(source: Source, groups: Iterable[LikeStacks], span: Span) -> AnyPosition:
    if source.game not in (None, Babylon.game):
        raise InputError("Colors belong to Babylon. The Stone Game takes only numbers.", span)
    counts = list(islice((each for each in groups if each.copies or each.unsure), MAX_GROUPS + 1))
    if len(counts) > MAX_GROUPS:
        raise LimitError(f"The tiles are past the limit of {MAX_TILES}. Remove some.", span)
    if not (doubtful := next((each for each in counts if each.unsure and each.copies != 1), None)):
        return _build(source, counts, span)
    heights = [g._replace(copies=1, height=g.copies) if g.unsure else g for g in counts]
    number, color = doubtful.copies, doubtful.color
    message = f"{number} may be a count or a height. Write {number}{color} for that many single"
    options = (
        Option(f"{name}: {{size}}", _remedy(each), partial(_build, source, each, span))
        for name, each in [("Counts", counts), ("Heights", heights)]
    )
    message += f" tiles, or ({number}, {color}) for one stack."
    return choose(source, doubtful.span, message, options)


def _build(source: Source, groups: list[LikeStacks], span: Span) -> Babylon:
    for group in groups:
        if group.copies < 0:
            raise InputError("A count of tiles is a whole number from 0 up.", group.span)
        if group.height < 1:
            raise InputError("A height starts at 1. Correct it, or remove the stack.", group.span)
    try:
        check_size(sum(g.copies for g in groups), sum(g.copies * g.height for g in groups))
    except LimitError as error:
        error.span = span
        raise
    if not (stacks := [(g.height, g.color) for g in groups for _ in range(g.copies)]):
        raise NothingFoundError(source, span)
    return Babylon.of(stacks)


def _remedy(groups: list[LikeStacks]) -> str:
    written = (
        f"{copies}{color}" if height == 1 else f"({height}, {color})*{copies}".removesuffix("*1")
        for copies, height, color, *_ in groups
    )
    return f"write {shortened(' '.join(written), 60)}"
