"""Recognizes a solution that has the problem's examples in its comments."""

import re

from perfectplay.errors import InputError
from perfectplay.game import no_progress
from perfectplay.reading.bulk import BLOCK
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.source import Source
from perfectplay.reading.text.cleaning import blank_markup
from perfectplay.reading.text.code import LIST_START

_DEFINITION = re.compile(r"\b(?:class|def|fn|func|function|main)\b")


def has_page_in_comments(source: Source) -> bool:
    """A position in the code comes first, and so does a list there that cannot be read."""
    text = source.text
    if len(text) >= BLOCK or not all(word in text.lower() for word in ("input", "output")):
        return False
    code = Source(text, source.game, source.count_line, no_progress)
    blank_markup(code)
    is_program = code.has_blanked_code or _DEFINITION.search(code.text) is not None
    return is_program and "input:" not in code.text.lower() and not _may_hold_position(code)


def _may_hold_position(code: Source) -> bool:
    if LIST_START.search(code.text):
        return True
    try:
        return any(each.position.size > 1 for each in read_prose(code, (0, len(code.text))))
    except InputError:
        return False
