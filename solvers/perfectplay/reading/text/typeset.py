"""Lays out a table in HTML or LaTeX with bars, as in Markdown, so that it is read whole too."""

import re

from perfectplay.reading.bulk.blocks import BLOCK
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source

_HTML = regex(r"(?is)<table\b.*?(?:</table>|\Z)")
_TAG = regex(
    r"""(?P<end><(?:tr|/?table)\b[^<>]*+>) | (?P<cell><(?:t[dh]|/tr)\b[^<>]*+>)
      | (?P<caption><caption\b[^<>]*+>[^<>]*+) | </?(?!su[bp]|s>|del)[a-z][^<>]*+> | &nbsp; | \n""",
    re.VERBOSE | re.IGNORECASE,
)
_BREAKS_A_CELL = regex(r"(?i)<(?:pre|br|li)\b")
_LATEX = regex(r"(?s)\\begin\{(table|center|tabular)\}.*?(?:\\end\{\1\}|\Z)")
_COMMAND = regex(
    r"""(?P<row>\\\\|\\begin\{\w++\}(?:\[\w*+!?\]|\{(?:[lcrp@| ]|\{[\w.]*+\})++\})*+)
      | (?P<end>\\end\{\w++\}) | (?P<cell>(?<!\\)&) | (?P<caption>\\caption\{[^{}]*+\})
      | \\text\w*+\{(?P<kept>[^{}&]*+)\} | \\(?:hline|\w+rule|centering|label\{[^{}]*+\}|\$)
      | [$\n]""",
    re.VERBOSE,
)
_PLAIN = {"row": "\n|", "cell": "|", "end": "\n"}


def unify_tables(source: Source) -> None:
    """A page's table, or one with several lines in a cell, holds samples rather than cells."""
    text = source.text
    if source.is_basic or source.is_page or len(text) >= BLOCK:
        return
    if "<table" in text.lower() and not _BREAKS_A_CELL.search(text):
        source.text = _replaced(source, _HTML, _TAG)
    elif r"\begin{tabular}" in text:
        source.text = _replaced(source, _LATEX, _COMMAND)


def _replaced(source: Source, tables: re.Pattern[str], marks: re.Pattern[str]) -> str:
    chars = list(source.text)
    for table in tables.finditer(source.text):
        for mark in marks.finditer(source.text, *table.span()):
            plain = _PLAIN.get(str(mark.lastgroup), "")
            if mark.lastgroup == "caption":
                source.report(mark.span())
            elif mark.lastgroup == "kept":
                plain = " " * (mark.start("kept") - mark.start()) + mark["kept"]
            chars[slice(*mark.span())] = plain.ljust(len(mark[0]))
    return "".join(chars)
