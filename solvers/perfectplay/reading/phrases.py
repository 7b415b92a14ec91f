"""Finds the phrases of a text: its unbroken stretches of values."""

from dataclasses import dataclass

from perfectplay.reading import vocabulary
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens import BREAKS, VALUES, Kind, Token, span_of, token_at

_OPERATORS = (Kind.TIMES, Kind.PLUS, Kind.DASH)


@dataclass(slots=True)
class Phrase:
    """The tokens `context[first:last + 1]`, which begin and end with a value."""

    context: list[Token]
    first: int
    last: int

    @property
    def tokens(self) -> list[Token]:
        return self.context[self.first : self.last + 1]

    @property
    def span(self) -> Span:
        return span_of([self.context[self.first], self.context[self.last]])

    @property
    def is_bracketed(self) -> bool:
        return Kind.GROUP in (self.context[self.first].kind, self.context[self.last].kind)

    @property
    def is_lone(self) -> bool:
        """A single number or color, which in a sentence may well mean something else."""
        token = self.context[self.first]
        is_many = token.size > 1 or (token.kind is Kind.COLOR and len(token.text) > 1)
        if self.first != self.last or is_many:
            return False
        return token.inner is None or (
            token.text == "(" and [inner.kind for inner in token.inner] == [Kind.NUMBER]
        )

    @property
    def is_column(self) -> bool:
        return self.first < self.last and self.context[self.first + 1].kind is Kind.NEWLINE

    @property
    def label(self) -> str:
        """The word that introduces it: "piles" in "piles = 5 3" and in "piles,5,3"."""
        linked = self.before(1).kind in (Kind.LINK, *BREAKS)
        return self.before(2 if linked else 1).word

    @property
    def is_named(self) -> bool:
        return self.label in vocabulary.LIST_NAMES

    @property
    def fills_its_line(self) -> bool:
        return not self.neighbors(-1) and not self.neighbors(1)

    def before(self, distance: int) -> Token:
        return token_at(self.context, self.first - distance)

    def after(self, distance: int) -> Token:
        return token_at(self.context, self.last + distance)

    def neighbors(self, direction: int) -> list[Token]:
        """The nearest few tokens on the same line, going outward, without separators."""
        found = []
        for distance in range(1, 40):
            token = self.after(distance) if direction > 0 else self.before(distance)
            if token.kind is Kind.NEWLINE:
                break
            if token.kind is not Kind.SEPARATOR:
                found.append(token)
                if len(found) == 3:
                    break
        return found


def find_phrases(source: Source, tokens: list[Token]) -> list[Phrase]:
    phrases: list[Phrase] = []
    for phrase in source.watched(_phrases_within_lines(source, tokens)):
        if phrases and _continues(phrases[-1], phrase):
            phrases[-1].last = phrase.last
        else:
            phrases.append(phrase)
    return phrases


def _phrases_within_lines(source: Source, tokens: list[Token]) -> list[Phrase]:
    phrases: list[Phrase] = []
    is_open = False
    for index, token in enumerate(source.watched(tokens)):
        if token.kind in VALUES:
            if is_open:
                phrases[-1].last = index
            else:
                phrases.append(Phrase(tokens, index, index))
            is_open = True
        elif token.kind is Kind.LINK:
            # It joins in "Y: 2", and parts in "Plan B: 5 3" and "Game 2: 5 3".
            is_open = is_open and _links_a_color(tokens, index)
        elif token.kind is not Kind.SEPARATOR and token.kind not in _OPERATORS:
            is_open = False
    return phrases


def _links_a_color(tokens: list[Token], index: int) -> bool:
    color, value, then = (token_at(tokens, index + step) for step in (-1, 1, 2))
    return (
        color.kind is Kind.COLOR
        and value.kind is not Kind.COLOR
        and then.kind is not Kind.ROW
        and not (then.kind is Kind.NUMBER and token_at(tokens, index - 2).kind is Kind.WORD)
    )


def _continues(above: Phrase, below: Phrase) -> bool:
    """Whether two phrases are one list that goes on over a line break."""
    between = above.context[above.last + 1 : below.first]
    if any(token.kind not in BREAKS and token.kind is not Kind.PLUS for token in between):
        return False
    # A lone value on a line with words belongs to those words: "Homework 2", "2 players".
    if above.is_lone and above.neighbors(-1) and not above.is_named:
        return False
    if below.is_lone and any(token.kind is Kind.WORD for token in below.neighbors(1)):
        return False
    return above.is_bracketed == below.is_bracketed or not (above.is_lone or below.is_lone)
