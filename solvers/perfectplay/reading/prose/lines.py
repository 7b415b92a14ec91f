"""Reads bare numbers by their lines: a row, a column, a count line, or several positions."""

import re
from functools import partial
from itertools import islice, pairwise

from perfectplay.errors import InputError
from perfectplay.reading.bulk.runs import line_starts, numbers_in, spans_of_numbers
from perfectplay.reading.choices import Found, Option, check_count, position_of, question
from perfectplay.reading.limits import MAX_POSITIONS
from perfectplay.reading.pages.answers import ANSWER_AFTER
from perfectplay.reading.patterns import regex
from perfectplay.reading.prose.doubts import (
    is_marked,
    report_break,
    report_closing_commas,
    report_empty_cells,
    report_separators,
)
from perfectplay.reading.prose.judges import (
    COUNTS_THE_ROWS,
    TOOK_A_COUNT,
    Case,
    is_column_of_tests,
    judges_cases,
    line_sizes,
    wrong_count_in,
)
from perfectplay.reading.prose.numbers import all_of, check_list, check_thousands
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.numerals import whole_number
from perfectplay.reading.tokens.token import Kind, Token, shape, size_of, span_of

NO_COUNT = "--no-count-line"
# A row whose last number is set apart by another separator.
_ANSWERED = regex(
    r'"?-?\d++(?:(?:[ ,] ?-?\d++)++"? *[\t|;]|(?: -?\d++)++(?:"?,|" )|'
    r'(?:, ?-?\d++)++(?:",| {2})) *(-?\d+) *'
)
_SPACED = regex(r"-?\d++(?: -?\d++)++ {2,}(-?\d+) *")
_TWO_LINES = regex(r"( *)\S.*\n(?:\s*[^\S ])?( *)\S")


def read_lines(source: Source, tokens: list[Token], *, is_named: bool) -> list[Found]:
    """`is_named` says that a heading has told what the numbers are."""
    if source.numbers_game is source.named_game:  # dashes part its counts, as in 3-3-3-3
        is_named = True
        tokens = [Token(Kind.SEPARATOR, *t.span) if t.kind is Kind.DASH else t for t in tokens]
    elif Kind.DASH in shape(tokens):
        raise _dash_question(source, tokens)
    check_list(source, tokens)
    span, first, size = span_of(tokens), tokens[0], size_of(tokens)
    starts = line_starts(source, tokens)
    is_column, is_first_alone = len(starts) == size, 1 in starts[1:2]
    count_line = _count_line(source, first) if is_first_alone else source.count_line
    count = str(whole_number(first.text, first.span)) if count_line else first.text
    fits = size > first.size and count == str(size - 1)
    is_padded = source.text.startswith(",,", first.end)  # a sheet's column, not a judge's file
    may_count = fits and count_line is None and not (is_column and (is_named or is_padded))
    if may_count and is_column and not source.has_counts and size <= source.plain_game.limit:
        message = f"The first number may be a count or a {source.noun}. Put the row on one line."
        if not source.is_sample:
            raise _count_question(source, tokens, message, "--count-line")
        source.report(first.span, TOOK_A_COUNT)
    if (may_count and is_first_alone) or (fits and count_line):
        check_thousands(source, tokens[1:])
        are_lettered = (source.original.endswith((". ", ") "), 0, it.start) for it in tokens[:3:2])
        if count_line is None and all(are_lettered):
            source.report(first.span, TOOK_A_COUNT)
        source.has_counts = True
        what = "line" if is_column or Kind.NEWLINE in shape(tokens[1:4]) else "number"
        source.note(f"The first {what} is the count.")
        return [Found(span, all_of(source, tokens[1:]))]
    is_one_row = len(starts) == 1 or is_column or (is_first_alone and count_line is False)
    numbers = numbers_in(source, tokens)
    may_have_tests = (
        is_column
        and count_line is not False
        and is_column_of_tests(numbers, is_likely=count_line or _is_answered(source, span))
    )
    if not is_one_row or (may_have_tests and count_line):
        return _read_rows(source, tokens, numbers, list(starts))
    if count_line:
        raise _wrong_count(source, tokens)
    check_thousands(source, tokens)
    if is_column:
        report_break(source, span, size)
        if (
            is_named and size > 1 and source.text.startswith("?", span[1])
        ):  # which asks nothing in a cell
            source.report_skip((span[1], span[1] + 1))
    else:
        report_closing_commas(source, span)
    if may_count and not is_named and "," not in shape(tokens[2 * (size > 2) :]):
        return [Found(span, position_of(source, numbers, span), count=first.span, row=numbers)]
    is_cut_short = 20 < size <= numbers[0] < 2 * size and numbers[0] > 1 + max(numbers[1:])
    is_in_doubt = (fits and is_padded and not is_named) or is_cut_short or not is_column
    if is_first_alone and is_in_doubt and source.count_line is None:
        source.report_doubt(first.span, may="be a count")
    elif is_column and size > 1 and _stands_out(source, tokens):
        source.report_doubt(first.span, may="number or count the list")
    elif may_have_tests and not is_named:
        source.report(first.span, "Took all as one row, but {} may begin a judge's tests.")
    elif last := size < 999 and _ANSWERED.fullmatch(source.text, *span):
        source.report_doubt(last.span(1), may="be an answer")
    else:
        report_separators(source, tokens, is_one_row=True)
    return [Found(span, position_of(source, numbers, span), row=numbers)]


def _stands_out(source: Source, column: list[Token]) -> bool:
    """Whether the first number alone has no bullet, or alone has a dot."""
    first = column[0]
    has_dot = first.text.endswith(".") and not column[-1].text.endswith(".")
    return has_dot or (source.has_items and not is_marked(source, first.start))


def _is_answered(source: Source, span: Span) -> bool:
    return source.is_sample or ANSWER_AFTER.match(source.text, span[1]) is not None


def _count_line(source: Source, first: Token) -> bool | None:
    """What the user chose. Of two items in a list, the first is never the count."""
    if source.count_line is not None or not source.has_items:
        return source.count_line
    lines = _TWO_LINES.match(source.text, source.text.rfind("\n", 0, first.start) + 1)
    are_items = lines and all(source.original[slice(*lines.span(at))].strip() for at in (1, 2))
    return False if are_items else None


def _read_rows(
    source: Source, tokens: list[Token], numbers: list[int], starts: list[int]
) -> list[Found]:
    """A judge's file if its counts fit, and otherwise a position on each line."""
    first, count_line, has_commas = tokens[0], source.count_line, "," in shape(tokens)
    is_plain = source.numbers_game is source.plain_game
    # A row that counts pieces often begins with its length by chance, so that must stand above it.
    is_open = count_line is None and (is_plain or _alternate(starts, len(numbers)))
    is_one_test = count_line is None and starts == [0, 1, 2] and numbers[0] == 1
    is_listed = has_commas and starts[1:2] != [1]  # no judge writes 3, 7, 2, 3
    may_be_counted = count_line or is_one_test or (is_open and not is_listed)
    cases, doubt = judges_cases(numbers, starts) if may_be_counted else ([], "")
    if starts == [0, 1, 2] and len(cases) == 1 and cases[0].first == 2:
        source.note("The first two lines are the number of cases and the count.")
    elif doubt:
        source.report(first.span, doubt)
    source.has_several |= not cases and starts != [0, 1]
    if has_commas or not cases:
        check_thousands(source, tokens)
    together, is_counted = None, bool(cases)
    if not cases:
        if count_line or starts == [0, 1]:
            raise _wrong_count(source, tokens)
        if wrong := is_open and wrong_count_in(numbers, starts):
            count = next(spans_of_numbers(source, tokens, wrong[:1]))
            message = f"The count says {{}}, but what follows has {wrong[1]:,}. Correct one."
            raise source.refusal(count, message)
        _check_long_column(source, tokens, starts, len(numbers))
        cases = _one_a_line(source, tokens, numbers, starts)
        if starts[1] == 1 and numbers[0] == len(starts) - 1 and is_open:
            source.report(first.span, COUNTS_THE_ROWS)
            del cases[0]
            is_counted = True
        together = Option("In one row", partial(all_of, source, tokens))
    check_count(source, len(cases), tokens[-1].span, are_plain=True)
    edges = spans_of_numbers(source, tokens, (at for it in cases for at in (it.first, it.end - 1)))
    found = []
    for start, end, answer in cases:
        own = next(edges)[0], next(edges)[1]
        position = position_of(source, row := numbers[start:end], own)
        found.append(Found(own, position, answer, together=together, row=() if is_counted else row))
    return found


def _check_long_column(source: Source, tokens: list[Token], starts: list[int], size: int) -> None:
    """Too many lines for a position each, nearly all of one number, are a column with a slip."""
    if len(starts) > max(MAX_POSITIONS, 0.9 * size):
        first = next(line for line, start in enumerate([*starts, size]) if start > line) - 1
        number = next(spans_of_numbers(source, tokens, [first + 1]))
        raise source.refusal(number, "{} is a second number on its line. Move it or remove it.")


def _alternate(starts: list[int], size: int) -> bool:
    """Whether every other line, up to the last but one, has one number."""
    lengths = line_sizes(starts, size)
    return set(lengths[-2::-2]) == {1} and max(lengths) > 1


def _one_a_line(
    source: Source, tokens: list[Token], numbers: list[int], starts: list[int]
) -> list[Case]:
    edges = list(islice(pairwise([*starts, len(numbers)]), MAX_POSITIONS + 1))
    lines = list(islice(re.compile(r"\S.*").finditer(source.text, *span_of(tokens)), len(edges)))
    report_empty_cells(source, lines)
    answered = [_ANSWERED.fullmatch(source.text, *line.span()) for line in lines]
    if all(answered):
        return [Case(first, end - 1, numbers[end - 1]) for first, end in edges]
    # Spaces may only line the numbers up, so they set no answer apart for sure.
    spaced = [_SPACED.fullmatch(source.text, *line.span()) for line in lines]
    for match in filter(None, spaced[:1] if all(spaced) else answered):
        source.report_doubt(match.span(1), may="be an answer")
    if not any(answered):
        report_separators(source, tokens, is_one_row=False)
    return [Case(first, end) for first, end in edges]


def _wrong_count(source: Source, tokens: list[Token]) -> InputError:
    rest = size_of(tokens) - 1
    follow = "1 value follows" if rest == 1 else f"{rest:,} values follow"
    message = f"The first number says {{}}, but {follow}. Correct it"
    if source.count_line:
        return source.refusal(tokens[0].span, f"{message}.")
    message += ", or move it into the row if it is no count."
    return _count_question(source, tokens, message, "correct the count")


def _count_question(source: Source, tokens: list[Token], message: str, remedy: str) -> InputError:
    counted = Option("After a count", lambda: all_of(source, tokens[1:]), remedy)
    whole = Option("No count", lambda: all_of(source, tokens), NO_COUNT)
    return question(source, tokens[0].span, message, counted, whole)


def _dash_question(source: Source, tokens: list[Token]) -> InputError:
    numbers, named, span = numbers_in(source, tokens), source.named_game, span_of(tokens)
    negated = numbers[:1] + [
        -number if before.kind is Kind.DASH else number
        for before, token in pairwise(tokens)
        for number in numbers_in(source, [token])
    ]
    options = [
        Option("Separators", lambda: position_of(source, numbers, span)),
        Option("Minus signs", lambda: position_of(source, negated, span)),
        Option("Counts", lambda: named.from_numbers(numbers), f"--game {named.game}"),
    ]
    message = "This dash may be a separator or a minus sign. Put commas between the numbers."
    dash = tokens[shape(tokens).index(Kind.DASH)]
    return question(source, dash.span, message, *options[: 2 if source.game else 3])
