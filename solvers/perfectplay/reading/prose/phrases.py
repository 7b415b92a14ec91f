"""Finds the phrases of a text: its unbroken stretches of values."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import islice, takewhile

from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.token import (
    BREAKS,
    Kind,
    Token,
    letters_in,
    shape,
    token_at,
    types_before,
)
from perfectplay.reading.vocabulary import AFTER_OTHER_NUMBERS, BEFORE_OTHER_NUMBERS, is_like_a_name

# Values, with separators and operators between them. A link joins a piece to its number, but
# not a title such as "Plan B:" to a row.
_PHRASE = regex(r"[nrpg](?:[-,x&]*+(?:(?<=p):(?!p|.r)(?!(?<=_p:).n)[-,x&]*+)?[nrpg])*+")
_BESIDE_A_LIST = regex("(?<=[_:])n(?=g)|(?<=g)n(?=_)")
_SLIP = regex(r"\d+O")


@dataclass(slots=True)
class Phrase:
    """The tokens `context[first:last + 1]`, which begin and end with a value."""

    context: list[Token]
    first: int
    last: int
    has_pieces: bool

    @property
    def tokens(self) -> list[Token]:
        return self.context[self.first : self.last + 1]

    @property
    def span(self) -> Span:
        return self.beside(0).start, self.context[self.last].end

    @property
    def is_bracketed(self) -> bool:
        return Kind.GROUP in (self.beside(0).kind, self.context[self.last].kind)

    @property
    def is_single(self) -> bool:
        """One number or one piece."""
        token = self.beside(0)
        is_many = token.size > 1 or (token.kind is Kind.PIECE and len(token.text) > 1)
        if self.first != self.last or is_many or token.measures:
            return False
        return token.inner is None or (token.text == "(" and shape(token.inner) == "n")

    @property
    def is_answered(self) -> bool:
        return self.beside(1).kind is Kind.ANSWER

    @property
    def is_lone(self) -> bool:
        """Single and without an answer, so that in a sentence it may well mean something else."""
        if not self.is_answered:
            return self.is_single
        return self.is_single and (bool(self.beside(-1).word) or self.beside(-1).text == "#")

    @property
    def is_column(self) -> bool:
        return self.first < self.last and self.context[self.first + 1].kind is Kind.NEWLINE

    @property
    def is_tally(self) -> bool:
        """Whether it begins as Y: 2, W: 3 does."""
        return shape(self.context[self.first : self.first + 3]) == "p:n"

    @property
    def label(self) -> str:
        """The word that introduces it: "row" in "row = 5 3" and in "row,5,3"."""
        types = types_before(self.context, self.first)
        is_linked = self.beside(-1 - types).kind in (Kind.LINK, *BREAKS)
        return self.beside(-1 - types - is_linked).word

    @property
    def heading(self) -> list[Token]:
        """The last few words before it, with any number, colon and line break after them."""
        end = self.first - types_before(self.context, self.first)
        lead = self.context[max(0, end - 5) : end]
        words = re.search("_+(?:n_*)?:?[,/]*$", shape(lead))
        return lead[words.start() :] if words else []

    @property
    def name(self) -> list[Token]:
        """Its heading, if a colon or an equals sign ends that, or the `return` before it."""
        if self.beside(-1).word == "return":
            return [self.beside(-1)]
        heading = self.heading
        return heading[: max(0, shape(heading).find(Kind.LINK))]

    @property
    def fills_its_line(self) -> bool:
        return not self.neighbors(-1) and not self.neighbors(1)

    def beside(self, distance: int) -> Token:
        """The token so far after its end or, if negative, before its start. 0 is its first."""
        return token_at(self.context, (self.last if distance > 0 else self.first) + distance)

    def neighbors(self, direction: int) -> list[Token]:
        """The nearest few tokens on the same line, going outward, without separators."""
        outward = map(self.beside, range(direction, 40 * direction, direction))
        on_line = takewhile(lambda token: token.kind is not Kind.NEWLINE, outward)
        return list(islice((token for token in on_line if token.kind is not Kind.SEPARATOR), 3))

    def up_to(self, other: "Phrase") -> list[Token]:
        return self.context[self.last + 1 : other.first]


def find_phrases(source: Source, tokens: list[Token]) -> list[Phrase]:
    kinds = _BESIDE_A_LIST.sub(partial(_unless_labelled, source, tokens), shape(tokens))
    # Beside any other position, a sum such as [5, 4] = 9 is only a remark.
    if (without_sums := re.sub("g:n", partial(_unless_a_sum, tokens), kinds)) != kinds:
        rest = _phrases_in(source, tokens, without_sums)
        if any(not phrase.is_lone or phrase.label in source.amounts for phrase in rest):
            return rest
    return _phrases_in(source, tokens, kinds)


def _unless_labelled(source: Source, tokens: list[Token], number: re.Match[str]) -> str:
    """The numbers of "Table 1 [5, 3]", "n = 2 [Y, W]" and "[5, 3] 2 players" are like words."""
    name, before, after = (token_at(tokens, number.start() + step) for step in (-2, -1, 1))
    may_count = before.word in source.companions or letters_in([after])
    is_title = before.name.istitle() and not may_count
    is_named = (name if before.text == "=" else before).word in BEFORE_OTHER_NUMBERS
    return Kind.WORD if is_title or is_named or after.word in AFTER_OTHER_NUMBERS else Kind.NUMBER


def _unless_a_sum(tokens: list[Token], match: re.Match[str]) -> str:
    group, link, _ = tokens[slice(*match.span())]
    return "___" if link.text == "=" and not letters_in([group]) else match[0]


def _phrases_in(source: Source, tokens: list[Token], kinds: str) -> list[Phrase]:
    parts = list[Phrase]()
    for match in _PHRASE.finditer(kinds):
        first, end = match.span()
        has_pieces = match[0].strip("nr,") and letters_in(tokens[first:end])
        parts.append(Phrase(tokens, first, end - 1, bool(has_pieces)))
    phrases: list[Phrase] = []
    for phrase in _without_settings(source, parts):
        above = phrases[-1] if phrases else None
        if above and _continues(source, above, kinds[above.last + 1 : phrase.first], phrase):
            above.last = phrase.last
            above.has_pieces |= phrase.has_pieces
        else:
            phrases.append(phrase)
    return phrases


def _without_settings(source: Source, phrases: list[Phrase]) -> list[Phrase]:
    """Unless a list has its answer so too, "White: Alice" and "b = True" are no positions."""
    gaps = ((it, source.text[it.span[1] : it.beside(1).start]) for it in phrases if it.is_answered)
    keys = [each for each, gap in gaps if gap.strip(" \"'") in (":", "=")]
    if not 0 < len(keys) < len(phrases) or not all(each.is_single for each in keys):
        return phrases
    has_one_list = sum(not each.is_single for each in phrases) == 1
    if not (has_one_list or all(each.has_pieces for each in keys)):
        return phrases
    source.has_lookalikes = True
    for each in keys:
        each.beside(0).kind = each.beside(1).kind = Kind.WORD
    return [each for each in phrases if each.beside(0).kind is not Kind.WORD]


def _continues(source: Source, above: Phrase, between: str, below: Phrase) -> bool:
    """Whether two phrases are one list that goes on over a line break."""
    if between.strip(",/&") or (below.is_single and above.is_tally and below.is_answered):
        return False
    # A lone value on a line with words belongs to them: "Homework 2", "2 players", "Hi Rob".
    ends_lone, begins_lone = above.is_lone, below.is_lone
    start, end = above.span
    lead = source.text[start : min(end, start + 9)]
    is_greeted = above.beside(0).text[1:] and is_like_a_name(lead)
    is_apart = ends_lone or is_greeted or (between == "/" and _is_title_over(above, below))
    if is_apart and above.neighbors(-1) and above.label not in source.list_names:
        return False
    ends_sentence = between == ",/" and below.beside(0).text.endswith(".")  # of a wrapped row
    if begins_lone and Kind.WORD in shape(below.neighbors(1)) and not ends_sentence:
        return False
    is_alike = above.is_bracketed == below.is_bracketed
    if ends_lone or begins_lone:
        return is_alike
    if above.has_pieces != below.has_pieces:
        # The 1O that ends a column of numbers is a slip.
        is_cell = above.is_column and _SLIP.fullmatch(source.text, *below.span) is not None
        return between != "/" or is_cell or shape(above.tokens) == "n/n"  # two counts above pieces
    return is_alike or above.has_pieces or between != "/"


def _is_title_over(above: Phrase, below: Phrase) -> bool:
    """True of the 7B of "Class 7B" over several pieces in brackets."""
    is_named = above.last - above.first == 1 and shape([above.beside(-1), *above.tokens]) == "_np"
    return is_named and below.is_bracketed and len(letters_in(below.tokens)) > 1
