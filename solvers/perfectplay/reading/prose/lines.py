"""Reads bare numbers by their lines: a row, a column, a count line, or several positions."""

import re
from bisect import bisect_right
from functools import partial
from itertools import accumulate, islice, pairwise

from perfectplay.reading.bulk import numbers_in
from perfectplay.reading.choices import MAX_POSITIONS, Candidate, Option, ask, position_of
from perfectplay.reading.prose.judges import Case, judges_cases
from perfectplay.reading.prose.numbers import all_of, check_list, check_thousands
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.numerals import whole_number
from perfectplay.reading.tokens.token import NUMBERS, Kind, Token, shape, size_of, span_of

# A row whose last number is set apart by another separator.
_ANSWERED = re.compile(
    r'"?-?\d++(?:(?:[ ,] ?-?\d++)++"? *[\t|;]|(?: -?\d++)++"?,|(?:, ?-?\d++)++",) *(-?\d+) *'
)


def read_lines(source: Source, tokens: list[Token], *, is_named: bool) -> list[Candidate]:
    """`is_named` says that a heading has told what the numbers are."""
    span, first, size = span_of(tokens), tokens[0], size_of(tokens)
    if source.numbers_game is source.named_game:  # dashes part its counts, as in 3-3-3-3
        is_named = True
        tokens = [Token(Kind.SEPARATOR, *t.span) if t.kind is Kind.DASH else t for t in tokens]
    elif Kind.DASH in shape(tokens):
        _ask_about_dashes(source, tokens)
    check_list(source, tokens)
    starts = _line_starts(source, tokens)
    is_column, is_first_alone = len(starts) == size, starts[1:2] == [1]
    count = str(whole_number(first.text, first.span)) if source.count_line else first.text
    fits = size > first.size and count == str(size - 1)
    whole = partial(all_of, source, tokens)
    is_open = source.count_line is None
    if fits and is_open and is_column and not is_named and size <= source.plain_game.limit:
        message = f"The first number may be a count or a {source.noun}."
        message += f" Choose one, or put the {source.noun}s on one line."
        _ask_about_count(source, tokens, message, "--count-line")
    is_counted = is_open and is_first_alone and not (is_column and is_named)
    if fits and (source.count_line or is_counted):
        check_thousands(source, tokens[1:])
        source.note(f"The first {'line' if is_first_alone else 'number'} is the count.")
        return [Candidate(span, partial(all_of, source, tokens[1:]))]
    follow = "1 value follows" if size == 2 else f"{size - 1:,} values follow"
    wrong_count = f"The first number says {{}}, but {follow}. "
    wrong_count += f"Correct the count, or put all the {source.noun}s on one line."
    is_one_list = len(starts) == 1 or is_column or (is_first_alone and source.count_line is False)
    if is_one_list and source.count_line:
        raise source.refusal(first.span, wrong_count)
    if is_one_list:
        check_thousands(source, tokens)
        if fits and is_open and not is_named and "," not in shape(tokens):
            source.report(first.span, f"Took {{}} as a {source.noun}, but it may be a count.")
        elif last := size < 999 and _ANSWERED.fullmatch(source.text, *span):
            source.report(last.span(1), f"Took {{}} as a {source.noun}, but it may be an answer.")
        return [Candidate(span, whole)]
    numbers = numbers_in(source, tokens, of_one_position=False)
    has_counts = source.count_line or (is_open and source.numbers_game is source.plain_game)
    cases, doubt = judges_cases(numbers, starts) if has_counts else ([], "")
    if starts == [0, 1, 2] and len(cases) == 1 and cases[0].first == 2:
        source.note("The first two lines are the number of cases and the count.")
    elif doubt:
        source.report(first.span, doubt)
    if not cases and source.count_line:
        raise source.refusal(first.span, wrong_count)
    if "," in shape(tokens) or not cases:
        check_thousands(source, tokens)
    if not cases and len(starts) == 2 and is_first_alone:
        _ask_about_count(source, tokens, wrong_count, "correct the count")
    counted = [token for token in tokens if token.kind in NUMBERS]
    ends, found = list(accumulate(token.size for token in counted)), []
    for start, end, answer in cases or _one_a_line(source, span, numbers, starts):
        own = span_of([counted[bisect_right(ends, index)] for index in (start, end - 1)])
        found.append(Candidate(own, partial(position_of, source, numbers[start:end], own), answer))
    if not cases:
        found[0].together = Option("All in one row: {size}", "write them on one line", whole)
        if is_first_alone:
            source.report(first.span, "Took each line as a position, but {} may be a wrong count.")
    return found


def _line_starts(source: Source, tokens: list[Token]) -> list[int]:
    """How many numbers precede each line. A row that ends in a comma goes on."""
    starts, total = [0], 0
    for before, token in pairwise([tokens[0], *tokens]):
        text = source.text[token.start : token.end] if token.kind is Kind.RUN else ""
        goes_on = before.text == "," and total - starts[-1] > 1
        if token.kind is Kind.NEWLINE and total > starts[-1] and not goes_on:
            starts.append(total)
        elif "\n" in text and " " in text.replace(" \n", "") and not re.search("[,;]", text):
            ends = accumulate(map(len, map(str.split, text.split("\n")[:-1])))  # wrapped rows
            starts += dict.fromkeys(map(total.__add__, ends))
            source.pause()
        elif text.count("\n") >= token.size and text.count(",") != token.size:
            starts += range(total, total + token.size)  # a column, and no row that goes on
        total += token.size if token.kind in NUMBERS else 0
    return starts


def _one_a_line(source: Source, span: Span, numbers: list[int], starts: list[int]) -> list[Case]:
    edges = list(islice(pairwise([*starts, len(numbers)]), MAX_POSITIONS + 1))
    lines = islice(re.compile(r"\S.*").finditer(source.text, *span), len(edges))
    answered = [_ANSWERED.fullmatch(source.text, *line.span()) for line in lines]
    if all(answered):
        return [Case(first, end - 1, numbers[end - 1]) for first, end in edges]
    for match in filter(None, answered):
        source.report(match.span(1), f"Took {{}} as a {source.noun}, but it may be an answer.")
    return [Case(first, end) for first, end in edges]


def _ask_about_count(source: Source, tokens: list[Token], message: str, remedy: str) -> None:
    counted = Option("{size} after a count", remedy, lambda: all_of(source, tokens[1:]))
    whole = Option("{size}, no count", "--no-count-line", lambda: all_of(source, tokens))
    ask(source, tokens[0].span, message, counted, whole)


def _ask_about_dashes(source: Source, tokens: list[Token]) -> None:
    numbers, named = numbers_in(source, tokens), source.named_game
    negated = numbers[:1] + [
        -number if before.kind is Kind.DASH else number
        for before, token in pairwise(tokens)
        for number in numbers_in(source, [token])
    ]
    label, span = f"{source.noun.title()}s {{contents}}", span_of(tokens)
    options = [
        Option(label, "write commas", lambda: position_of(source, numbers, span)),
        Option(label, "write -3 after a comma", lambda: position_of(source, negated, span)),
    ]
    if source.game is None:
        build = partial(named.from_numbers, numbers)
        options.append(Option(f"{named.game.title()}: {{contents}}", f"--game {named.game}", build))
    message = "This dash may be a separator or a minus sign. Put commas between the numbers."
    ask(source, tokens[shape(tokens).index(Kind.DASH)].span, message, *options)
