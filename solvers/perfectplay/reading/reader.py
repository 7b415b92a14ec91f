"""Runs the stages of reading in order, and gives each position what was said about it."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from perfectplay.errors import InputError, LimitError, SeveralPositionsError
from perfectplay.game import AnyPosition, Move, Progress, no_progress
from perfectplay.reading.accounting import account_for_the_rest
from perfectplay.reading.building import Building
from perfectplay.reading.choices import (
    MAX_OFFERED,
    MAX_POSITIONS,
    Answer,
    Candidate,
    NothingFoundError,
    Option,
    choose,
)
from perfectplay.reading.pages.sections import answers_in, input_sections, title_between
from perfectplay.reading.pages.transcripts import Transcript, find_transcripts, read_moves
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.source import Report, Source, quoted
from perfectplay.reading.tables.layout import read_table
from perfectplay.reading.text.characters import unify_characters
from perfectplay.reading.text.markup import blank_markup

_MAX_REPORTS = 20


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
    return _read(Source(text, [*_games().values()], game, count_line, progress), only_one=True)[0]


def read_all(
    text: str,
    *,
    game: str | None = None,
    count_line: bool | None = None,
    progress: Progress = no_progress,
) -> list[Reading]:
    """Every position in a text, in order. One that cannot be read is an `InputError`."""
    return _read(Source(text, [*_games().values()], game, count_line, progress), only_one=False)


@cache
def _games() -> dict[str, Building]:
    from perfectplay.games import GAMES  # here, because each game's building imports this package

    return {game.title: game.building for game in GAMES.values()}


def _read(source: Source, *, only_one: bool) -> list[Reading]:
    names = [building.game for building in source.buildings]
    if source.game not in (None, *names):
        raise InputError(f"{quoted(str(source.game))} is not a game. Use {' or '.join(names)}.")
    unify_characters(source)
    transcripts = list(find_transcripts(source, _games()))
    if transcripts:
        found = [_copied_position(source, each) for each in transcripts[: MAX_POSITIONS + 1]]
    else:
        found = _find_positions(source, MAX_OFFERED if only_one else MAX_POSITIONS + 1)
    if only_one and found[1:]:
        _ask_which(source, found)
    if len(found) > MAX_POSITIONS:
        message = f"The text is past the limit of {MAX_POSITIONS:,} positions. Remove some."
        raise LimitError(message, found[MAX_POSITIONS].span)
    readings, done = [], 0
    for each in found:
        title = title_between(source, done, each.span[0])
        readings.append(Reading(each.build(), (), (), each.expected, title))
        source.pause(done := each.span[1])
    ends = [*(each.position[0] for each in transcripts[1:]), len(source.text)]
    for index, copied in enumerate(transcripts):
        span = (
            copied.rest,
            source.text.rfind("\n", 0, ends[index]) if ends[index + 1 :] else ends[-1],
        )
        moves = read_moves(source, copied.building, readings[index].position, span)
        readings[index] = replace(readings[index], moves=moves)
    account_for_the_rest(source, {reading.position.size for reading in readings})
    notes, reports = tuple(source.notes), _share_reports(source, found)
    return [replace(r, notes=notes, reports=own) for r, own in zip(readings, reports, strict=True)]


def _find_positions(source: Source, enough: int) -> list[Candidate]:
    blank_markup(source)
    found: list[Candidate] = []
    nothing = NothingFoundError(source, (0, len(source.text)))
    for span, output in input_sections(source):
        try:
            candidates = read_table(source, span) or read_prose(source, span)
        except NothingFoundError as error:
            nothing = error
            if len(source.text[span[0] : min(span[1], span[0] + 999)].split()) > 5:
                source.harmless.append(span)  # it describes the input
            continue
        if output:
            answers = answers_in(source, output, len(candidates))
            for candidate, answer in zip(candidates, answers, strict=True):
                candidate.expected = candidate.expected if answer is None else answer
        found += candidates
        if len(found) >= enough:
            break
    if not found:
        raise nothing
    return found


def _copied_position(source: Source, copied: Transcript) -> Candidate:
    first, *others = read_prose(source, copied.position)
    if others or first.build().game != copied.building.game:
        raise source.refusal(copied.position, "{} is not one position of the chosen game.")
    return replace(first, expected=copied.expected)


def _ask_which(source: Source, found: list[Candidate]) -> None:
    options = [
        Option(f"No. {number}: {{contents}}", "--each-line", each.build)
        for number, each in enumerate(found[:MAX_OFFERED], 1)
    ]
    options += filter(None, [found[0].together])
    message = "The text holds more than one position. Choose one, or remove the others."
    choose(source, found[1].span, message, options, always_ask=True, question=SeveralPositionsError)


def _share_reports(source: Source, found: list[Candidate]) -> list[tuple[Report, ...]]:
    """Each report goes to the position on its line, or else to the one before it."""
    text, starts = source.text, [0]
    for before, each in pairwise(found):
        starts.append(max(text.rfind("\n", before.span[1], each.span[0]) + 1, 0) or each.span[0])
    shared: list[list[Report]] = [[] for _ in found]
    for span, message in sorted(source.reports.items()):
        own = shared[bisect_right(starts, span[0]) - 1]
        if len(own) < _MAX_REPORTS:
            own.append(Report(message, span))
        else:
            first = (own[-1].span or span)[0]
            own[-1] = Report("Skipped or assumed more in the rest of the text.", (first, span[1]))
    return list(map(tuple, shared))
