"""Turns a description of stacks in words into the values that it stands for.

The patterns have a letter for each token:

n number   r run of numbers   p color   a "a"   s "stacks"   u "tiles"   o "of"   e "each"
k "color"   h "height"   t "tall"   w "with" or "on"   , comma or "and"   : link   / line break
"""

import re
from dataclasses import replace
from functools import partial

from perfectplay.babylon.building.names import COLOR_NAMES
from perfectplay.babylon.rules import COLORS
from perfectplay.errors import InputError
from perfectplay.reading.bulk import numbers_in
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.token import Kind, Parts, Token, rewrite, shape
from perfectplay.reading.vocabulary import JOINERS, nouns

_LETTERS = (
    dict.fromkeys(nouns("stack tower pile heap"), "s")
    | dict.fromkeys(COLOR_NAMES, "k")
    | dict.fromkeys(JOINERS, ",")
    | dict.fromkeys(["height", "heights", "size"], "h")
    | {"a": "a", "an": "a", "of": "o", "each": "e", "tall": "t", "high": "t"}
    | {"with": "w", "on": "w", "•": "•"}
)
_COUNT, _COLOR, _HEIGHT = "(?P<count>[na])", "(?P<color>p)", "(?P<height>n)"
# A number goes with what follows it, if that is a color or a noun.
_HEIGHTS = "(?P<height>n(?:r?,{0,2}n(?![pso]|u[po])){0,50})"
_COLORS = "(?P<color>p(?:,{0,2}p){1,7})"
_STACKS = [
    f"{_COLOR}(?P<dot>•){_HEIGHT}",  # Y·3
    f"{_COUNT}?{_COLOR}(?:s,?e?[ow]h?|[ow]h|s,?h):?{_HEIGHTS}u?t?e?(?!p)",  # 2 red stacks of 3
    f"{_COUNT}?{_COLOR}s,?e?{_HEIGHT}u?te?",  # 2 red stacks, each 3 high
    f"{_COUNT}?so{_HEIGHT}{_COLOR}u?e?",  # 2 stacks of 3 red
    f"{_COUNT}?soh?{_HEIGHT}u?w{_COLOR}w?k?",  # 2 stacks of 3 with red on top
    f"{_COLOR}:{_COUNT}soh?{_HEIGHT}u?t?e?",  # red: 2 stacks of 3
    f"k:{_COLOR}/h:{_HEIGHT}|h:(?P<above>n)/k:(?P<below>p)",  # a record in YAML
]
_EACH = [
    f"{_COUNT}u?(?:oek?[o:,]?|eo){_COLORS}",  # 3 each of red and blue
    f"{_COLORS}[,:]?{_COUNT}u?o?ek?",  # red and blue, 3 of each
]
_EACH_UNNAMED = [
    "(?P<colors>n)k[,w:o]?(?P<count>n)u?o?ek?",  # 4 colors, 3 tiles each
    "(?P<count>n)u?o?eo(?P<colors>n)k",  # 3 each of 4 colors
    "(?P<count>n)u?oe(?:k|(?![^,/~b=]))",  # 3 of each color
]


def read_descriptions(source: Source, tokens: list[Token]) -> list[Token]:
    if not any(_LETTERS.get(token.text.lower()) in ("s", "e", "h", "•") for token in tokens):
        return tokens
    rules = [(_STACKS, _stacks), (_EACH, _each)]
    letters = _letters(source, tokens)
    for patterns, build in rules if Kind.PIECE in shape(tokens) else [(_EACH_UNNAMED, _each)]:
        for pattern in patterns:
            if re.search(pattern, letters):
                tokens = rewrite(tokens, letters, pattern, partial(build, source))
                letters = _letters(source, tokens)
    if any(token.measure for token in tokens):
        tokens = rewrite(tokens, letters, f"(?<=n){_COLOR}u", _singles)
    return tokens


def _letters(source: Source, tokens: list[Token]) -> str:
    """A row of colors, or a stack that is already read, is no color to describe."""
    pairs = zip(shape(tokens, _LETTERS | dict.fromkeys(source.units, "u")), tokens, strict=True)
    return "".join("_" if c == "p" and (t.text[1:] or t.measure) else c for c, t in pairs)


def _counted(count: int, stacks: list[tuple[int, str]], span: Span) -> list[Token]:
    """So many stacks of each height and color."""
    number = Token(Kind.NUMBER, *span, str(count))
    pieces = (Token(Kind.PIECE, *span, color, measure=height) for height, color in stacks)
    return [token for piece in pieces for token in (number, piece)]


def _stacks(source: Source, parts: Parts, span: Span) -> list[Token]:
    color = (parts["color"] or parts["below"])[0]
    heights = numbers_in(source, parts["height"] or parts["above"])
    counts = numbers_in(source, parts.get("count", []))
    source.count_symbols(span[0], len(heights))
    if min(heights) < 1:
        raise InputError("A height starts at 1. Correct it, or remove the stack.", span)
    if "dot" in parts:
        if color.end + 1 != parts["height"][0].start:
            raise source.refusal(span, "{} may be a count or a height. Write 3Y or (3, Y).")
        return [Token(Kind.PIECE, *span, color.text, measure=heights[0])]
    if len(heights) > 1 and parts["count"] and counts != [len(heights)]:
        message = "The count of these stacks differs from the count of their heights."
        raise InputError(f"{message} Write each stack as in (3, Y).", span)
    count = counts[0] if counts and len(heights) == 1 else 1
    return _counted(count, [(height, color.text) for height in heights], span)


def _singles(parts: Parts, span: Span) -> list[Token]:
    """Among stacks, "2 blue" may be one stack, but "2 blue tiles" are single."""
    return [replace(parts["color"][0], end=span[1], measure=1)]


def _each(source: Source, parts: Parts, span: Span) -> list[Token]:
    colors = [token.text for token in parts.get("color", []) if token.kind is Kind.PIECE]
    if not colors:
        number = [*numbers_in(source, parts.get("colors", [])), 4][0]
        if not 1 <= number <= len(COLORS):
            raise InputError(f"Babylon has from 1 to {len(COLORS)} colors. Correct it.", span)
        colors = list(COLORS)[:number]
        source.note(f"Took the colors to be {', '.join(COLORS[color] for color in colors)}.")
        if "colors" not in parts:
            source.report(span, "Took {} to mean the four classic colors.")
    count = [*numbers_in(source, parts["count"]), 1][0]
    return _counted(count, [(1, color) for color in colors], span)
