"""Says what stood around a text's only position. Programs may rely on the words of these notes."""

import re

from perfectplay.reading.patterns import regex
from perfectplay.reading.prose.phrases import Phrase
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.brackets import VECTOR
from perfectplay.reading.tokens.token import Kind, Token, shape, span_of
from perfectplay.reading.vocabulary import NUMBER_WORDS

# An answer in numbers, after any label or matcher.
_NOTED = regex(r"""(?:\w++["':= ]++)?[-\d]|(?:(?:to )?[\w.]++[( ])?[\[({]""")
# The letters that begin a part of a dotted name, unless that is assigned to.
_PART = regex(r"(?<![^.])[a-zA-Z]++(?!_| ?=)")


def note_the_rest(source: Source, phrase: Phrase) -> None:
    sides = phrase.context[: phrase.first], phrase.context[phrase.last + 1 :]
    before, after = ([token for token in side if token.kind in "_=nrpg"] for side in sides)
    if phrase.is_bracketed:
        answers = [token for token in after if _is_noted(source, token)]
        is_beside = answers and not re.search(
            "[\n:]", source.original[phrase.span[1] : answers[0].start]
        )
        is_bare = is_beside and answers[0].is_bare and phrase.beside(0).text != VECTOR
        answer = answers.pop(0) if is_bare else None
        if answer:
            source.note(f"Skipped {source.quote(answer.span)}.")
        answers += [token for token in before if _is_noted(source, token)]
        if answers or source.has_lookalikes or _has_values(source, before + after, phrase.label):
            quoted_list = source.quote(_as_noted(source, phrase, answer))
            source.note(f"Took the list {quoted_list} and skipped the rest.")
        return
    is_label = len(before) == 1 and not _has_parts(source, before[0].word)
    if before and not (is_label and phrase.beside(-1).kind is Kind.LINK):
        is_led = phrase.neighbors(-1) or source.text.endswith("$ ", 0, phrase.span[0])
        what = "" if is_led else "the heading "
        source.note(f"Skipped {what}{source.quote(span_of(before))}.")
    if after:
        source.note(f"Skipped {source.quote(span_of(after))}.")


def _has_parts(source: Source, name: str) -> bool:
    """True of a dotted name, and of one that begins with pieces, as b_arr does."""
    first, mark, _ = name.partition("_")
    return "." in name or bool(mark and source.pieces.letters_of(first))


def _is_noted(source: Source, token: Token) -> bool:
    return token.kind is Kind.ANSWER and _NOTED.match(source.text, *token.span) is not None


def _has_values(source: Source, tokens: list[Token], name: str) -> bool:
    """Here the g of "e.g." and the org of "org.junit" count as pieces, unless it names the list."""
    dotted = (source.text[it.start : it.end + 2] for it in tokens if "." in it.word)
    parts = {part for each in dotted for part in _PART.findall(each)} - {name}
    is_named = any(source.pieces.letters_of(it) or it.lower() in NUMBER_WORDS for it in parts)
    return is_named or bool(shape(tokens).strip("_="))


def _as_noted(source: Source, phrase: Phrase, answer: Token | None) -> Span:
    """The stretch that the note on a list quotes."""
    start, end = phrase.span
    inner = phrase.beside(0).inner or []
    while shape(inner) == "g":
        if source.text[inner[0].start - 1] == ".":  # f(np.array(…))
            start, end = inner[0].span
        inner = inner[0].inner or []
    if not answer:
        return start, end
    are_arguments = source.text.endswith("(", 0, start) and source.text.startswith(")", answer.end)
    return start - are_arguments, answer.end + are_arguments
