"""Takes evenly separated numbers as one token, and tells their values, places and lines."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cache
from itertools import accumulate, chain, pairwise, starmap

from perfectplay.reading.limits import MAX_POSITIONS
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.numerals import (
    MAY_BE_ONE,
    MAY_BE_THOUSANDS,
    TOO_LARGE,
    whole_number,
)
from perfectplay.reading.tokens.token import NUMBERS, Kind, Token, shape, size_of, span_of

_AS_SPACES = str.maketrans(dict.fromkeys(",;|\"'\t\n", " "))
_AS_DIGITS = _AS_SPACES | str.maketrans(dict.fromkeys("-123456789", "0"))
_WITHOUT_SPACES = str.maketrans("", "", " \t")
# A number like 000 is left out of a short run, because it may be the tail of 1,000.
PLAIN_NUMBER = r"(?!0[0-9][0-9]\b)-?[0-9]{1,18}+(?:\.[0-9]{0,20}+)?(?:[eE][-+]?[0-9]{1,3}+)?L?"
# A run keeps to one kind of gap, since a change may show thousands: 5, 3, 1,500.
_ROW_GAPS = {
    ",": (r",(?: {0,9}\n[ \t]{0,40})?", r",\s{1,40}+"),
    ";": (r"; {0,40}+",),
    "|": (r"\| {0,40}+",),
    "\t": (r"\t",),
    " ": (r" {1,40}+", r" {1,9}[,;|] {0,40}+"),
}
_GAPS_OVER_LINES = r"[ \n]{1,80}+", r"[ \t,;]{0,40}+\n[ \t\n]{0,80}+"
_IN_A_RUN = regex(r"""[^\s,;|"']++""")
_COUNTS_AND_ANSWERS = 2 * MAX_POSITIONS + 2  # of a judge's file, with its first and last line
_LEADING_ZERO = regex(r" 0[0-9][0-9]\b")  # only to fail sooner
_THOUSANDS = regex(r"(?<![\d.])[1-9][0-9]{0,2}[, ]0[0-9][0-9]\b")
_THREE_DECIMALS = regex(r"\.[0-9]{3}\b")


@cache
def _run(*gaps: str) -> re.Pattern[str]:
    """Numbers that each follow a gap and lead to another. Each first form is only quicker."""
    any_kind = f"""[1-9][0-9]{{0,17}}+(?![.eEL])|{PLAIN_NUMBER}|"{PLAIN_NUMBER}"|'{PLAIN_NUMBER}'"""
    goes_on = """(?={0}["']?-?[0-9])"""
    run = goes_on + "(?:(?:{0}-?[0-9]{{1,18}}+){{256,4096}}|(?:{0}(?:{1})){{2,4096}})" + goes_on
    return re.compile("|".join(run.format(gap, any_kind) for gap in gaps))


def run_after(source: Source, tokens: list[Token], end: int) -> Token | None:
    """The evenly separated numbers after the last token as one token, but for the last of them."""
    text = source.text
    offset = tokens[-1].end + text.startswith(('"', "'"), tokens[-1].end, end)
    gaps = _ROW_GAPS.get(text[offset : offset + 1], ())
    if len(tokens) > 256 and not shape(tokens[-6:]).strip("nr,/"):
        gaps = *_GAPS_OVER_LINES, *gaps
    if not gaps or not (match := _run(*gaps).match(text, offset, end)):
        return None
    source.count_values(size := _size_of(match[0]), match.span())
    source.pause(match.end())
    return Token(Kind.RUN, *match.span(), size=size)


def _size_of(run: str) -> int:
    return run.translate(_AS_DIGITS).count(" 0")


def numbers_in(source: Source, tokens: list[Token]) -> list[int]:
    """The values of the numbers among the tokens."""
    if size_of(tokens) > source.plain_game.limit + _COUNTS_AND_ANSWERS:
        raise source.too_many(span_of(tokens))
    numbers: list[int] = []
    source.pause()
    for token in tokens:
        if token.kind is Kind.NUMBER:
            numbers += [whole_number(token.text, token.span)] * token.size
        elif token.kind is Kind.RUN:
            numbers += _numbers_in_run(source, token)
            source.pause()
    return numbers


def _numbers_in_run(source: Source, run: Token) -> list[int]:
    text, offset = source.text[run.start : run.end].translate(_AS_SPACES), run.start
    may_group = _LEADING_ZERO.search(text) or source.text.startswith("0", run.end + 1)
    grouped = may_group and _THOUSANDS.search(source.text, run.start, run.end + 5)
    if grouped and set(map(len, text.split())) != {3}:  # or zeros pad them all
        source.report(grouped.span(), MAY_BE_ONE)
    words = ((it[0], (offset + it.start(), offset + it.end())) for it in _IN_A_RUN.finditer(text))
    return sound_numbers(text) or list(starmap(whole_number, words))


def sound_numbers(text: str) -> list[int]:
    """What `whole_number` would give for each, but sooner. None at all if it would refuse one."""
    words = (f"{text} ".replace(".0 ", " ") if "." in text else text).replace("L", "").split()
    with suppress(ValueError):
        return list(map(int, words))
    if _THREE_DECIMALS.search(text) and any(map(MAY_BE_THOUSANDS.fullmatch, words)):
        return []
    numbers = list(map(int, values := list(map(Decimal, words))))
    return numbers if max(map(abs, numbers)) < TOO_LARGE and numbers == values else []


def spans_of_numbers(source: Source, tokens: list[Token], places: Iterable[int]) -> Iterator[Span]:
    """Where the numbers at these rising places are written, also within a run."""
    counted = [token for token in tokens if token.kind in NUMBERS]
    ends, opened, written = list(accumulate(token.size for token in counted)), None, []
    for place in places:
        token = counted[at := bisect_right(ends, place)]
        if token.kind is Kind.RUN and token is not opened:
            opened, written = token, list(_IN_A_RUN.finditer(source.text, *token.span))
            source.pause()
        yield written[place - ends[at]].span() if token is opened else token.span


def line_starts(source: Source, tokens: list[Token]) -> Sequence[int]:
    """How many numbers precede each line. A row that ends in a comma goes on."""
    parts: list[Sequence[int]] = [[0]]
    total, is_padded = 0, _is_padded(source, span_of(tokens))
    for before, token in pairwise([tokens[0], *tokens]):
        text = source.text[token.start : token.end] if token.kind is Kind.RUN else ""
        goes_on = "," in (before.text, text[:1]) and total - parts[-1][-1] > 1 and not is_padded
        if token.kind is Kind.NEWLINE and total > parts[-1][-1] and not goes_on:
            parts.append([total])
        elif "\n" in text and (is_padded or _is_spaced(text, token.size)):
            ends = accumulate(map(len, map(str.split, text.replace(",", " ").split("\n")[:-1])))
            parts.append(list(dict.fromkeys(map(total.__add__, ends))))
            source.pause()
        elif not goes_on and text.count("\n") >= token.size:
            is_column = text.count(",") != token.size or ",," in text  # and no row that goes on
            parts += [range(total, total + token.size)] if is_column else []
        total += token.size if token.kind in NUMBERS else 0
    # Listing the lines of a long column would slow its reading by a tenth.
    return range(total) if sum(map(len, parts)) == total else list(chain(*parts))


def _is_spaced(run: str, size: int) -> bool:
    """Whether spaces may part its numbers, and not only indent a column."""
    if " " not in run.replace(" \n", "") or "," in run or ";" in run:
        return False
    return run.count("\n") != size or "\n\n" in run.translate(_WITHOUT_SPACES)


def _is_padded(source: Source, span: Span) -> bool:
    """Whether commas end the short rows only, as a spreadsheet makes all rows as wide."""
    *rows, last = source.text[span[0] : min(span[1], span[0] + 4096)].split("\n")
    rows = [row for row in rows if row.strip(" \t,")]
    ends_full = not source.text.startswith(",", span[1])
    measured = [*rows, last] if ends_full and not rows[1:] else rows
    is_even = len({row.count(",") for row in measured}) == 1 and "," in measured[0]
    return is_even and any(row.rstrip()[-1:] != "," or ",," in row for row in rows)
