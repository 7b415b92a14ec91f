"""Tells lists from the code and the sentences around them.

A bracket that holds a list stays one token. Any other bracket (a function's body, a JSON object,
a remark) is dissolved, so that the lists in it come to the surface.
"""

from string import ascii_uppercase

from perfectplay.errors import InputError
from perfectplay.reading import vocabulary
from perfectplay.reading.descriptions import read_descriptions
from perfectplay.reading.scanner import Scanner
from perfectplay.reading.source import Source
from perfectplay.reading.spelled import read_number_words
from perfectplay.reading.tokens import BREAKS, NUMBERS, VALUES, Kind, Token, token_at
from perfectplay.reading.words import is_small_letter, settle_words

RANGE = "range("  # the `text` of a group that holds the arguments of a range
VECTOR = "vec!["  # and of one in which Rust's [value; count] is meant
ARRAY = "array("  # and of one that * and + may change item by item, as NumPy does

_FIELDS = vocabulary.HEIGHT_NAMES | vocabulary.COUNT_NAMES | vocabulary.COLOR_NAMES


def surface_tokens(scanner: Scanner) -> list[Token]:
    return _resolve(scanner, scanner.outer())


def is_record(tokens: list[Token]) -> bool:
    """One color with its numbers, as in (2, Y) or {"color": "Y", "height": 2}."""
    kinds = [token.kind for token in tokens if token.kind not in (*BREAKS, Kind.LINK)]
    words = [token.word for token in tokens if token.word]
    return (
        kinds.count(Kind.COLOR) == 1
        and 1 <= kinds.count(Kind.NUMBER) <= max(1, len(words) - 1)
        and len(kinds) == 1 + kinds.count(Kind.NUMBER) + len(words)
        and all(word in _FIELDS for word in words)
        and any(token.kind is Kind.SEPARATOR for token in tokens)
    )


def not_run(source: Source, token: Token) -> InputError:
    return InputError(
        f"{source.quote(token.span)} computes the list, and code is not run here. "
        "Paste the values themselves.",
        token.span,
    )


def _resolve(scanner: Scanner, tokens: list[Token]) -> list[Token]:
    resolved: list[Token] = []
    for index, token in enumerate(scanner.source.watched(tokens)):
        after = token_at(tokens, index + 1)
        if token.kind is Kind.GROUP:
            _add_group(scanner, resolved, token, after)
        elif token.text in ("[", "(", "{") and (token.text == "[" or after.kind in VALUES):
            raise InputError(
                "This bracket is not closed, so the text may be cut short. "
                "Add the rest, or close it.",
                token.span,
            )
        else:
            resolved.append(token)
    source = scanner.source
    return settle_words(source, read_descriptions(source, read_number_words(source, resolved)))


def _add_group(scanner: Scanner, tokens: list[Token], group: Token, after: Token) -> None:
    before = token_at(tokens, len(tokens) - 1)
    if group.text == "[" and before.end == group.start and is_small_letter(scanner.source, before):
        before.kind = Kind.WORD  # p[0]
    label = token_at(tokens, len(tokens) - 2).word if before.kind is Kind.LINK else ""
    callee = before.word if before.end == group.start else ""
    skipped = Token(Kind.WORD, group.start, group.end, "_")
    if label in vocabulary.ANSWER_NAMES:
        tokens.append(skipped)
        return
    inner = _resolve(scanner, scanner.inside(group))
    if group.text == "{":
        inner = _without_places(inner)
    kinds = {token.kind for token in inner}
    declares = after.text == "=" or (after.kind is Kind.WORD and after.start == group.end)
    indexes = Kind.SEPARATOR not in kinds and (callee or before.text == "_" or declares)
    if group.text == "[" and (indexes or after.text == "=") and Kind.ROW not in kinds:
        tokens.append(skipped)  # piles[4], [4]int, [i32; 4]
    elif before.kind is Kind.GROUP and before.end == group.start and _is_slice(inner):
        raise not_run(scanner.source, group)
    elif callee in vocabulary.CASTS and [token.kind for token in inner] == [Kind.NUMBER]:
        is_qualified = token_at(tokens, len(tokens) - 2).text == "."
        tokens[-3 if is_qualified else -1 :] = inner  # np.int64(5)
    elif callee and Kind.GROUP not in kinds and _has_variable(scanner.source, inner):
        tokens[-1] = Token(Kind.WORD, before.start, group.end, f"{callee}()")  # best(p)
    elif not _is_list(group, inner):
        opener, closer = (Token(Kind.OTHER, at, at + 1) for at in (group.start, group.end - 1))
        tokens += [opener, *inner, closer]
    elif group.text == "(" and callee and kinds <= {*NUMBERS, *BREAKS} and not _lists(callee):
        if callee in vocabulary.RANGES:
            tokens[-1] = Token(Kind.GROUP, before.start, group.end, RANGE, inner=inner)
        else:
            tokens[-1] = Token(Kind.WORD, before.start, group.end, f"{callee}()")
    else:
        group.inner = inner
        if before.text == "!" and before.end == group.start:
            group.text = VECTOR
        elif group.text == "(" and _lists(callee):
            group.start = tokens.pop().start
            group.text = ARRAY if callee == "array" else group.text
        tokens.append(group)


def _without_places(inner: list[Token]) -> list[Token]:
    """The values of {0: 5, 1: 3} or {"A": 5, "B": 3}, whose keys only give the order."""
    items = [token for token in inner if token.kind not in BREAKS]
    keys, links, values = items[::3], items[1::3], items[2::3]
    names = [key.text.upper() for key in keys]
    orders = ([str(first + step) for step in range(len(keys))] for first in (0, 1))
    if (
        len(keys) == len(values) > 1
        and all(link.kind is Kind.LINK for link in links)
        and all(value.kind is Kind.NUMBER for value in values)
        and (names in orders or names == list(ascii_uppercase[: len(keys)]))
    ):
        return values
    return inner


def _lists(callee: str) -> bool:
    """Whether a function's arguments are the items of a list: listOf(5, 3), stoneGame(5, 3)."""
    return (
        callee in vocabulary.LIST_MAKERS | vocabulary.LIST_NAMES
        or callee.endswith(("listof", "arrayof"))
        or callee.startswith(("stone", "solve", "babylon"))
    )


def _has_variable(source: Source, inner: list[Token]) -> bool:
    return any(is_small_letter(source, token) for token in inner) and not is_record(inner)


def _is_slice(inner: list[Token]) -> bool:
    return any(token.kind is Kind.LINK for token in inner)


def _is_list(group: Token, inner: list[Token]) -> bool:
    """Whether a bracket holds values. A few bad ones among them are reported later."""
    values = sum(token.size for token in inner if token.kind in VALUES)
    words = sum(token.kind is Kind.WORD for token in inner)
    nested = any(token.kind is Kind.GROUP for token in inner)
    if is_record(inner):
        return True
    if any(token.kind is Kind.OTHER and not token.text for token in inner):
        # Around a dissolved bracket, only loose values make a list: [5, f(x), 3].
        return group.text == "[" and token_at(inner, 0).kind in (Kind.NUMBER, Kind.COLOR)
    if group.text == "[":
        return values > 0 or not words or any(token.kind is Kind.SEPARATOR for token in inner)
    named = any(
        token.kind is Kind.LINK and token_at(inner, index - 1).kind is not Kind.COLOR
        for index, token in enumerate(inner)
    )
    return values > words and not (named or (nested and words))
