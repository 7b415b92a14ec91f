"""Turns a description in words into the values that it stands for.

Each token is written as one letter, so that a kind of description is a short pattern:

n number   r run of numbers   c color   a "a"   s "stacks" or "piles"   u "tiles" or "stones"
o "of"   e "each"   k "color"   h "height"   t "tall"   w "with" or "on"   , comma or "and"
: colon or equals sign   / line break   ? any other word   . any other symbol
"""

import re
from collections.abc import Callable
from dataclasses import replace

from perfectplay.babylon.rules import COLORS, Babylon
from perfectplay.errors import InputError
from perfectplay.reading import vocabulary
from perfectplay.reading.numerals import GROUPED, whole_number
from perfectplay.reading.scanner import words_in_run
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens import NUMBERS, Kind, Token, span_of

_CLASSIC_COLORS = 4
_KINDS = {
    Kind.NUMBER: "n",
    Kind.ROW: "r",
    Kind.SEPARATOR: ",",
    Kind.LINK: ":",
    Kind.NEWLINE: "/",
}
_WORDS = {
    word: letter
    for letter, words in {
        "a": ("a", "an"),
        "s": vocabulary.STACK_WORDS,
        "u": vocabulary.UNITS,
        "o": ("of",),
        "e": ("each",),
        "k": vocabulary.COLOR_NAMES,
        "h": ("height", "heights", "size"),
        "t": ("tall", "high"),
        "w": ("with", "on"),
        ",": vocabulary.JOINERS,
    }.items()
    for word in words
}

_COUNT, _COLOR, _HEIGHT = "(?P<count>[na])", "(?P<color>c)", "(?P<height>n)"
# A number goes with what follows it, if that is a color or a noun.
_HEIGHTS = "(?P<height>n(?:r?,{0,2}n(?![cso]|u[co])){0,50})"
_COLORS = "(?P<color>c(?:,{0,2}c){1,7})"
_STACKS = [
    f"{_COUNT}?{_COLOR}(?:s,?e?[ow]h?|[ow]h|s,?h):?{_HEIGHTS}u?t?e?(?!c)",  # 2 red stacks of 3
    f"{_COUNT}?{_COLOR}s,?e?{_HEIGHT}u?te?",  # 2 red stacks, each 3 high
    f"{_COUNT}?so{_HEIGHT}{_COLOR}u?e?",  # 2 stacks of 3 red
    f"{_COUNT}?soh?{_HEIGHT}u?w{_COLOR}w?k?",  # 2 stacks of 3 with red on top
    f"{_COLOR}:{_COUNT}soh?{_HEIGHT}u?t?e?",  # red: 2 stacks of 3
    f"k:{_COLOR}/h:{_HEIGHT}|h:(?P<above>n)/k:(?P<below>c)",  # a record in YAML
]
_SINGLES = f"(?<=n){_COLOR}u"
_EACH = [
    f"{_COUNT}u?(?:oek?[o:,]?|eo){_COLORS}",  # 3 each of red and blue
    f"{_COLORS}[,:]?{_COUNT}u?o?ek?",  # red and blue, 3 of each
]
_EACH_UNNAMED = [
    "(?P<colors>n)k[,w:o]?(?P<count>n)u?o?ek?",  # 4 colors, 3 tiles each
    "(?P<count>n)u?o?eo(?P<colors>n)k",  # 3 each of 4 colors
    "(?P<count>n)u?oe(?:k|(?![^,/.]))",  # 3 of each color
]
_PILES = [
    f"{_COUNT}s[ow,]h?{_HEIGHT}u?e",  # 3 piles, 5 stones each
    f"{_COUNT}s[ow]h?{_HEIGHT}u?+(?!,{{0,2}}[nr](?!s))",  # 3 piles of 5, but not of 5, 4, 2
]

Parts = dict[str, list[Token]]
Builder = Callable[[Source, Parts, Span], list[Token]]


def read_descriptions(source: Source, tokens: list[Token]) -> list[Token]:
    letters = _letters(tokens)
    if not {"s", "e", "h"} & set(letters):
        return tokens
    _check_commas(source, tokens, letters)
    rules: list[tuple[list[str], Builder]] = [(_EACH_UNNAMED, _each), (_PILES, _piles)]
    if any(token.kind is Kind.COLOR for token in tokens):
        rules = [(_STACKS, _stacks), (_EACH, _each)]
    for patterns, build in rules:
        for pattern in patterns:
            tokens = _rewrite(source, tokens, pattern, build)
    if any(token.height for token in tokens):
        tokens = _rewrite(source, tokens, _SINGLES, _singles)
    return tokens


def _check_commas(source: Source, tokens: list[Token], letters: str) -> None:
    """Refuse "2 piles of 1,500", which is also a list of two."""
    for match in source.watched(re.finditer("s[ow]h?(n,n)(?!,?[nr])", letters)):
        start, end = span_of(tokens[slice(*match.span(1))])
        if re.fullmatch(GROUPED, source.text[start:end]):
            raise InputError(
                f"The comma in {source.quote((start, end))} may mark thousands. "
                "Remove it, or put a space after it.",
                (start, end),
            )


def _letters(tokens: list[Token]) -> str:
    return "".join(map(_letter, tokens))


def _letter(token: Token) -> str:
    if token.kind is Kind.COLOR:
        return "c" if len(token.text) == 1 and not token.height else "?"
    return _KINDS.get(token.kind) or _WORDS.get(token.word, "?" if token.word else ".")


def _rewrite(source: Source, tokens: list[Token], pattern: str, build: Builder) -> list[Token]:
    rewritten: list[Token] = []
    done = 0
    source.pause()
    for match in source.watched(re.finditer(pattern, _letters(tokens))):
        parts = {name: tokens[slice(*match.span(name))] for name in match.re.groupindex}
        rewritten += tokens[done : match.start()]
        rewritten += build(source, parts, span_of(tokens[match.start() : match.end()]))
        done = match.end()
    return rewritten + tokens[done:]


def _count(parts: Parts) -> int:
    given = [token for token in parts.get("count", []) if token.kind is Kind.NUMBER]
    return whole_number(given[0].text, given[0].span) if given else 1


def _lots(count: int, kinds: list[tuple[int, str]], span: Span) -> list[Token]:
    """So many stacks of each height and color."""
    return [
        token
        for height, color in kinds
        for token in (
            Token(Kind.NUMBER, *span, str(count)),
            Token(Kind.COLOR, *span, color, height=height),
        )
    ]


def _stacks(source: Source, parts: Parts, span: Span) -> list[Token]:
    color = (parts["color"] or parts["below"])[0].text
    heights = [
        whole_number(word, token.span)
        for token in parts["height"] or parts["above"]
        if token.kind in NUMBERS
        for word in ([token.text] if token.text else words_in_run(source, token))
    ]
    source.count_symbol(span[0], len(heights))
    if min(heights) < 1:
        raise InputError("A height starts at 1. Correct it, or remove the stack.", span)
    if len(heights) > 1 and parts["count"] and _count(parts) != len(heights):
        raise InputError(
            "The count of these stacks differs from the count of their heights. "
            "Write each stack as in (3, Y).",
            span,
        )
    count = _count(parts) if len(heights) == 1 else 1
    return _lots(count, [(height, color) for height in heights], span)


def _singles(_source: Source, parts: Parts, span: Span) -> list[Token]:
    """Among stacks, "2 blue" may be one stack, but "2 blue tiles" are single."""
    return [replace(parts["color"][0], end=span[1], height=1)]


def _each(source: Source, parts: Parts, span: Span) -> list[Token]:
    colors = [token.text for token in parts.get("color", []) if token.kind is Kind.COLOR]
    if not colors:
        given = parts.get("colors")
        number = whole_number(given[0].text, given[0].span) if given else _CLASSIC_COLORS
        if not 1 <= number <= len(COLORS):
            raise InputError(f"Babylon has from 1 to {len(COLORS)} colors. Correct it.", span)
        colors = list(COLORS)[:number]
        source.note(f"Took the colors to be {', '.join(COLORS[color] for color in colors)}.")
    return _lots(_count(parts), [(1, color) for color in colors], span)


def _piles(source: Source, parts: Parts, span: Span) -> list[Token]:
    if source.game == Babylon.game:
        raise InputError("These stacks have no color. Write each as in (3, Y).", span)
    if _count(parts) < 1:
        raise InputError("A count of piles starts at 1. Correct it or remove it.", span)
    if source.count_line is None:
        source.count_line = False  # a pile that is called one is not a count
    return [Token(Kind.NUMBER, *span, parts["height"][0].text, size=_count(parts))]
