"""The pieces that a text is cut into."""

from dataclasses import dataclass
from enum import Enum, auto

from perfectplay.reading.source import Span


class Kind(Enum):
    NUMBER = auto()
    ROW = auto()  # many numbers side by side, with a NUMBER at either end
    COLUMN = auto()  # the same, one to a line
    COLOR = auto()  # `text` holds one letter for each tile
    GROUP = auto()  # brackets and all between them; `text` is the opening one
    WORD = auto()
    SEPARATOR = auto()
    NEWLINE = auto()
    LINK = auto()  # between a name and its value
    TIMES = auto()
    PLUS = auto()
    DASH = auto()
    OTHER = auto()


NUMBERS = (Kind.NUMBER, Kind.ROW, Kind.COLUMN)
VALUES = (*NUMBERS, Kind.COLOR, Kind.GROUP)
BREAKS = (Kind.SEPARATOR, Kind.NEWLINE)


@dataclass(slots=True)
class Token:
    kind: Kind
    start: int
    end: int
    text: str = ""
    size: int = 1  # how many numbers it holds, or how often a NUMBER is repeated
    height: int = 0  # of a COLOR, if words gave one
    inner: "list[Token] | None" = None  # of a GROUP, once it is known to be a list

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def word(self) -> str:
        return self.text.lower() if self.kind is Kind.WORD else ""


def has_colors(tokens: list[Token]) -> bool:
    return any(
        token.kind is Kind.COLOR or (token.inner is not None and has_colors(token.inner))
        for token in tokens
    )


def span_of(tokens: list[Token]) -> Span:
    return tokens[0].start, tokens[-1].end


_EDGE = Token(Kind.NEWLINE, -1, -1, "\n")


def token_at(tokens: list[Token], index: int) -> Token:
    """Past either end, the text reads as a line break."""
    return tokens[index] if 0 <= index < len(tokens) else _EDGE
