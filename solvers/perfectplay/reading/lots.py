"""Builds a Babylon position from lots of like stacks, checking the size before expanding any."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from perfectplay.babylon.rules import COLORS, MAX_TILES, Babylon, check_size
from perfectplay.errors import InputError, LimitError
from perfectplay.reading.choices import Found, NothingFoundError, Option, choose
from perfectplay.reading.source import Source, Span, quoted, shortened
from perfectplay.stones.rules import Stones

# Far past any position, yet enough for an exact count in most messages.
MAX_LOTS = 1000


class Lot(NamedTuple):
    """`copies` stacks of one height and color. If `unsure`, the copies may be the height."""

    copies: int
    height: int
    color: str
    span: Span
    unsure: bool = False


def not_a_color(text: str, span: Span) -> InputError:
    return InputError(f"{quoted(text)} is not a color. Use one of {', '.join(COLORS)}.", span)


def babylon_of(source: Source, lots: Iterable[Lot], span: Span) -> Found:
    if source.game == Stones.game:
        raise InputError("Colors belong to Babylon. The Stone Game takes only numbers.", span)
    listed: list[Lot] = []
    for lot in lots:
        if lot.copies or lot.unsure:
            listed.append(lot)
        if len(listed) > MAX_LOTS:
            raise LimitError(f"The tiles are past the limit of {MAX_TILES}. Remove some.", span)
    doubtful = [lot for lot in listed if lot.unsure and lot.copies != 1]
    if not doubtful:
        return _build(listed, span)
    heights = [lot._replace(copies=1, height=lot.copies) if lot.unsure else lot for lot in listed]
    number, color = doubtful[0].copies, doubtful[0].color
    return choose(
        f"{number} may be a count or a height. Write {number}{color} for that many single tiles, "
        f"or ({number}, {color}) for one stack.",
        doubtful[0].span,
        [
            Option("Counts: {size}", partial(_build, listed, span), _remedy(listed)),
            Option("Heights: {size}", partial(_build, heights, span), _remedy(heights)),
        ],
    )


def _build(lots: list[Lot], span: Span) -> Babylon:
    for lot in lots:
        if lot.copies < 0:
            raise InputError("A count of tiles is a whole number from 0 up.", lot.span)
        if lot.height < 1:
            raise InputError("A height starts at 1. Correct it, or remove the stack.", lot.span)
    try:
        check_size(sum(lot.copies for lot in lots), sum(lot.copies * lot.height for lot in lots))
    except LimitError as error:
        error.span = span
        raise
    stacks = [(lot.height, lot.color) for lot in lots for _ in range(lot.copies)]
    if not stacks:
        raise NothingFoundError(span)
    return Babylon.of(stacks)


def _remedy(lots: list[Lot]) -> str:
    written = " ".join(
        f"{copies}{color}"
        if height == 1
        else f"({height}, {color})" + ("" if copies == 1 else f"*{copies}")
        for copies, height, color, *_ in lots
    )
    return f"write {shortened(written, 60)}"
