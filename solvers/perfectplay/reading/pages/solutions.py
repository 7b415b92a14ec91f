"""Recognizes a solution that has the problem's examples in its comments."""

import re

from perfectplay.errors import InputError
from perfectplay.game import no_progress
from perfectplay.reading.bulk import BLOCK
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.source import Source
from perfectplay.reading.text.cleaning import blank_markup
from perfectplay.reading.text.code import LIST_START, READS_INPUT

_DEFINITION = re.compile(rf"\b(?:class|def|fn|func|function|main)\b|{READS_INPUT.pattern}")
_SAMPLE = re.compile(r"Input:|Sample [iI]nput")


def has_page_in_comments(source: Source) -> bool:
    """A position in the code comes first, and so does a list there that cannot be read."""
    text = source.text
    if len(text) >= BLOCK or not (_SAMPLE.search(text) and re.search("[oO]utput", text)):
        return False
    code = Source(text, source.game, source.count_line, no_progress)
    blank_markup(code)
    is_program = code.has_blanked_code or _DEFINITION.search(code.text) is not None
    return is_program and not _SAMPLE.search(code.text) and not _may_hold_position(code)


def _may_hold_position(code: Source) -> bool:
    if LIST_START.search(code.text):
        return True
    try:
        return any(each.position.size > 1 for each in read_prose(code, (0, len(code.text))))
    except InputError:
        return False
