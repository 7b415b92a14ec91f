"""Lays out a table in HTML or LaTeX with bars, as in Markdown, so that it is read whole too.

Any markup that is not known here may join cells or change a number, so it leaves the text as it is.
"""

import re
from typing import NamedTuple

from perfectplay.reading.bulk.blocks import BLOCK
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source

_PLAIN = {"row": "\n|", "cell": "|", "end": "\n"}


class _Markup(NamedTuple):
    """The groups of `marks` are those of `_PLAIN`, an `aside` to report, and what is `kept`."""

    opener: str
    table: re.Pattern[str]
    marks: re.Pattern[str]
    unknown: re.Pattern[str]


_ATTRIBUTES = r"\b(?![^<>]*(?:col|row)span)[^<>]*+>"
_HTML = _Markup(
    "<table",
    regex(r"(?is)<table\b.*?(?:</table>|\Z)"),
    regex(
        rf"""(?P<end><(?:tr|/?table){_ATTRIBUTES}) | (?P<cell><(?:t[dh]|/tr){_ATTRIBUTES})
          | (?P<aside><caption{_ATTRIBUTES}[^<>]*+|<!--(?s:.*?)(?:-->|\Z)) | &nbsp; | \n
          | <(?:/t[dh]|/caption|/?(?:thead|tbody|col|colgroup|span|font|code|strong|em|[abip]))
            {_ATTRIBUTES}""",
        re.VERBOSE | re.IGNORECASE,
    ),
    regex("<"),
)
_LATEX = _Markup(
    r"\begin{tabular}",
    regex(r"(?s)\\begin\{(table|center|tabular)\}.*?(?:\\end\{\1\}|\Z)"),
    regex(
        r"""(?P<row>\\\\(?:\[[\w.]++\])?
                  | \\begin\{\w++\}(?:\[\w*+!?\]|\{(?:[lcrp@*| ]|\{[\w.|]*+\})++\})*+)
          | (?P<end>\\end\{\w++\}) | (?P<cell>(?<!\\)&) | \\text\w*+\{(?P<kept>[^{}&]*+)\}
          | (?P<aside>\\caption\{[^{}]*+\}|(?<!\\)%.*+) | \\?\$ | \n
          | \\(?:label|rowcolor|cline|cmidrule(?:\(\w++\))?)\{[^{}]*+\}
          | \\(?:hline|\w+rule|centering)""",
        re.VERBOSE,
    ),
    regex(r"\\(?![&%#_])|[{}]"),
)


def unify_table(source: Source) -> None:
    """Two tables would run together, and a page's table holds samples rather than cells."""
    if source.is_basic or len(text := source.text) >= BLOCK:
        return
    lower = text.lower()
    for markup in (it for it in (_HTML, _LATEX) if lower.count(it.opener) == 1):
        for table in markup.table.finditer(text):
            inside = table[0].lower()
            if markup.opener in inside and not (source.is_page and "put" in inside):
                _lay_out(source, markup, table)


def _lay_out(source: Source, markup: _Markup, table: re.Match[str]) -> None:
    text, (start, end) = table.string, table.span()
    plain = markup.marks.sub(_as_plain, table[0])
    if not markup.unknown.search(plain):
        source.text = text[:start] + plain + text[end:]
        for mark in markup.marks.finditer(text, start, end):
            if mark.lastgroup == "aside":
                source.report_skip(mark.span())


def _as_plain(mark: re.Match[str]) -> str:
    kind = str(mark.lastgroup)
    return (f"{mark[kind]} " if kind == "kept" else _PLAIN.get(kind, "")).rjust(len(mark[0]))
