"""Builds a position from groups of like stacks, checking its size before expanding any."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import NamedTuple

from perfectplay.babylon.rules import MAX_TILES, Babylon, check_size
from perfectplay.errors import InputError
from perfectplay.game import AnyPosition
from perfectplay.reading.choices import Option, built, choose
from perfectplay.reading.limits import past_limit
from perfectplay.reading.source import Source, Span

# Far past any position, yet enough for an exact count in most messages.
_MAX_GROUPS = 1000


class LikeStacks(NamedTuple):
    """So many stacks of one height and color. If `unsure`, the count may be the height."""

    copies: int
    height: int
    color: str
    span: Span
    unsure: bool = False


def gathered(groups: Iterable[LikeStacks]) -> list[LikeStacks]:
    """The groups that are not empty. Repetition can make them all but endless."""
    kept = list(islice((each for each in groups if each.copies or each.unsure), _MAX_GROUPS + 1))
    if len(kept) > _MAX_GROUPS:
        raise past_limit(f"{MAX_TILES} tiles", kept[-1].span)
    return kept


def babylon_of(source: Source, groups: Iterable[LikeStacks], span: Span) -> AnyPosition:
    if source.game not in (None, Babylon.game):
        raise InputError("Colors belong to Babylon. The Stone Game takes only numbers.", span)
    counts = gathered(groups)
    as_counts = partial(built, source, span, partial(_expanded, counts))
    if not (doubtful := next((each for each in counts if each.unsure and each.copies != 1), None)):
        return as_counts()
    heights = [g._replace(copies=1, height=g.copies) if g.unsure else g for g in counts]
    as_heights = partial(built, source, span, partial(_expanded, heights))
    message = f"{doubtful.copies} may be a count or a height. Write 3Y for three tiles,"
    options = Option("Counts", as_counts), Option("Heights", as_heights)
    return choose(doubtful.span, f"{message} and (3, Y) for one stack.", options)


def _expanded(groups: list[LikeStacks]) -> Babylon:
    for group in groups:
        if group.copies < 0 or group.height < 1:
            raise InputError("A height starts at 1, and a count at 0. Correct it.", group.span)
    check_size(sum(g.copies for g in groups), sum(g.copies * g.height for g in groups))
    return Babylon.of((g.height, g.color) for g in groups for _ in range(g.copies))
