"""Runs the stages of reading in order, and gives each position what was said about it."""

import re
from bisect import bisect_right
from itertools import islice

from perfectplay.errors import SeveralPositionsError
from perfectplay.game import Progress
from perfectplay.games import GAMES
from perfectplay.reading import choices
from perfectplay.reading.accounting import account_for_the_rest
from perfectplay.reading.choices import MAX_POSITIONS, Candidate, NothingFoundError, Option
from perfectplay.reading.pages.sections import input_sections, take_answers, title_in
from perfectplay.reading.pages.transcripts import read_transcripts
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.reader import Reading
from perfectplay.reading.source import Report, Source
from perfectplay.reading.tables.layout import read_table
from perfectplay.reading.text.cleaning import blank_markup, unify_characters


def run(
    text: str, game: str | None, count_line: bool | None, progress: Progress, only_one: bool
) -> list[Reading]:
    games = {each.title: each.building() for each in GAMES.values()}
    source = Source(text, games, game, count_line, progress)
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
