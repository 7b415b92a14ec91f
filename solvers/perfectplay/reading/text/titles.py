"""Blanks a title that only names the game or numbers the sheet.

Spaces cut it as they cut a table's headings, and its number could pass for a value.
"""

import re

from perfectplay.reading.bulk import BLOCK
from perfectplay.reading.source import Source, blanked
from perfectplay.reading.vocabulary import NUMBERED

_LABEL = r"(?:\d+(?: +of +\d+)?|[a-d])"


def blank_title(source: Source) -> None:
    """A title whose word begins a later line too is that of one position among several."""
    head = source.text[:200]
    if source.is_basic or not head.lstrip()[:1].isalpha():  # so that a plain list compiles nothing
        return
    numbered, game = "|".join(NUMBERED - {"example"}), "|".join(source.plain_game.titles)
    sheet = rf"(?:(?:{numbered}) +{_LABEL}|position +a)"
    line = rf"\s*+(?:(?:{game}) +game(?:,? +{sheet})?|{sheet})\.? *+\n"
    if title := re.match(rf"(?i)(?:{line}){{1,3}}+(?=\s*+\S)", head):
        words = "|".join(re.findall(r"(?m)^\s*(\w+)", title[0]))
        again = re.compile(rf"\n[^\w\n]*+(?:{words}) +(?:\d++|\w\b)(?! +\d)")
        if not again.search(source.text, end := title.end() - 1, BLOCK):
            source.text = blanked(source.text, [(0, end)])
