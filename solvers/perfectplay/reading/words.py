"""Gives a meaning to the words that have one only beside a value: "and", "no", "x", "p"."""

import re

from perfectplay.reading import vocabulary
from perfectplay.reading.source import Source
from perfectplay.reading.tokens import VALUES, Kind, Token, token_at


def settle_words(source: Source, tokens: list[Token]) -> list[Token]:
    settled: list[Token] = []
    colors = sum(token.kind is Kind.COLOR for token in tokens)
    for index, token in enumerate(source.watched(tokens)):
        if token.kind not in (Kind.WORD, Kind.OTHER, Kind.TIMES, Kind.COLOR):
            settled.append(token)
            continue
        before, after = token_at(settled, len(settled) - 1), token_at(tokens, index + 1)
        word, sides = token.text.lower(), {before.kind, after.kind}
        if _is_filler(word, before, after):
            continue
        if word in vocabulary.JOINERS and _joins(settled, after):
            if before.kind in VALUES:
                settled.append(Token(Kind.SEPARATOR, token.start, token.end, "&"))
            continue
        if word == "no" and after.kind is Kind.COLOR:
            token = Token(Kind.NUMBER, *token.span, "0")
        elif token.kind is Kind.COLOR and _is_qualified(settled):
            del settled[-2:]
        elif word == "x" and not (Kind.NUMBER in sides and sides & {Kind.COLOR, Kind.GROUP}):
            token.kind = Kind.WORD
        elif token.kind is Kind.COLOR and _is_variable(source, tokens, index, colors):
            token.kind = Kind.WORD  # a variable: p = [5, 3]
        settled.append(token)
    return settled


def _is_filler(word: str, before: Token, after: Token) -> bool:
    """As in "5 stones", "2 yellow ones", "3 of yellow" and "a yellow"."""
    if word in vocabulary.UNITS:
        return before.kind in VALUES and after.text != "="
    if word in ("stacks", "ones", "one"):
        return before.kind is Kind.COLOR
    if word in ("more", "single"):
        return before.kind is Kind.NUMBER and after.kind is Kind.COLOR
    if word == "of":
        return before.kind is Kind.NUMBER and after.kind is Kind.COLOR
    return word in ("a", "an") and after.kind is Kind.COLOR and after.end - after.start > 1


def _joins(settled: list[Token], after: Token) -> bool:
    return any(token.kind in VALUES for token in settled[-2:]) and (
        after.kind in VALUES or after.word in vocabulary.JOINERS or after.word in ("a", "an", "no")
    )


def _is_qualified(settled: list[Token]) -> bool:
    """As the next word is in Color.RED."""
    owner, dot = (token_at(settled, len(settled) - back) for back in (2, 1))
    return owner.word in vocabulary.COLOR_NAMES and dot.text == "."


def _is_variable(source: Source, tokens: list[Token], index: int, colors: int) -> bool:
    """Whether a color letter is a name, as in p = [5, 3], and not a color, as in Y = 3."""
    link, value, more = (token_at(tokens, index + step) for step in (1, 2, 3))
    if link.text != "=":
        return False
    if value.kind is not Kind.NUMBER:
        return colors == 1 or is_small_letter(source, tokens[index])
    return colors == 1 and (index > 0 or more.kind is not Kind.NEWLINE)


def is_small_letter(source: Source, token: Token) -> bool:
    """A color letter in lower case and without quotes, which in code is a variable."""
    written = source.text[token.start : token.end + 1]
    return token.kind is Kind.COLOR and re.fullmatch(r"""[a-z][^\w'"]?""", written) is not None
