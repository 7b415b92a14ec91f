"""The ways to describe stacks in words. The reader's `descriptions` explains the patterns."""

from perfectplay.babylon.rules import COLORS
from perfectplay.errors import InputError
from perfectplay.reading.bulk.runs import numbers_in
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.descriptions import Parts, Rule
from perfectplay.reading.tokens.token import Kind, Token, letters_in


def _counted(count: int, colors: str, heights: list[int], span: Span) -> list[Token]:
    """So many stacks of each color and height."""
    pieces = Token(Kind.PIECE, *span, colors, measures=tuple(heights))
    return [Token(Kind.NUMBER, *span, str(count)), pieces]


def _stacks(source: Source, parts: Parts, span: Span) -> list[Token]:
    heights, given = numbers_in(source, parts["height"]), parts.get("count", [])
    (count,) = numbers_in(source, given) or [1]
    if given and len(heights) not in (1, count):
        raise InputError("The count differs from that of the heights. Correct one of them.", span)
    colors = parts["color"][0].text * len(heights)
    return _counted(count if len(heights) == 1 else 1, colors, heights, span)


def _chip(source: Source, parts: Parts, span: Span) -> list[Token]:
    if parts["color"][0].end + 1 != parts["height"][0].start:
        raise source.refusal(span, "{} may be a count or a height. Write 3Y or (3, Y).")
    return _stacks(source, parts, span)[1:]  # without a count, since "×2" may follow


def _each(source: Source, parts: Parts, span: Span) -> list[Token]:
    (count,) = numbers_in(source, parts["count"]) or [1]
    if not (colors := letters_in(parts.get("color", []))):
        (number,) = numbers_in(source, parts.get("colors", [])) or [4]
        if not 1 <= number <= len(COLORS):
            raise InputError(f"Babylon has from 1 to {len(COLORS)} colors. Correct it.", span)
        colors = "".join(COLORS)[:number]
        source.note(f"Took the colors to be {', '.join(COLORS[color] for color in colors)}.")
        if "colors" not in parts:
            source.report(span, "Took {} to mean the four classic colors.")
    return _counted(count, colors, [1] * len(colors), span)


_COUNT, _COLOR, _HEIGHT = "(?P<count>[na])", "(?P<color>p)", "(?P<height>n)"
# A number goes with what follows it, if that is a color or a noun.
_HEIGHTS = "(?P<height>n(?:r?,{0,2}n(?![pso]|u[po])){0,50})"
_COLORS = "(?P<color>p(?:,{0,2}p){1,7})"
WITH_COLORS: list[Rule] = [
    (f"{_COLOR}•{_HEIGHT}", _chip),  # Y·3
    # 2 red stacks of 3
    (f"{_COUNT}?{_COLOR}(?:s,?e?[ow]h?|[ow]h|s,?h):?{_HEIGHTS}u?t?e?(?!p)", _stacks),
    (f"{_COUNT}?{_COLOR}s,?e?{_HEIGHT}u?te?", _stacks),  # 2 red stacks, each 3 high
    (f"{_COUNT}?so{_HEIGHT}{_COLOR}u?e?", _stacks),  # 2 stacks of 3 red
    (f"{_COUNT}?soh?{_HEIGHT}u?w{_COLOR}w?k?", _stacks),  # 2 stacks of 3 with red on top
    (f"{_COLOR}:{_COUNT}soh?{_HEIGHT}u?t?e?", _stacks),  # red: 2 stacks of 3
    # A record on one line or in YAML, with its fields in either order.
    (f"(?<![^/:])(?=(?:h:n,)?k:{_COLOR})(?=(?:k:p,)?h:{_HEIGHT})...,...(?!,?[^/=,])", _stacks),
    (f"(?=(?:h:n/)?k:{_COLOR})(?=(?:k:p/)?h:{_HEIGHT}).../...", _stacks),
    (f"{_COUNT}u?(?:oek?[o:,]?|eo){_COLORS}", _each),  # 3 each of red and blue
    (f"{_COLORS}[,:]?{_COUNT}u?o?ek?", _each),  # red and blue, 3 of each
]
WITHOUT_COLORS: list[Rule] = [
    ("(?P<colors>n)k[,w:o]?(?P<count>n)u?o?ek?", _each),  # 4 colors, 3 tiles each
    ("(?P<count>n)u?o?eo(?P<colors>n)k", _each),  # 3 each of 4 colors
    ("(?P<count>n)u?oe(?:k|(?![^,/~b=]))", _each),  # 3 of each color
]
