"""Runs the stages of reading in order, and gives each position what was said about it."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from itertools import islice

from perfectplay.errors import SeveralPositionsError
from perfectplay.game import AnyPosition, Move, Progress, no_progress
from perfectplay.reading import choices
from perfectplay.reading.accounting import account_for_the_rest
from perfectplay.reading.building import Building
from perfectplay.reading.choices import MAX_POSITIONS, Answer, Candidate, NothingFoundError, Option
from perfectplay.reading.pages.sections import input_sections, take_answers, title_in
from perfectplay.reading.pages.transcripts import read_transcripts
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.source import Report, Source
from perfectplay.reading.tables.layout import read_table
from perfectplay.reading.text.characters import unify_characters
from perfectplay.reading.text.markup import blank_markup


@dataclass(frozen=True)
class Reading:
    """A position, and what its text says about it.

    `notes` tell how the text was read. `reports` name what might make the position wrong.
    `expected` is the answer that the text gives, and `moves` is the line that it plays.
    """

    position: AnyPosition
    notes: tuple[str, ...] = ()
    reports: tuple[Report, ...] = ()
    expected: Answer | None = None
    title: str = ""
    moves: tuple[Move, ...] = ()


def read(
    text: str,
    *,
    game: str | None = None,
    count_line: bool | None = None,
    progress: Progress = no_progress,
) -> Reading:
    """The one position in a text, or an `InputError` that says why not and where.

    `game` says which game bare numbers belong to. `count_line` settles whether the first of
    them is the count of the rest.
    """
    return _read(Source(text, _games(), game, count_line, progress), only_one=True)[0]


def read_all(
    text: str,
    *,
    game: str | None = None,
    count_line: bool | None = None,
    progress: Progress = no_progress,
) -> list[Reading]:
    """Every position in a text, in order. One that cannot be read is an `InputError`."""
    return _read(Source(text, _games(), game, count_line, progress), only_one=False)


@cache
def _games() -> dict[str, Building]:
    from perfectplay.games import GAMES  # here, because each game's building imports this package

    return {game.title: game.building for game in GAMES.values()}


def _read(source: Source, *, only_one: bool) -> list[Reading]:
    unify_characters(source)
    enough = choices.MAX_OFFERED if only_one else MAX_POSITIONS + 1
    found = list(islice(read_transcripts(source), enough)) or _find_positions(source, enough)
    if only_one and found[1:]:
        numbered = enumerate(found[:enough], 1)
        options = [Option(f"No. {n}: {{contents}}", "--each-line", c.build) for n, c in numbered]
        options += filter(None, [found[0].together])
        message = "The text holds more than one position. Choose one, or remove the others."
        choices.choose(source, found[1].span, message, options, SeveralPositionsError)
    choices.check_count(len(found), found[-1].span)
    positions = []
    for candidate in found:
        positions.append(candidate.build())
        source.pause()
    account_for_the_rest(source, {position.size for position in positions})
    # A report goes to the position on its line, or else to the one before it.
    gaps = list(zip([0, *(c.span[1] for c in found)], (c.span[0] for c in found), strict=False))
    starts = [0, *(source.text.rfind("\n", *gap) + 1 or gap[1] for gap in gaps[1:])]
    reports: list[list[Report]] = [[] for _ in found]
    for span, message in sorted(source.reports.items()):
        reports[bisect_right(starts, span[0]) - 1].append(Report(message, span))
    notes = tuple(source.notes)
    return [
        Reading(position, notes, tuple(own), each.expected, title_in(source, gap), each.moves)
        for position, own, each, gap in zip(positions, reports, found, gaps, strict=True)
    ]


def _find_positions(source: Source, enough: int) -> list[Candidate]:
    blank_markup(source)
    found: list[Candidate] = []
    nothing = NothingFoundError(source, (0, len(source.text)))
    for span, output in input_sections(source):
        try:
            candidates = read_table(source, span) or read_prose(source, span)
        except NothingFoundError as error:
            nothing = error
            if re.search("[a-z] [a-z]+ [a-z]", source.text[span[0] : span[1]][:999]):
                source.harmless.append(span)  # it describes the input
            continue
        if output:
            take_answers(source, output, candidates)
        found += candidates
        if len(found) >= enough:
            break
    if not found:
        raise nothing
    return found
