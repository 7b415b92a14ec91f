"""Reads a text again in another way, where the first pass refuses it."""

from contextlib import suppress

from perfectplay.errors import AmbiguousInputError, InputError, LimitError
from perfectplay.reading.bulk.blocks import BLOCK
from perfectplay.reading.choices import Found, NothingFoundError
from perfectplay.reading.finding import find_positions
from perfectplay.reading.pages.transcripts import read_transcripts
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span, blanked, line_before
from perfectplay.reading.text.cleaning import unify_characters
from perfectplay.reading.text.statements import other_statement

_LIST = regex(r"""[\[{"']|[oO]f\(""")
_ROOM_FOR_TRIES = 100_000  # characters


def find_past_code(source: Source, enough: int) -> tuple[Source, list[Found]]:
    """A statement that refuses a program is left out and reported, if it is about other things."""
    skipped: list[Span] = []
    while True:
        unify_characters(source)
        source.text, source.has_lookalikes = blanked(source.text, skipped), bool(skipped)
        for span in skipped:
            source.report_skip(span)
        try:
            return _find(source, enough)
        except InputError as error:
            # Each statement costs another reading of the whole.
            has_time = (len(skipped) + 1) * len(source.text) < _ROOM_FOR_TRIES
            place = error.span if has_time and not isinstance(error, LimitError) else None
            other = (
                place and not _is_in_toml(source, place[0]) and other_statement(source, place[0])
            )
            if not other:
                raise
            skipped.append(other)
        source = source.afresh()


def _is_in_toml(source: Source, offset: int) -> bool:
    """Its lines look like statements, but records are read whole."""
    spans = (table.span for table in source.records.values() if table and not table.opener)
    return any(start <= offset < end for start, end in spans)


def _find(source: Source, enough: int) -> tuple[Source, list[Found]]:
    try:
        return source, list(read_transcripts(source, enough)) or find_positions(source, enough)
    except AmbiguousInputError as error:
        error.is_among_others = source.has_several
        raise
    except NothingFoundError:
        # What was set aside as a solution or a page's other section may hold the position.
        source, found = basic_reading(source)
        if len(found) != 1 or not _is_written_out(source, found[0]):
            raise
        source.report(found[0].span, "Found only {}, which may be no position.")
        return source, found


def basic_reading(source: Source) -> tuple[Source, list[Found]]:
    """A short text read again, with no rules for programs, records or several positions."""
    basic = source.afresh()
    basic.is_basic = True
    with suppress(InputError):
        if len(source.text) < BLOCK:
            unify_characters(basic)
            return basic, find_positions(basic, 2)
    return basic, []


def _is_written_out(source: Source, found: Found) -> bool:
    """In brackets or quotes, unlike a program's variables, and not the zeros that begin a table."""
    position, (start, end) = found.position, found.span
    is_zero = position.game == source.plain_game.game and not source.plain_game.total_of(position)
    is_quoted = any(line_before(source.text, start).count(mark) % 2 for mark in "\"'")
    return (
        position.size > 1
        and not is_zero
        and bool(is_quoted or _LIST.search(source.text, start, end))
    )
