"""Finds the inputs on a problem page, and leaves its outputs and explanations."""

import re

from perfectplay.reading.source import Source, Span

# A heading ends in a colon or stands alone on its line.
_HEADING = re.compile(
    r"""[IiOoEeCcAa](?<![\w"'].)(?i:
        (?P<input>(?<=i)nput) | (?<=o)utput | (?<=e)(?:xpected|xplanation|xamples?)
      | (?<=c)onstraints | (?<=a)nswer
    )(?:[ ]\#?\d{1,3})?[ *]{0,9}(?:(?P<colon>:)|(?=\n))""",
    re.VERBOSE,
)
_CLUES = ("put", "ex", "constraints", "answer")
_QUALIFIER = re.compile(r"(?i)(?:\b(?:sample|expected|your|test)[ ])?\Z")


def input_sections(source: Source) -> list[Span]:
    """The stretches that may hold a position. A text without headings is one such stretch."""
    text = source.text
    headings = []
    for heading in source.find_all(_HEADING, (0, len(text)), _CLUES):
        source.count_symbol(heading.start())
        line = text[max(0, heading.start() - 40) : _start_of(heading)].rpartition("\n")[2]
        if heading["colon"] or not line.strip(" *#"):
            headings.append(heading)
    ends = [*map(_start_of, headings), len(text)]
    sections = [
        (heading, (heading.end(), max(heading.end(), end)))
        for heading, end in zip(headings, ends[1:], strict=True)
    ]
    inputs = [(heading, span) for heading, span in sections if heading["input"]]
    # Where "Input:" heads the sample, a bare "Input" heads the description of the format.
    spans = [span for heading, span in inputs if heading["colon"]] or [span for _, span in inputs]
    if not spans:
        examples = [span for heading, span in sections if heading[0].lower().startswith("exa")]
        spans = [(0, ends[0]), *examples]
    if len(spans) < len(headings) or (inputs and len(text[: min(ends[0], 999)].split()) > 1):
        source.note("Took the input and skipped the rest of the example.")
    return spans


def _start_of(heading: re.Match[str]) -> int:
    """Where a heading begins, with the first word of "Sample Input" or "Expected Output"."""
    start = heading.start()
    qualifier = _QUALIFIER.search(heading.string, max(0, start - 10), start)
    return qualifier.start() if qualifier else start
