"""Reads bare numbers by their lines: a row, a column, a count line, or several positions."""

from functools import partial

from perfectplay.babylon.rules import Babylon
from perfectplay.errors import InputError
from perfectplay.reading.choices import (
    MAX_OFFERED,
    Found,
    Option,
    offer,
    position_of_numbers,
    several_positions,
)
from perfectplay.reading.numerals import whole_number
from perfectplay.reading.piles import (
    check_piles,
    check_separators,
    check_thousands,
    numbers_in,
    read_piles,
    size_of,
)
from perfectplay.reading.source import Source
from perfectplay.reading.tokens import NUMBERS, Kind, Token, span_of
from perfectplay.stones.rules import MAX_PILES

Line = list[Token]


def read_lines(source: Source, tokens: list[Token], *, named: bool) -> Found:
    """`named` says that a heading such as "Piles" has told what the numbers are."""
    if any(token.kind is Kind.DASH for token in tokens):
        return _read_dashed(source, tokens)
    check_separators(source, tokens)
    lines = _split(tokens)
    if source.count_line:
        return _read_counted(source, tokens)
    if len(lines) == 1:
        return read_piles(source, tokens)
    wide = [_is_wide(line) for line in lines]
    if not any(wide):
        return _read_column(source, tokens, named)
    if not wide[0] and source.count_line is None and _count_fits(tokens):
        return _read_counted(source, tokens)
    is_one_case = wide == [False, False, True] and tokens[0].text == "1"
    if is_one_case and source.count_line is None and _count_fits(lines[1] + lines[2]):
        source.note("The first two lines are the number of cases and the count.")
        return read_piles(source, lines[2])
    check_thousands(source, tokens)
    if not wide[0] and source.count_line is False:
        return read_piles(source, tokens)
    raise _ask_about_lines(source, tokens, lines)


def _split(tokens: list[Token]) -> list[Line]:
    """Lines of numbers. One that ends in a comma goes on, unless it is a count."""
    lines: list[Line] = [[]]
    for index, token in enumerate(tokens):
        if token.kind is not Kind.NEWLINE:
            lines[-1].append(token)
        elif tokens[index - 1].text != "," or len(lines[-1]) < 3:
            lines.append([])
        else:
            lines[-1].append(token)
    return [line for line in lines if size_of(line)]


def _is_wide(line: Line) -> bool:
    return size_of(line) > 1 and line[0].kind is not Kind.COLUMN


def _count_fits(tokens: list[Token]) -> bool:
    return tokens[0].text == str(size_of(tokens) - 1)


def _after_count(source: Source, tokens: list[Token]) -> Found:
    return read_piles(source, tokens[1:] or tokens)


def _read_counted(source: Source, tokens: list[Token]) -> Found:
    if whole_number(tokens[0].text, tokens[0].span) != size_of(tokens) - 1 or len(tokens) == 1:
        raise InputError(_wrong_count(source, tokens), tokens[0].span)
    on_its_own_line = any(token.kind is Kind.NEWLINE for token in tokens[1:4])
    source.note(f"The first {'line' if on_its_own_line else 'number'} is the count.")
    return _after_count(source, tokens)


def _wrong_count(source: Source, tokens: list[Token]) -> str:
    rest = size_of(tokens) - 1
    follow = "1 value follows" if rest == 1 else f"{rest:,} values follow"
    return (
        f"The first number says {source.quote(tokens[0].span)}, but {follow}. "
        "Correct the count, or put all the piles on one line."
    )


def _read_column(source: Source, tokens: list[Token], named: bool) -> Found:
    is_settled = named or source.count_line is False or source.game == Babylon.game
    if is_settled or not _count_fits(tokens):
        return read_piles(source, tokens)
    if size_of(tokens) > MAX_PILES:  # too long to be all piles
        return _read_counted(source, tokens)
    raise offer(
        "The first number may be a count or a pile. Choose one, or put the piles on one line.",
        tokens[0].span,
        _count_options(source, tokens, "--count-line"),
    )


def _count_options(source: Source, tokens: list[Token], remedy: str) -> list[Option]:
    return [
        Option("{size} after a count", partial(_after_count, source, tokens), remedy),
        Option("{size}, no count", partial(read_piles, source, tokens), "--no-count-line"),
    ]


def _ask_about_lines(source: Source, tokens: list[Token], lines: list[Line]) -> InputError:
    check_piles(max(map(size_of, lines)), tokens)
    # A judge's file: maybe the number of cases, then a count and a row for each.
    cases = lines[0 if _is_wide(lines[1]) else 1 :][: 2 * MAX_OFFERED]
    pairs = list(zip(cases[::2], cases[1::2], strict=False))
    if len(pairs) > 1 and all(_count_fits(count + row) for count, row in pairs):
        builders = (partial(read_piles, source, row) for _, row in pairs)
        return several_positions(builders, span_of(pairs[-1][1]))
    if len(lines) == 2 and not _is_wide(lines[0]):
        options = _count_options(source, tokens, "correct the count")
        return offer(_wrong_count(source, tokens), tokens[0].span, options)
    one_row = Option(
        "All in one row: {size}", partial(read_piles, source, tokens), "write them on one line"
    )
    builders = (partial(read_piles, source, line) for line in lines)
    return several_positions(builders, span_of(lines[1]), [one_row])


def _read_dashed(source: Source, tokens: list[Token]) -> Found:
    """Dashes part Babylon's counts, as in 3-3-3-3. Between piles they could be minus signs."""
    parted = [
        Token(Kind.SEPARATOR, *token.span, "-") if token.kind is Kind.DASH else token
        for token in tokens
    ]
    if source.game == Babylon.game:
        return read_lines(source, parted, named=True)
    dash = next(token for token in tokens if token.kind is Kind.DASH)
    numbers = numbers_in(source, tokens)
    negated = [
        -number if before.kind is Kind.DASH else number
        for before, token in zip([dash, *tokens], tokens, strict=False)
        if token.kind in NUMBERS
        for number in numbers_in(source, [token])
    ]
    negated[0] = numbers[0]
    options = [
        Option(
            "Piles {contents}",
            partial(position_of_numbers, source, values, span_of(tokens)),
            remedy,
        )
        for values, remedy in [(numbers, "write commas"), (negated, "write -3 after a comma")]
    ]
    if source.game is None:
        options.append(
            Option("Babylon: {contents}", lambda: Babylon.of_counts(numbers), "--game babylon")
        )
    raise offer(
        "This dash may be a separator or a minus sign. Put commas between the piles.",
        dash.span,
        options,
    )
