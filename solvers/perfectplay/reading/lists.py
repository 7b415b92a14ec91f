"""Reads numbers in brackets, with the little arithmetic of lists: [1] * 3 + [7]."""

from functools import partial

from perfectplay.babylon.rules import COLORS, Babylon
from perfectplay.errors import InputError, LimitError
from perfectplay.reading.choices import (
    Found,
    Option,
    offer,
    position_of_numbers,
    several_positions,
)
from perfectplay.reading.lots import Lot, babylon_of
from perfectplay.reading.numerals import whole_number
from perfectplay.reading.piles import check_piles, missing_value, read_numbers
from perfectplay.reading.source import Source
from perfectplay.reading.syntax import ARRAY, RANGE, VECTOR, not_run
from perfectplay.reading.tokens import BREAKS, VALUES, Kind, Token, span_of
from perfectplay.stones.rules import MAX_PILES

Expression = list[Token]


def read_lists(source: Source, tokens: list[Token]) -> Found:
    expressions = _split(tokens)
    if len(expressions) == 1:
        inner = tokens[0].inner or []
        if len(tokens) == 1 and any(token.kind is Kind.GROUP for token in inner):
            return read_lists(source, [token for token in inner if token.kind is not Kind.NEWLINE])
        return _read_one(source, expressions[0])
    loose = [item for item in expressions if all(token.kind is not Kind.GROUP for token in item)]
    if len(expressions) == 2 and loose == expressions[1:] and _is_call(tokens[0]):
        source.note(f"Skipped {source.quote(span_of(loose[0]))}.")  # check(best([5, 3]), 5)
        return _read_one(source, expressions[0])
    if loose:
        raise InputError(
            "Some numbers are in brackets and some are not. Write one list, with - for a minus.",
            span_of(loose[0]),
        )
    heights = partial(_heights_by_color, source, expressions)
    is_one_line = all(token.kind is not Kind.NEWLINE for token in tokens)
    if source.game == Babylon.game and is_one_line:
        return heights()
    others = [Option("Babylon heights: {size}", heights, "--game babylon")]
    raise several_positions(
        (partial(_read_one, source, expression) for expression in expressions),
        span_of(expressions[1]),
        others if source.game is None and is_one_line else [],
    )


def _is_call(group: Token) -> bool:
    return group.text == "(" and [token.kind for token in group.inner or []] == [Kind.GROUP]


def _read_one(source: Source, expression: Expression) -> Found:
    return position_of_numbers(source, _evaluate(source, expression), span_of(expression))


def _split(tokens: list[Token]) -> list[Expression]:
    """Cut wherever two values meet with no operator between them."""
    expressions: list[Expression] = []
    for token in tokens:
        if token.kind in BREAKS:
            continue
        if not expressions or (token.kind in VALUES and expressions[-1][-1].kind in VALUES):
            expressions.append([])
        expressions[-1].append(token)
    return expressions


def _evaluate(source: Source, expression: Expression) -> list[int]:
    terms: list[Expression] = [[]]
    for token in expression:
        if token.kind is Kind.PLUS:
            terms.append([])
        elif token.kind in (Kind.GROUP, Kind.NUMBER):
            terms[-1].append(token)
        elif token.kind is not Kind.TIMES:
            raise not_run(source, token)
    numbers: list[int] = []
    for term in terms:
        groups = [token for token in term if token.kind is Kind.GROUP]
        if len(groups) != 1 or (groups[0].text == ARRAY and len(expression) > 1):
            raise not_run(source, Token(Kind.OTHER, *span_of(expression)))
        items = _items(source, groups[0])
        times = _repetitions([token for token in term if token.kind is Kind.NUMBER])
        check_piles(len(numbers) + len(items) * times, expression)
        numbers += items * times
        # Repetition makes work that the length of the text does not show.
        source.count_symbol(groups[0].start, 1 + len(items) // 100)
    return numbers


def _items(source: Source, group: Token) -> list[int]:
    inner = group.inner or []
    if any(token.kind is Kind.GROUP for token in inner):
        if len(expressions := _split(inner)) > 1:
            raise InputError("A list of piles holds no other lists. Write one list.", group.span)
        return _evaluate(source, expressions[0])
    if inner and inner[0].kind is Kind.SEPARATOR:
        raise missing_value(group.start, inner[0].end)
    numbers = read_numbers(source, inner) if inner else []
    if group.text == RANGE:
        if not 1 <= len(numbers) <= 3 or numbers[2:] == [0]:
            raise not_run(source, group)
        check_piles(len(range(*numbers)), [group])
        return list(range(*numbers))
    if len(numbers) == 2 and len(inner) == 3 and inner[1].text == ";" and group.text != "(":
        return _repeated(source, group, *numbers)
    return numbers


def _repeated(source: Source, group: Token, value: int, count: int) -> list[int]:
    """[1; 3] is three ones in Rust, and two piles anywhere else."""

    def copies() -> list[int]:
        check_piles(count, [group])
        return [value] * count

    if group.text == VECTOR:
        return copies()
    raise offer(
        "The semicolon may separate two piles or repeat one. Write the piles with commas.",
        group.span,
        [
            Option(
                "Two piles",
                lambda: position_of_numbers(source, [value, count], group.span),
                f"write [{value}, {count}]",
            ),
            Option(
                "{size} alike",
                lambda: position_of_numbers(source, copies(), group.span),
                f"write [{value}] * {count}",
            ),
        ],
    )


def _heights_by_color(source: Source, expressions: list[Expression]) -> Found:
    """[[3, 1], [2]] is yellow stacks of 3 and 1, and a white one of 2."""
    span = span_of(expressions[0] + expressions[-1])
    if len(expressions) > len(COLORS):
        raise LimitError(
            f"{len(expressions):,} colors are past the limit of {len(COLORS)}. Remove some.", span
        )
    lots = (
        Lot(1, height, color, span_of(expression))
        for color, expression in zip(COLORS, expressions, strict=False)
        for height in _evaluate(source, expression)
    )
    return babylon_of(source, lots, span)


def _repetitions(factors: list[Token]) -> int:
    times = 1
    for factor in factors:
        number = whole_number(factor.text, factor.span)
        if number < 0:
            raise InputError("A list is repeated a whole number of times, from 0 up.", factor.span)
        times *= number
        if times > MAX_PILES:
            raise LimitError(
                f"The repetition is past the limit of {MAX_PILES:,} piles. Use a smaller number.",
                factor.span,
            )
    return times
