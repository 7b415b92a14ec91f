"""One pass over a text: as records, or section by section as a table, a roster or prose."""

from functools import partial

from perfectplay.errors import InputError, LimitError
from perfectplay.reading.choices import Found, NothingFoundError, check_count
from perfectplay.reading.pages.comments import has_page_in_comments
from perfectplay.reading.pages.exercises import blank_numbering
from perfectplay.reading.pages.headings import recognize_page
from perfectplay.reading.pages.sections import has_sentence, input_sections, take_answers
from perfectplay.reading.patterns import regex
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.records.cases import read_cases
from perfectplay.reading.rosters.finding import roster_in
from perfectplay.reading.rosters.lines import read_roster
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tables.selection import read_table
from perfectplay.reading.text.cleaning import blank_markup

_NEXT_LINE = regex(r"[^\s,].{0,99}")


def find_positions(source: Source, enough: int, *, of_comments: bool = False) -> list[Found]:
    recognize_page(source)
    blank_markup(source, keeps_comments=of_comments or has_page_in_comments(source))
    read_text = partial(_read_sections, enough=enough)
    try:
        return read_text(source) if source.is_basic else read_cases(source, read_text)
    except InputError as error:
        raise _with_right_blame(source, error) from None


def _with_right_blame(source: Source, error: InputError) -> InputError:
    """Records are running text if one cannot be decoded, and a sound one may then seem wrong."""
    start, end = source.sound_records
    blames_one = error.span and start <= error.span[0] < end and not isinstance(error, LimitError)
    if not (damaged := blames_one and _NEXT_LINE.search(source.text, end)):
        return error
    return source.refusal(damaged.span(), "The record at {} is damaged. Make it like those above.")


def _read_sections(source: Source, enough: int) -> list[Found]:
    found: list[Found] = []
    nothing = NothingFoundError(source, (0, len(source.text)))
    sections = input_sections(source)
    if not source.is_basic:
        blank_numbering(source, [span for span, _ in sections])
    for span, output in sections:
        source.is_sample = output is not None
        try:
            in_section = _read_section(source, span)
        except NothingFoundError as error:
            nothing = error
            if has_sentence(source, span):
                source.harmless.append(span)  # it describes the input
            elif output and error.span and source.text[slice(*span)].strip():
                source.report(error.span, "Found no position in {}.")
            continue
        if output:
            take_answers(source, output, in_section)
        found += in_section
        check_count(source, len(found), span, are_plain=not sections[1:])
        if len(found) >= enough:
            break
    if not found:
        raise nothing
    return found


def _read_section(source: Source, span: Span) -> list[Found]:
    roster = roster_in(source, span)
    if (not roster or roster.may_be_table) and (found := read_table(source, span)):
        return found
    return read_roster(source, roster) if roster else read_prose(source, span)
