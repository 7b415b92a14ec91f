"""Turns number words into numbers where they stand in a list or count something."""

from perfectplay.errors import InputError
from perfectplay.reading import vocabulary
from perfectplay.reading.source import Source
from perfectplay.reading.tokens import BREAKS, VALUES, Kind, Token, span_of, token_at

_COUNTED = vocabulary.UNITS | vocabulary.STACK_WORDS | {"of", "each", "high", "tall"}
_DETERMINERS = {"a", "an", "the", "this", "that", "which", "another", "next", "last", "part"}
_LEADS = vocabulary.COMPANIONS | vocabulary.JOINERS | {"are", "is", "have", "has", "of", "height"}


def read_number_words(source: Source, tokens: list[Token]) -> list[Token]:
    """A number word in a remark, as in "which one wins", stays a word."""
    if not any(token.word in vocabulary.NUMBER_WORDS for token in tokens):
        return tokens
    tokens = _join_compounds(source, tokens)
    for index, token in enumerate(source.watched(tokens)):
        value = _value(token.word.split())
        if value is not None and _is_meant(source, tokens, index):
            tokens[index] = Token(Kind.NUMBER, *token.span, str(value))
    return tokens


def _join_compounds(source: Source, tokens: list[Token]) -> list[Token]:
    """Make one word of "twenty-one" and of "a dozen"."""
    joined: list[Token] = []
    for token in source.watched(tokens):
        joined.append(token)
        for length in (2, 3):
            parts = joined[-length:]
            if len(parts) == length and _is_compound(parts):
                joined[-length:] = [
                    Token(Kind.WORD, *span_of(parts), f"{parts[0].word} {token.word}")
                ]
                break
    return joined


def _is_compound(parts: list[Token]) -> bool:
    first, last = parts[0].word.split(), parts[-1].word
    if len(parts) == 3 and parts[1].kind is not Kind.DASH:
        return False
    return bool(first) and last in vocabulary.NUMBER_WORDS and _value([*first, last]) is not None


def _value(words: list[str]) -> int | None:
    """None unless the words make one number, as "five three" does not."""
    value, room = None, 100
    for word in words[words[:1] == ["a"] :]:
        number = vocabulary.NUMBER_WORDS.get(word)
        if number is None:
            return None
        if word in vocabulary.MULTIPLES:
            if value is not None and value >= number:
                return None
            value, room = (1 if value is None else value) * number, number
        elif number < room and (number or value is None):
            value, room = (value or 0) + number, 10 if number >= 20 else 0
        else:
            return None
    return value


def _is_meant(source: Source, tokens: list[Token], index: int) -> bool:
    token, before, after = (token_at(tokens, index + step) for step in (0, -1, 1))
    left, right = (_is_item(_next_item(tokens, index, step)) for step in (-1, 1))
    if token.word.split()[0] in vocabulary.MULTIPLES and before.kind is Kind.NUMBER:
        raise _in_digits(source, [before, token])  # "5 million"
    if token.word.split()[-1] in ("hundred", "thousand") and after.word == "and":
        raise _in_digits(source, [token, after])  # one pile or two
    if after.kind is Kind.COLOR:
        return True
    if token.word == "one" and before.kind is Kind.COLOR:
        return False
    if token.word == "one" and _may_be_a_pronoun(before, after):
        if right and not {before.word, token_at(tokens, index - 2).word} & _DETERMINERS:
            raise _in_digits(source, [token])  # "nice one, 5, 3" or "like one, 5, 3"
        return False
    if before.word in vocabulary.BEFORE_OTHER_NUMBERS or after.kind is Kind.LINK:
        return False
    if after.word in _COUNTED or after.word in vocabulary.COLOR_NAMES:
        return True
    if after.word and after.word not in vocabulary.JOINERS and not _is_item(after):
        leads = token.word != "one" and token_at(tokens, index + 2).text == ","
        is_listed = (left and before.kind is not Kind.NEWLINE) or (
            leads and _is_item(token_at(tokens, index + 3))
        )
        if is_listed and after.word not in vocabulary.AFTER_OTHER_NUMBERS:
            raise _in_digits(source, [token])  # "5, 3, four please" or "5, 3, one more time"
        return False
    return left or right or not before.word or before.word in _LEADS


def _may_be_a_pronoun(before: Token, after: Token) -> bool:
    is_described = bool(before.word) and before.word not in _LEADS and not _is_item(before)
    return is_described and after.word not in vocabulary.STACK_WORDS


def _next_item(tokens: list[Token], index: int, step: int) -> Token:
    nearby = (token_at(tokens, index + step * distance) for distance in range(1, 5))
    items = (t for t in nearby if t.kind not in BREAKS and t.word not in vocabulary.JOINERS)
    return next(items, token_at(tokens, -1))


def _is_item(token: Token) -> bool:
    return token.kind in VALUES or _value(token.word.split()) is not None


def _in_digits(source: Source, tokens: list[Token]) -> InputError:
    span = span_of(tokens)
    return InputError(
        f"{source.quote(span)} has more than one reading. Write it in digits, or remove it.", span
    )
