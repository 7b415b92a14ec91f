"""Finds a statement that refuses a program, though the program's position is in another."""

import re

from perfectplay.reading import vocabulary
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span

# An assignment, a call or a keyword's line, with the lines that its brackets take in.
_STATEMENT = regex(
    r"""^[ \t]*+(?P<whole>(?=(?P<head>(?:return|if|elif|for|while|assert)\b
                              |[a-zA-Z_][\w.:<>\[\],*& +-]{0,80}?(?==|\b\()))
        (?:.*(?:[(\[,\\]|=[ ]?\{)[ ]*+\n|.*+\n(?=[ \t]*+[)\]]))*+.*+)""",
    re.VERBOSE | re.MULTILINE,
)
# A number that is no key, perhaps after one bad item, or pieces.
_LIST = regex(
    r"""(?:(?<![\w\])])[\[(]|\{|\((?=-?\d++,))\s*+(?:[\w"']++,[ ]?)?["']?-?\d++(?!:)
      | ["'(\[][A-Z\d ]{2} | ["'][A-Z]["']""",
    re.VERBOSE,
)
_CALL = regex(r"[\w.]++(?=\()")
_KEYWORDS = vocabulary.DECLARING | vocabulary.CASTS | vocabulary.LIST_MAKERS
_CASES = vocabulary.nouns("input case test example")


def other_statement(source: Source, offset: int) -> Span | None:
    """The statement at an offset, if it leaves alone another that is a likelier position."""
    statements = list(_STATEMENT.finditer(source.text))
    if not (own := next((it for it in statements if it.start() <= offset < it.end()), None)):
        return None
    rank, names = _likelihood(source, own["whole"]), _words_before_a_list(own["head"])
    better = [it for it in statements if _likelihood(source, it["whole"]) > rank]
    changes_one = any(names & _words_before_a_list(it["head"]) - _KEYWORDS for it in better)
    if not better or changes_one or _are_ours(source, names):
        return None
    return own.start("whole"), own.start() + len(own[0].rstrip())


def _likelihood(source: Source, statement: str) -> int:
    """0 without a list, 2 if that is named as a position or given to a solver, and otherwise 1."""
    if not (start := _LIST.search(statement)):
        return 0
    lead = statement[: start.start() + 1]
    is_solved = any(map(source.may_solve, _CALL.findall(lead)))
    return 1 + (is_solved or _are_ours(source, _words_before_a_list(lead)))


def _words_before_a_list(code: str) -> frozenset[str]:
    return vocabulary.words_of(code.partition("[")[0])


def _are_ours(source: Source, words: frozenset[str]) -> bool:
    return not words.isdisjoint(source.list_names | source.named_game.headings | _CASES)
