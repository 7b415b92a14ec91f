"""Turns number words into numbers where they stand in a list or count something."""

from perfectplay.reading import vocabulary
from perfectplay.reading.source import Source
from perfectplay.reading.tokens.token import BREAKS, VALUES, Kind, Token, span_of, token_at
from perfectplay.reading.vocabulary import JOINERS, MULTIPLES, NUMBER_WORDS

_DETERMINERS = vocabulary.words("a an the this that which another next last part")
_LEADS = JOINERS | vocabulary.words("are is have has of height")
_COUNTED = vocabulary.nouns("tower heap top") | vocabulary.words("of each high tall")


def read_number_words(source: Source, tokens: list[Token]) -> list[Token]:
    """A number word in a remark, as in "which one wins", stays a word."""
    if not any(token.word in NUMBER_WORDS for token in tokens):
        return tokens
    joined: list[Token] = []
    for token in tokens:  # makes one word of "twenty-one" and of "a dozen"
        first = len(joined) - 1 - (token_at(joined, len(joined) - 1).kind is Kind.DASH)
        compound = f"{token_at(joined, first).word} {token.word}"
        if token.word and compound[0] != " " and _value(compound) is not None:
            joined[first:] = [Token(Kind.WORD, joined[first].start, token.end, compound)]
        else:
            joined.append(token)
    for index, token in enumerate(joined):
        if (value := _value(token.word)) is not None and _is_meant(source, joined, index):
            joined[index] = Token(Kind.NUMBER, *token.span, str(value))
    return joined


def _value(words: str) -> int | None:
    """None unless the words make one number, as "five three" does not."""
    value, room = None, 100
    for word in words.removeprefix("a ").split():
        number = NUMBER_WORDS.get(word)
        if number is not None and word in MULTIPLES and (value or 0) < number:
            value, room = (1 if value is None else value) * number, number
        elif number is None or word in MULTIPLES or number >= room or (value and not number):
            return None
        else:
            value, room = (value or 0) + number, 10 if number >= 20 else 0
    return value


def _is_meant(source: Source, tokens: list[Token], index: int) -> bool:
    source.count_symbols(tokens[index].start, 4)
    before, token, after, second, third = (token_at(tokens, index + step) for step in range(-1, 4))
    left, right = (_is_item(_next_item(tokens, index, step)) for step in (-1, 1))
    is_led = not before.word or before.word in _LEADS or before.word in source.companions
    is_counting = after.word in _COUNTED or after.word in source.units | source.list_names
    is_counting = is_counting and after.word not in vocabulary.LIST_NAMES
    unclear = []
    if token.word.split()[0] in MULTIPLES and before.kind is Kind.NUMBER:
        unclear = [before, token]  # "5 million"
    elif token.word.endswith(("hundred", "thousand")) and after.word == "and":
        unclear = [token, after]  # one number or two
    elif after.kind is Kind.PIECE:
        return True
    elif token.word == "one" and before.kind is Kind.PIECE:
        return False
    elif token.word == "one" and not (
        is_led or _is_item(before) or after.word in source.list_names
    ):
        if right and not {before.word, token_at(tokens, index - 2).word} & _DETERMINERS:
            unclear = [token]  # "nice one, 5, 3" or "like one, 5, 3"
    elif before.word in vocabulary.BEFORE_OTHER_NUMBERS or after.kind is Kind.LINK:
        return False
    elif is_counting or not after.word or after.word in JOINERS or _is_item(after):
        return is_counting or left or right or is_led
    elif after.word not in vocabulary.AFTER_OTHER_NUMBERS:
        leads = token.word != "one" and second.text == "," and _is_item(third)
        if leads or (left and before.kind is not Kind.NEWLINE):
            unclear = [token]  # "5, 3, four please" or "5, 3, one more time"
    if unclear:
        message = "{} has more than one reading. Write it in digits, or remove it."
        raise source.refusal(span_of(unclear), message)
    return False


def _next_item(tokens: list[Token], index: int, step: int) -> Token:
    nearby = (token_at(tokens, index + step * distance) for distance in range(1, 5))
    items = (token for token in nearby if token.kind not in BREAKS and token.word not in JOINERS)
    return next(items, token_at(tokens, -1))


def _is_item(token: Token) -> bool:
    return token.kind in VALUES or _value(token.word) is not None
