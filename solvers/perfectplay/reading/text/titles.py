"""Blanks a date, and a title that only names the game or numbers the sheet.

Spaces cut it as they cut a table's headings, and its number could pass for a value.
"""

import re

from perfectplay.reading.bulk.blocks import BLOCK
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, blanked
from perfectplay.reading.vocabulary import NUMBERED

_LABEL = r"(?:\d+(?: +of +\d+)?|[a-d])"
_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_DAY = regex(rf"\b(?:{_MONTHS}|{'|'.join(month[:3] for month in _MONTHS.split('|'))})\.? \d\d?,")
_DATE = regex(
    rf"""(?:^[ ]*+(?:[A-Z][a-z]++[,:]?[ ]){{0,2}}|(?<!["\t|;]))  # no cell
        (?-x:{_DAY.pattern})[ ](?:19|20)\d\d\b(?![,;:\t"| ]*+-?\d++(?!:))[.,]?  # and no label""",
    re.VERBOSE | re.MULTILINE,
)


def blank_date(source: Source) -> None:
    """One such as "March 3, 2025", unless other days show that it is in a table."""
    text = source.text if len(source.text) < BLOCK else source.text[:999]
    # Most texts have no year after a comma, and so compile nothing.
    if source.is_basic or not (", 19" in text or ", 20" in text):
        return
    if (date := _DATE.search(text)) and len(_DAY.findall(text)) == 1:
        source.text = blanked(source.text, [date.span()])
        source.report_skip(date.span())


def blank_title(source: Source) -> None:
    """A title whose word begins a later line too is that of one position among several."""
    head = source.text[:200]
    # A plain list begins with no word, and so compiles nothing.
    if source.is_basic or not head.lstrip("` \t\n")[:1].isalpha():
        return
    numbered, game = "|".join(NUMBERED - {"example"}), "|".join(source.plain_game.titles)
    sheet = rf"(?:(?:{numbered}) +{_LABEL}|position +a)"
    line = rf"\s*+(?:(?:{game}) +game(?:,? +{sheet})?|{sheet})\.? *+\n"
    if title := re.match(rf"(?i)(?:\s*+```\w*+)?((?:{line}){{1,3}}+)(?=\s*+\S)", head):
        words = "|".join(re.findall(r"(?m)^\s*(\w+)", title[1]))
        again = re.compile(rf"\n[^\w\n]*+(?:{words}) +(?:\d++|\w\b)(?! +\d)")
        if not again.search(source.text, end := title.end() - 1, BLOCK):
            source.text = blanked(source.text, [(title.start(1), end)])
