"""Finds the remark that a person puts before a pasted text, as in "Can you check this? 1. 5 3"."""

import re
from typing import NamedTuple

from perfectplay.reading.pages.answers import is_verdict
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span
from perfectplay.reading.vocabulary import NUMBER_WORDS, RESULT_NAMES, TOTAL_NAMES

_LONGEST_TEXT = 20_000  # characters, since it is read with and without the remark
_MOST_SENTENCES = 5
_WORD = r"(?:(?:,(?![ ][A-Z][a-z]))?[ ][a-zA-Z'’]++)"  # after a comma, a capital begins a name
_COMMA, _WIDE_GAP = regex(","), regex(r"\t| {2,}")
_SENTENCE = regex(
    rf"""\ufeff?\s*+(?P<words>[A-Z][a-z'’]*+
            (?: {_WORD}{{0,20}}+(?:[?!]++|(?<![A-Z]..)\.++)  # but not "Oct."
              | {_WORD}{{1,20}}+: | {_WORD}{{1,20}}?,
              | (?:[ ][a-z'’]++){{2,20}}+(?=[ ]*+[\r\n]|[ ][^\w=:]) ))
        (?![ ]*+[-+$€£]?\w++[ ,;.]*+[\r\n\#])  # a lone value may be its own: "Due date: 12"
        (?=\s)[ ]?(?=\s*+\S[^\r\n]*+\s++\S)""",
    re.VERBOSE,
)


class Remark(NamedTuple):
    """`rest` is where the pasted text begins, which has two lines or more."""

    span: Span
    rest: int


def opening_remark(source: Source) -> Remark | None:
    """The first sentences, as far as they say nothing of a position or an answer."""
    text, sentences = source.original, list[re.Match[str]]()
    # A plain list begins with no word, and so compiles nothing.
    if len(text) > _LONGEST_TEXT or not text.lstrip("\ufeff \t\r\n")[:1].isupper():
        return None
    for _ in range(_MOST_SENTENCES):
        sentence = _SENTENCE.match(text, sentences[-1].end() if sentences else 0)
        if not sentence or _is_in_a_table(sentence) or not _is_plain(source, sentence["words"]):
            break
        sentences.append(sentence)
    if not sentences:
        return None
    return Remark((sentences[0].start("words"), sentences[-1].end("words")), sentences[-1].end())


def _is_plain(source: Source, sentence: str) -> bool:
    ours = {*source.headings, *source.named_game.titles, "input"} - {"position"}
    ours.update(RESULT_NAMES, TOTAL_NAMES, NUMBER_WORDS)
    words = re.findall(r"(?<!['’])\b\w+", sentence)
    return all(
        source.is_plain_word(word) and not (is_verdict(word) or word.lower() in ours)
        for word in words
    )


def _is_in_a_table(sentence: re.Match[str]) -> bool:
    """Whether later lines show it to be a label, a cell or a line of headings."""
    words = sentence["words"]
    own, *below = sentence.string[sentence.end() :].splitlines()
    if words[-1].isalpha():  # "Id age marbles" above "1 11 5", or "Id of game | Y" above "7 | 2"
        if sign := own.strip()[:1]:
            return not any(line.lstrip().startswith(sign) for line in below)
        return len(words.split()) == len(next(filter(None, map(str.split, below))))
    return bool(own.strip()) and (
        _is_a_cell(words[-1], own, below) or _is_a_label(words[-1], own, below)
    )


def _is_a_cell(mark: str, own: str, below: list[str]) -> bool:
    """True of the "Student id," of "Student id, stones" above "17, 5"."""
    if mark != "," and not own[0].isspace():
        return False
    gap = _COMMA if mark == "," else _WIDE_GAP
    return len(gap.findall(own.strip())) + 1 in (len(gap.findall(it.strip())) for it in below)


def _is_a_label(mark: str, own: str, below: list[str]) -> bool:
    """True of the "Ann Lee:" of "Ann Lee: 5" above "Bob: 1"."""
    if mark not in ",:":
        return False
    label = re.compile(rf" *+[A-Z][a-zA-Z ]*+{mark} ").match
    return not label(own) and any(map(label, below))
