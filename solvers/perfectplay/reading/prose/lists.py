"""Reads numbers in brackets, with the little arithmetic of lists: [1] * 3 + [7].

Any other code that works on a list is refused or reported, unless it leaves the list as it is.
"""

import re
from collections.abc import Callable
from functools import partial
from math import prod

from perfectplay.errors import InputError
from perfectplay.game import AnyPosition
from perfectplay.reading import vocabulary
from perfectplay.reading.bulk.runs import numbers_in
from perfectplay.reading.choices import Found, Option, check_count, position_of, question
from perfectplay.reading.pages.checks import is_asserted
from perfectplay.reading.patterns import regex
from perfectplay.reading.prose.doubts import report_separators, report_short_lists
from perfectplay.reading.prose.numbers import check_list, check_thousands
from perfectplay.reading.prose.phrases import Phrase
from perfectplay.reading.source import Source, Span, missing_value
from perfectplay.reading.tokens.brackets import ARRAY, RANGE, VECTOR, not_run
from perfectplay.reading.tokens.numerals import counts_up
from perfectplay.reading.tokens.token import Kind, Token, items_in, shape, span_of

Reader = Callable[[list[Token]], AnyPosition]

_ASSIGNED = regex(r"(\w+) ?= ?$")
# A size and a value to fill it with, in C++ and in Kotlin.
_FILLED = regex(r"vector<[\w ]+>(?: \w+)?\(\d+, ?-?\d+\)$|\b\w*Array\(\d+\) ?\{ ?-?\d+ ?\}$")
_METHOD = regex(r"\.(\w+)(?=\()")
_CHAIN = regex(r"[\])]{0,9}(?:\.\w++\([^()]*+\))*+(?:\.\w++\()?")


def read_lists(source: Source, tokens: list[Token]) -> list[Found]:
    if len(tokens) == 1 and Kind.GROUP in shape(inner := tokens[0].inner or []):
        return read_lists(source, [token for token in inner if token.kind is not Kind.NEWLINE])
    lists, span = _expressions(tokens), span_of(tokens)
    if loose := next((each for each in lists if Kind.GROUP not in shape(each)), None):
        message = "Some numbers are in brackets and some are not. Write one list."
        raise InputError(message, span_of(loose))

    def by_piece() -> AnyPosition:
        return source.pieces.from_lists(source, [_evaluate(source, e) for e in lists[:99]], span)

    game = source.named_game.game
    if lists[1:] and Kind.NEWLINE not in shape(tokens):
        if source.game == game:
            return [Found(span, by_piece())]
        if not source.game and any(each[0].inner == [] for each in lists):
            option = Option(game.title(), by_piece, f"--game {game}")
            raise question(source, span, "An empty list is no position. Remove it.", option)
    for group, *_ in lists if lists[1:] else ():
        if group.text in ("(", ARRAY) and shape(group.inner or []) == "n":
            source.report(group.span, "Took {} as a position, but it may be an answer or a length.")
    found = each_of(
        source, lists, lambda it: position_of(source, _evaluate(source, it), span_of(it))
    )
    if found[2:] and Kind.NEWLINE not in shape(tokens):
        report_short_lists(source, [each[0] for each in lists], found)
    return found


def each_of(source: Source, lists: list[list[Token]], read: Reader) -> list[Found]:
    check_count(source, len(lists), span_of(lists[-1]))
    return [Found(span_of(each), read(each)) for each in lists]


def numbers_of_list(source: Source, group: Token) -> list[int]:
    inner = group.inner or []
    kinds = shape(inner)
    if Kind.GROUP in kinds:
        if len(lists := _expressions(inner)) > 1:
            raise source.not_understood(group.span)
        return _evaluate(source, lists[0])
    check_first_item(group)
    check_list(source, inner)
    check_thousands(source, inner)
    numbers = numbers_in(source, inner)
    if numbers:
        report_separators(source, inner, is_one_row=True)
    is_string = group.text == "(" and source.text.endswith('")', 0, group.end)
    may_have_count = re.match("n/?[nr]{2}" if is_string else "/?n/[nr]{2}", kinds)
    if may_have_count and numbers[0] == len(numbers) - 1:
        source.report_doubt(items_in(inner)[0].span, may="be a count")
    if re.fullmatch("/?(?:nn/)+nn/?", kinds) and counts_up(numbers[::2]):
        source.report(items_in(inner)[0].span, "Took all as one row, but {} may begin an index.")
    if group.text == RANGE:
        if not 1 <= len(numbers) <= 3 or numbers[2:] == [0]:
            raise not_run(source, group.span)
        source.count_values(len(range(*numbers)), group.span)
        return list(range(*numbers))
    return numbers


def check_first_item(group: Token) -> None:
    if group.inner and group.inner[0].kind is Kind.SEPARATOR:
        raise missing_value((group.start, group.inner[0].end))


def _items_of(source: Source, group: Token) -> list[int]:
    """[1; 3] is three ones in Rust, and two numbers anywhere else."""
    numbers, inner = numbers_of_list(source, group), group.inner or []
    if shape(inner) != "n,n" or inner[1].text != ";" or group.text in ("(", RANGE):
        return numbers
    copies = partial(_repeated, source, numbers[:1], inner[2:])
    if group.text == VECTOR:
        return copies()
    two = Option("Two", lambda: position_of(source, numbers, group.span))
    alike = Option("Repeated", lambda: position_of(source, copies(), group.span))
    message = f"The semicolon may separate two {source.noun}s or repeat one. Write commas."
    raise question(source, group.span, message, two, alike)


def check_code(source: Source, phrase: Phrase) -> None:
    """Refuse a list that the code around it goes on to change: sorted([5, 3]), [1] * n."""
    group, (start, end) = phrase.beside(0), phrase.span
    if group.caller:
        _check_caller(source, group.caller)
    else:
        _check_methods(source, (end, end))
    if filled := _FILLED.search(source.text, max(0, end - 80), end):
        raise not_run(source, filled.span())
    if operation := re.match("b?[x&][_~bn]", shape(phrase.neighbors(1))):
        raise not_run(source, (start, phrase.neighbors(1)[operation.end() - 1].end))
    if re.match("[x&][_~b]", shape(phrase.neighbors(-1))):
        raise not_run(source, phrase.neighbors(-1)[1].span)
    if (name := phrase.label) and "=" in phrase.beside(-1).text + phrase.beside(-4).text:
        later_use = rf"(?i)[\n;][ \t]*+({re.escape(name)})(?:(?=\.)|(\[.{{0,99}}\] *=(?!=)))"
        reach = min(end + 2000, phrase.context[-1].end)  # so not a page's explanation
        for use in re.compile(later_use).finditer(source.text, end, reach):
            if use[2]:
                raise not_run(source, (use.start(1), use.end()))
            _check_methods(source, use.span(1))


def _check_methods(source: Source, owner: Span) -> None:
    chain = _CHAIN.match(source.text, owner[1])
    for method in _METHOD.finditer(source.text, *chain.span()) if chain else ():
        if vocabulary.remakes_a_list(method[1]):
            raise not_run(source, (owner[0], method.end()))


def _check_caller(source: Source, caller: Token) -> None:
    """A function that is given the list solves it, or makes something else, or is reported."""
    lead = source.text[max(0, caller.start - 40) : caller.start]
    is_tested = is_asserted(lead) and "= [" not in source.text[caller.end : caller.end + 99]
    if source.may_solve(caller.text) or is_tested:
        source.harmless.append(caller.span)
        if (result := _ASSIGNED.search(lead.lower())) and result[1] in source.list_names:
            source.report_skip(caller.span)  # piles = f([5, 3]) makes the piles from the list
    elif vocabulary.remakes_a_list(caller.name):
        raise not_run(source, caller.span)


def _expressions(tokens: list[Token]) -> list[list[Token]]:
    """Cut wherever two values meet with no operator between them."""
    items = items_in(tokens)
    cuts = re.finditer("(?:[nrg]?[^nrg])*[nrg]?", shape(items))
    return [items[slice(*cut.span())] for cut in cuts if cut[0]]


def _evaluate(source: Source, expression: list[Token]) -> list[int]:
    """The sum of terms that are each one list, times any numbers."""
    kinds, numbers = shape(expression), list[int]()
    if other := re.search("[^gnx&]", kinds):
        token = expression[other.start()]
        is_missing = vocabulary.is_missing_value(token.text)
        raise missing_value(token.span) if is_missing else not_run(source, token.span)
    is_array = len(kinds) > 1 and any(token.text == ARRAY for token in expression)
    if is_array or not all(re.fullmatch("(?:nx)*g(?:xn)*", term) for term in kinds.split("&")):
        raise not_run(source, span_of(expression))
    for match in re.finditer("[^&]+", kinds):
        term = expression[slice(*match.span())]
        numbers += _repeated(source, _items_of(source, term[match[0].index("g")]), term)
    return numbers


def _repeated(source: Source, items: list[int], term: list[Token]) -> list[int]:
    if not (factors := [token for token in term if token.kind is Kind.NUMBER]):
        return items
    times = numbers_in(source, factors[:99])
    if min(times) < 0 or factors[99:]:
        raise InputError("A list is repeated a whole number of times, from 0 up.", span_of(factors))
    source.count_values(max(len(items), 1) * prod(times), span_of(factors))
    return items * prod(times)
