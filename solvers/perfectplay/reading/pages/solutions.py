"""Recognizes a solution that has the problem's examples in its comments."""

import re

from perfectplay.errors import InputError
from perfectplay.game import no_progress
from perfectplay.reading.bulk import BLOCK
from perfectplay.reading.prose.phrases import find_phrases
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.source import Source
from perfectplay.reading.text.cleaning import blank_markup
from perfectplay.reading.tokens.brackets import tokens_of

_DEFINITION = re.compile(r"\b(?:class|def|fn|func|function)\b")


def has_page_in_comments(source: Source) -> bool:
    """A position in the code comes first, and so does a list there that cannot be read."""
    text = source.text
    if len(text) >= BLOCK or "Input:" not in text or "Output:" not in text:
        return False
    code = Source(text, source.game, source.count_line, no_progress)
    blank_markup(code)
    is_solution = "Input:" not in code.text and _DEFINITION.search(code.text) is not None
    return is_solution and not _may_hold_position(code)


def _may_hold_position(code: Source) -> bool:
    span, has_list = (0, len(code.text)), True  # unless its tokens show otherwise
    try:
        has_list = not all(each.is_lone for each in find_phrases(code, tokens_of(code, span)))
        return has_list or bool(read_prose(code, span))  # a lone number may be one
    except InputError:
        return has_list
