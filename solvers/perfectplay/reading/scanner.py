"""Cuts a text into tokens.

Two things keep this quick. The inner numbers of an evenly separated list form one token for
every few thousand of them, and a bracket is one token whose content is cut only on demand.
"""

import re

from perfectplay.errors import LimitError
from perfectplay.reading.numerals import GROUPED, NUMERAL, too_many_digits, too_many_piles
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens import NUMBERS, Kind, Token, token_at
from perfectplay.reading.vocabulary import colors_of
from perfectplay.stones.rules import MAX_PILES

MAX_DEPTH = 16


_TOKEN = re.compile(
    rf"""[ \t]{{0,4096}}+(?:
        (?P<SEPARATOR>[,;|])
      | (?P<NEWLINE>\n[ \t\n]{{0,4096}}+)
      | (?P<label>\d{{4}}-\d\d-\d\d(?:T[\d:.]{{1,20}}Z?)?|\d\d?[/.]\d\d?[/.]\d{{4}}
                |\d\d?:\d\d(?::\d\d)?\b|\d{{1,9}}(?:st|nd|rd|th)\b|[nN]/[aA]\b
                |\#[A-Z][A-Z/0]{{2,7}}[!?]?|(?<=\n)"{{2}}(?=[ ]?\n))
      | (?P<DASH>(?<=\w)-|-(?![\d>]))
      | (?P<PLUS>(?<=[\w\])])\+|\+(?!\d))
      | (?P<NUMBER>{NUMERAL})
      | (?P<quote>["'])(?P<grouped>{GROUPED})(?P=quote)
      | (?P<TIMES>×|\*(?!\*)|[xX](?=\d|[A-Z]?\b))
      | (?P<letters>[^\W\d_](?=x\d)|[^\W\d_]{{1,200}})
      | (?P<GROUP>[\[({{])
      | (?P<OTHER>->|=>|[<>=!]=|\.{{2,9}})
      | (?P<LINK>:=|<-|[:=])
      | (?P<ignored>["'`_\\]|\*\*|(?=[ \t])|\Z)
      | (?P<symbol>.)
    )""",
    re.VERBOSE,
)
_REST_OF_WORD = re.compile(r"\w{0,200}(?:'[a-z]{1,2}\b)?")
_BRACKET = re.compile(r"[\[\](){}]")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_AS_SPACES = str.maketrans(",;|\"'", "     ")
# A number like 000 is left out of a short run, because it may be the tail of 1,000.
_ITEM = (
    r"""["']?(?!0[0-9][0-9]\b)-?[0-9]{1,18}+"""
    r"""(?:\.[0-9]{0,20}+)?(?:[eE][-+]?[0-9]{1,3}+)?L?["']?"""
)
# After this many lines of several numbers, where the later ones break no longer matters.
_MANY_LINES = 1000


def _run(gap: str) -> re.Pattern[str]:
    """Numbers that each follow a gap and lead to another. The first branch is only quicker."""
    plain, any_kind = rf"(?:{gap}-?[0-9]{{1,18}}+){{256,4096}}", rf"(?:{gap}{_ITEM}){{2,4096}}"
    return re.compile(rf"""(?:{plain}|{any_kind})(?={gap}["']?-?[0-9])""")


_ROWS = {
    ",": [_run(r",(?: {0,9}\n[ \t]{0,40})?"), _run(r",\s{1,40}+")],
    ";": [_run(r"; {0,40}+")],
    "|": [_run(r"\| {0,40}+")],
    "\t": [_run(r"\t")],
    " ": [_run(r" {1,40}+"), _run(r" {1,9}[,;|] {0,40}+")],
}
_WRAPPED_ROW = _run(r"[ \n]{1,80}+")
_COLUMN = _run(r"[ \t,;]{0,40}+\n[ \t\n]{0,80}+")


def words_in_run(source: Source, run: Token) -> list[str]:
    return source.text[run.start : run.end].translate(_AS_SPACES).split()


class Scanner:
    """Tokens of one stretch of the source, and of the brackets in it."""

    def __init__(self, source: Source, span: Span) -> None:
        self.source = source
        self._span = span
        self._ends = _pair_brackets(source, span)
        self._numbers = 0
        self._wide_lines = 0

    def outer(self) -> list[Token]:
        return self._scan(*self._span, bracketed=False)

    def inside(self, group: Token) -> list[Token]:
        return self._scan(group.start + 1, group.end - 1, bracketed=True)

    def _scan(self, offset: int, end: int, *, bracketed: bool) -> list[Token]:
        tokens: list[Token] = []
        while offset < end and (match := _TOKEN.match(self.source.text, offset, end)):
            self.source.count_symbol(offset)
            if match.lastgroup == "ignored":
                offset = match.end()
                continue
            tokens.append(self._token(match, end))
            if tokens[-1].kind is Kind.NUMBER:
                tokens += self._run_after(tokens, end, bracketed)
            elif tokens[-1].kind is Kind.NEWLINE and len(tokens) > 2:
                self._wide_lines += tokens[-2].kind in NUMBERS and tokens[-3].kind in NUMBERS
            offset = tokens[-1].end
        return tokens

    def _token(self, match: re.Match[str], end: int) -> Token:
        text, name = self.source.text, str(match.lastgroup)
        start, stop = match.span(name)
        if name == "GROUP" and start in self._ends:
            return Token(Kind.GROUP, start, self._ends[start], match[name])
        if name == "grouped":
            return Token(Kind.NUMBER, start - 1, stop + 1, match[name])
        if name == "letters" and (colors := colors_of(match[name])):
            self.source.count_symbol(start, len(colors) // 10)
            return Token(Kind.COLOR, start, stop, colors)
        if name == "NUMBER" and text[stop : min(stop + 1, end)].isdecimal():
            raise too_many_digits(text[start : stop + 1], (start, stop + 1))
        if name in ("letters", "label") or (name == "NUMBER" and self._runs_into_word(stop, end)):
            rest = _REST_OF_WORD.match(text, stop, end)
            stop = rest.end() if rest else stop
            return Token(Kind.WORD, start, stop, text[start:stop])
        return Token(
            Kind.OTHER if name in ("GROUP", "symbol") else Kind[name], start, stop, match[name]
        )

    def _runs_into_word(self, offset: int, end: int) -> bool:
        """True after the 5 of "5kg", but not of "5Y" or "5x"."""
        if not self.source.text[offset : offset + 1].isalpha():
            return False
        match = _TOKEN.match(self.source.text, offset, end)
        return match is not None and match.lastgroup == "letters" and not colors_of(match[0])

    def _run_after(self, tokens: list[Token], end: int, bracketed: bool) -> list[Token]:
        text, number = self.source.text, tokens[-1]
        offset = number.end + text.startswith(('"', "'"), number.end, end)
        rows = _ROWS.get(text[offset : offset + 1], [])
        begins_line = token_at(tokens, len(tokens) - 2).kind is Kind.NEWLINE
        columns = [_COLUMN] if begins_line else []
        if bracketed:
            patterns = [_WRAPPED_ROW, *rows]
        elif self._wide_lines > _MANY_LINES:
            patterns = [*columns, _WRAPPED_ROW, *rows]
        else:
            patterns = [*rows, *columns]
        for pattern in patterns:
            if match := pattern.match(text, offset, end):
                break
        else:
            return []
        run = Token(Kind.COLUMN if pattern is _COLUMN else Kind.ROW, *match.span())
        run.size = len(words_in_run(self.source, run))
        self._numbers += run.size
        if self._numbers > 2 * MAX_PILES:  # leaves room for a row of indices
            raise too_many_piles(run.span)
        self.source.report(run.end)
        if run.kind is Kind.COLUMN:
            return [Token(Kind.NEWLINE, offset, offset, "\n"), run]
        return [run]


def _pair_brackets(source: Source, span: Span) -> dict[int, int]:
    """From the offset of each opening bracket that is closed, to the end of its group."""
    ends: dict[int, int] = {}
    opened: list[int] = []
    for match in source.find_all(_BRACKET, span, clues="[](){}"):
        source.count_symbol(match.start())
        if match[0] in _CLOSERS:
            opened.append(match.start())
            if len(opened) > MAX_DEPTH:
                raise LimitError(
                    f"The brackets are past the limit of {MAX_DEPTH} levels. Remove some.",
                    match.span(),
                )
        elif opened and match[0] == _CLOSERS[source.text[opened[-1]]]:
            ends[opened.pop()] = match.end()
    return ends
