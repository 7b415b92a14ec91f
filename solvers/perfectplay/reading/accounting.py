"""The last stage: whatever was neither taken nor is known to be harmless is reported."""

import re
from collections.abc import Collection
from itertools import pairwise

from perfectplay.reading import vocabulary
from perfectplay.reading.source import Source
from perfectplay.reading.text.markup import blanked
from perfectplay.reading.tokens.scanner import DATE

_LINE = re.compile(r"\S.*")
_LONGEST_HARMLESS = 200
_NUMBERED = "|".join(sorted(vocabulary.NUMBERED | {"sample", "out", "in"}))
_HARMLESS = re.compile(
    rf"""\b(?:{_NUMBERED})[ \#_\[]{{0,2}}\d+\b | {DATE} | https?: | \bsep=.
      | ^(?:import|from|using|package|class|def|fn|func)\b(?:[^\d=]|\B\d)*$
      | \b(?:total|sum):?[ ]*-?\d+$ | \bdtype[=:][ ]?[\w.]+ | ^[-=>]{{3,}} | ^[$›]
      | "(?:game|outcome|margin|grundy|as_expected|name|title|id)":[ ]?(?:"[^"]*"|[-\w]+)""",
    re.VERBOSE | re.IGNORECASE,
)
# A name with its type, or a few words before a colon.
_LABEL = re.compile(
    r"""(?:[^\W\d][\w.]*+|::|[ \[\]"'!]|:(?=[ ]\S+.*=)|(?<=\w)[&*]|<[\w :<]*>+|;(?=[ ]*\])){1,24}+
        (?::?=(?!=)|<-|(?=\{))
      | (?:[^\W\d]\w*+[ "']*+){1,3}(?:\([^\d()]*\))?[ ]*:""",
    re.VERBOSE,
)
_HEADING = re.compile(r"(?:[^\W\d]\w*+[ ,;\t|]*+){1,3}")
_WORD_OR_SIGN = re.compile(r"""\w+|[^\s\w,;|:.?!()\[\]{}"'`\\$€£]""")


def account_for_the_rest(source: Source, sizes: Collection[int]) -> None:
    """`sizes` are those of the positions, which the text may also state."""
    text = blanked(source.text, source.harmless)
    for (_, start), (end, _) in pairwise([(0, 0), *sorted(source.taken), (len(text), 0)]):
        skipped = []
        for line in _LINE.finditer(text, start, end):
            is_above = end < len(text) and (not start or "\n" in text[start : line.start()])
            if len(skipped) > 99 or not _is_harmless(source, line[0].strip(), sizes, is_above):
                skipped.append((line.start(), line.start() + len(line[0].rstrip())))
        if skipped:
            first, last = skipped[0][0], skipped[-1][1]
            punctuation = re.match(r"[\s,;.)\]}]*(?=\S)", text[first : min(last, first + 99)])
            source.report((first + (punctuation.end() if punctuation else 0), last))
        source.pause()


def _is_harmless(source: Source, line: str, sizes: Collection[int], is_above: bool) -> bool:
    """Whether a line, or the part of one beside a position, only labels or declares."""
    if not _WORD_OR_SIGN.search(line):
        return True
    if len(line) > _LONGEST_HARMLESS:
        return False
    counted = rf"(?:\b[nN] ?[=:] ?|(?<=\[)|; )(\d+)\b|(\d+) (?:{source.noun}|row)s?\b"
    line = re.sub(
        counted + (r"|^(\d+)$" if is_above else ""),
        lambda count: " " if int(count[count.lastindex or 0]) in sizes else count[0],
        _HARMLESS.sub(" ", line),
    )
    # A variable may have the name of a piece.
    for word in re.findall(r"\b[^\W\d]{2,}\b|\b[^\W\d]\b(?! *:?[=\[{])", line):
        if source.pieces.letters_of(word) or word.lower() in vocabulary.NUMBER_WORDS:
            return False
    if is_above and _HEADING.fullmatch(line.strip(' "|')):
        return True
    known = source.companions, source.headings, vocabulary.DECLARING, vocabulary.LIST_MAKERS
    return all(
        any(word in words for words in (*known, vocabulary.CASTS, vocabulary.SOLVING))
        or word.startswith(("assert", "expect"))
        for word in _WORD_OR_SIGN.findall(_LABEL.sub(" ", line).lower())
    )
