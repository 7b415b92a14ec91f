"""Gives a meaning to the words that have one only beside a value: "and", "no", "x", "p"."""

import re

from perfectplay.reading.source import Source
from perfectplay.reading.tokens.token import VALUES, Kind, Token, shape, token_at
from perfectplay.reading.vocabulary import JOINERS


def settle_words(source: Source, tokens: list[Token]) -> list[Token]:
    settled: list[Token] = []
    pieces = shape(tokens).count(Kind.PIECE)
    for index, token in enumerate(tokens):
        before, after = token_at(settled, len(settled) - 1), token_at(tokens, index + 1)
        word, sides = token.text.lower(), before.kind + after.kind
        if token.kind is Kind.WORD and _is_filler(source, word, before, after):
            source.harmless.append(token.span)
            continue
        if word in JOINERS and _joins(settled, after):
            if before.kind in VALUES:
                settled.append(Token(Kind.SEPARATOR, *token.span, "&"))
            continue
        if word == "no" and after.kind is Kind.PIECE:
            token = Token(Kind.NUMBER, *token.span, "0")
        elif word == "x" and sides not in ("np", "pn", "ng", "gn"):
            token.kind = Kind.WORD
        elif token.kind is Kind.PIECE and after.text == "=":
            # A name, as in p = [5, 3], and not a piece with its count, as in P = 3.
            value, more = token_at(tokens, index + 2), token_at(tokens, index + 3)
            is_count = value.kind is Kind.NUMBER
            if (pieces == 1 and not (is_count and index == 0 and more.kind is Kind.NEWLINE)) or (
                not is_count and is_variable(source, token)
            ):
                token.kind = Kind.WORD
        settled.append(token)
    return settled


def is_variable(source: Source, token: Token) -> bool:
    """A piece's letter in lower case and without quotes, which in code is a variable."""
    written = source.text[token.start : token.end + 1] if token.kind is Kind.PIECE else ""
    return re.fullmatch(r"""[a-z][^\w'"]?""", written) is not None


def _is_filler(source: Source, word: str, before: Token, after: Token) -> bool:
    """A unit after a value, or a small word around the name of a piece."""
    if word in source.units:
        return before.kind in VALUES and after.text != "="
    if word in (f"{source.named_game.noun}s", "ones", "one"):
        return before.kind is Kind.PIECE
    if word in ("more", "single", "of"):
        return before.kind is Kind.NUMBER and after.kind is Kind.PIECE
    return word in ("a", "an") and after.kind is Kind.PIECE and after.end - after.start > 1


def _joins(settled: list[Token], after: Token) -> bool:
    return any(token.kind in VALUES for token in settled[-2:]) and (
        after.kind in VALUES or after.word in JOINERS or after.word in ("a", "an", "no")
    )
