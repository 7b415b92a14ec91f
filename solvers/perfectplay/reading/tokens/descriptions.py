"""Turns a description in words, such as "3 piles of 5", into the values that it stands for.

Each game has its rules, whose patterns have a letter for each token:

n number   r run of numbers   p piece   a "a"   s "stacks"   u "tiles"   o "of"   e "each"
k "color"   h "height"   t "tall"   w "with" or "on"   , comma or "and"   : link   / line break
"""

import re
from collections.abc import Callable

from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.numerals import GROUPED
from perfectplay.reading.tokens.token import Kind, Token, shape, span_of
from perfectplay.reading.vocabulary import JOINERS, STACK_NAMES

Parts = dict[str, list[Token]]
# A pattern, and what makes values of its named parts.
Rule = tuple[str, Callable[[Source, Parts, Span], list[Token]]]

_LETTERS = (
    dict.fromkeys(STACK_NAMES, "s")
    | dict.fromkeys(JOINERS, ",")
    | dict.fromkeys(["height", "heights", "size"], "h")
    | {"a": "a", "an": "a", "of": "o", "each": "e", "tall": "t", "high": "t"}
    | {"with": "w", "on": "w", "•": "•"}
)


def read_descriptions(source: Source, tokens: list[Token]) -> list[Token]:
    if not re.match("(?=.*[na]).*[seh•]", shape(tokens, _LETTERS)):  # a number, and one such word
        return tokens
    if source.pieces.is_record(tokens):
        return tokens
    letters = _letters(source, tokens)
    for match in re.finditer("s[ow]h?(n,n)(?!,?[nr])", letters):  # 2 piles of 1,500
        span = span_of(tokens[slice(*match.span(1))])
        if re.fullmatch(GROUPED, source.text[slice(*span)]):
            raise source.refusal(span, "{} may be thousands. Remove the comma, or add a space.")
    nameless = [*source.plain_game.descriptions, *source.named_game.descriptions]
    for pattern, build in source.pieces.descriptions if Kind.PIECE in shape(tokens) else nameless:
        rewritten, done = list[Token](), 0
        for match in re.finditer(pattern, letters):
            parts = {name: tokens[slice(*match.span(name))] for name in match.re.groupindex}
            rewritten += tokens[done : match.start()]
            rewritten += build(source, parts, span_of(tokens[slice(*match.span())]))
            done = match.end()
        if done:
            tokens = rewritten + tokens[done:]
            letters = _letters(source, tokens)
    return tokens


def _letters(source: Source, tokens: list[Token]) -> str:
    """A row of pieces, or one that is already described, counts as a plain word."""
    words = _LETTERS | dict.fromkeys(source.units, "u") | dict.fromkeys(source.pieces.nouns, "k")
    pairs = zip(shape(tokens, words), tokens, strict=True)
    return "".join("_" if c == "p" and (t.text[1:] or t.measures) else c for c, t in pairs)
