"""Finds a statement that refuses a program, though the program's position is in another."""

import re

from perfectplay.reading import vocabulary
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span

# An assignment, a call or a keyword's line, with the lines that its brackets take in.
_STATEMENT = regex(
    r"""^[ \t]*+(?:Input:[ ]*+)?+(?P<whole>(?=(?P<head>(?:return|if|elif|for|while|assert)\b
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
_ROW = regex(r"""[\[{](?:\s*+["']?-?\w++["']?(?:,|(?=\s*+[]}]))){3,}+\s*+[]}]""")
_CALL = regex(r"(?<![\w.])[\w.]++(?=\()")
_GIVEN = regex(r"(?<![\w.])([\w.]++)\((\w++)[,)]")
_KEYWORDS = vocabulary.DECLARING | vocabulary.CASTS | vocabulary.LIST_MAKERS
_CASES = vocabulary.nouns("input case test example")


def other_statement(source: Source, offset: int) -> Span | None:
    """The statement at an offset, if it leaves alone another that is a likelier position."""
    statements = list(_STATEMENT.finditer(source.text))
    own = next((it for it in statements if it.start() <= offset < it.end()), None)
    if not own or _is_ours(source, own["head"]):
        return None
    calls = _GIVEN.findall(source.text)
    solved = {argument.lower() for function, argument in calls if source.only_solves(function)}
    ranks = {each: _likelihood(source, each, solved) for each in statements}
    best = max(ranks.values())
    likeliest = {name for it in statements if ranks[it] == best for name in _names_in(it["head"])}
    if ranks[own] == best or likeliest & _names_in(own["head"]):
        return None
    return own.start("whole"), own.start() + len(own[0].rstrip())


def _likelihood(source: Source, statement: re.Match[str], solved: set[str]) -> int:
    """0 without a list, 2 if that is a plain row, named as a position or solved, or else 1."""
    if not (start := _LIST.search(statement["whole"])):
        return 0
    lead = statement["whole"][: start.start() + 1]
    is_solved = any(map(source.may_solve, _CALL.findall(lead))) or _names_in(lead) & solved
    is_palette = not source.pieces.nouns.isdisjoint(vocabulary.words_of(lead))
    is_named = _is_ours(source, lead) or _ROW.search(statement["whole"])
    return 2 if is_solved or (is_named and not is_palette) else 1


def _names_in(head: str) -> set[str]:
    return set(re.findall(r"\w+", head.partition("[")[0].lower())) - _KEYWORDS


def _is_ours(source: Source, head: str) -> bool:
    words = vocabulary.words_of(head.partition("[")[0])
    return not words.isdisjoint(source.list_names | source.named_game.headings | _CASES)
