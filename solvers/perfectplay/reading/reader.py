"""The stages of reading, in order: clean the text, find its inputs, read each as table or prose."""

from dataclasses import dataclass
from functools import partial

from perfectplay.babylon.rules import Babylon
from perfectplay.errors import InputError
from perfectplay.game import Progress, no_progress
from perfectplay.reading.choices import MAX_OFFERED, Found, NothingFoundError, several_positions
from perfectplay.reading.cleaning import clean
from perfectplay.reading.encoding import check_length
from perfectplay.reading.prose import read_prose
from perfectplay.reading.sections import input_sections
from perfectplay.reading.source import Source, Span, quoted
from perfectplay.reading.tables import read_table
from perfectplay.stones.rules import Stones

_SECTION_WEIGHT = 50  # looking for a table costs as much as reading this many symbols


@dataclass(frozen=True)
class Reading:
    """A position, and a sentence on each thing that was skipped or decided to get it."""

    position: Babylon | Stones
    notes: tuple[str, ...] = ()


def read(
    text: str,
    *,
    game: str | None = None,
    count_line: bool | None = None,
    progress: Progress = no_progress,
) -> Reading:
    """The one position in a text, or an `InputError` that says why not and where.

    Colors mean Babylon and bare numbers mean piles, unless `game` says otherwise. `count_line`
    settles whether the first of some bare numbers is the count of the rest.
    """
    if game not in (None, Babylon.game, Stones.game):
        raise InputError(f"{quoted(str(game))} is not a game. Use babylon or stones.")
    check_length(text)
    source = Source(text, game, count_line, progress)
    clean(source)
    found: list[tuple[Span, Found]] = []
    nothing = NothingFoundError((0, len(text)))
    for span in input_sections(source):
        source.count_symbol(max(0, span[0] - 1), _SECTION_WEIGHT)
        try:
            found.append((span, read_table(source, span) or read_prose(source, span)))
        except NothingFoundError as error:
            nothing = error
        if len(found) == MAX_OFFERED:
            break
    if not found:
        raise nothing
    if len(found) > 1:
        raise several_positions((partial(_same, each) for _, each in found), found[1][0])
    return Reading(found[0][1], tuple(source.notes))


def _same(position: Found) -> Found:
    return position
