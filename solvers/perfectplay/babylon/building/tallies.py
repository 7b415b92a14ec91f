"""Refuses a tally such as Y: 2, W: 3 if an entry beside it is a damaged part of it."""

import re

from perfectplay.babylon.building import names
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, missing_value
from perfectplay.reading.tokens.token import Token, shape, span_of
from perfectplay.reading.vocabulary import is_missing_value

_REACH = 60  # characters
_ENTRY = r"""["']?(?P<key>[a-zA-Z]++)["']? ?[:=] *+["']?(?P<value>[^\s,;:{}()"']*+)["']? *+"""
_BEFORE = regex(rf"""(?<![^\n,;{{]) *+{_ENTRY}[,;\n]\s*+["']?\Z""")
_AFTER = regex(rf"""["']? *+(?:[,;] *+\n?|\n) *+{_ENTRY}(?![^,;\n}}])""")


def check_tally(source: Source, tokens: list[Token]) -> None:
    text, (start, end) = source.text, span_of(tokens)
    key = names.OTHER_COLOR_KEY.search(text, max(0, start - 24), end + 24)
    if other := key or names.OTHER_COLOR_NEXT.match(text, end):
        raise source.refusal(other.span(1), names.NOT_A_COLOR)
    if not (entries := list(re.finditer("p:[ng]", shape(tokens)))):
        return
    first, last = tokens[entries[0].start()], tokens[entries[-1].end() - 1]
    before = _BEFORE.search(text, max(0, first.start - _REACH), first.start)
    for entry in filter(None, [before, _AFTER.match(text, last.end)]):
        is_taken = start <= entry.start("key") < end
        if is_taken and not entry["value"]:  # one that is not taken may be a heading
            raise missing_value(entry.span("key"))
        if is_taken and entry.start("value") >= end:  # so it would count as one tile
            raise source.refusal(entry.span("value"), names.NOT_A_COUNT)
        if entry["value"] and not is_taken:
            _check_entry(source, entry, is_spelled_out=first.end - first.start > 1)


def _check_entry(source: Source, entry: re.Match[str], *, is_spelled_out: bool) -> None:
    key, value = entry["key"], entry["value"]
    if is_spelled_out and value.isdecimal() and names.is_like_a_color(key):
        raise source.refusal(entry.span("key"), names.NOT_A_COLOR)
    # A word may say something else, as in "White: Sam" and "W: none", and is only reported.
    is_word = value.isalpha() and (value.lower() == "none" or not is_missing_value(value))
    if len(names.colors_of(key)) == 1 and not is_word:
        raise source.refusal(entry.span("value"), names.NOT_A_COUNT)
