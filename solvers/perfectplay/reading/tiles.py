"""Reads a phrase with colors, by deciding which color each number belongs to.

3Y   3 yellow   Y×3   Y: 3    a count of single tiles
(3, Y)   Y: [3, 1]            heights
Y3   yellow 3   (Y, 3)        either, so the user is asked
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from perfectplay.errors import InputError
from perfectplay.reading import vocabulary
from perfectplay.reading.choices import Found, Option, several_positions
from perfectplay.reading.doubts import tiles_or_thousands
from perfectplay.reading.lots import MAX_LOTS, Lot, babylon_of, not_a_color
from perfectplay.reading.numerals import not_a_number, whole_number
from perfectplay.reading.piles import read_numbers
from perfectplay.reading.scanner import words_in_run
from perfectplay.reading.source import Source, Span
from perfectplay.reading.syntax import is_record
from perfectplay.reading.tokens import BREAKS, NUMBERS, Kind, Token, has_colors, span_of, token_at

_HEIGHT_HINTS = {"height", "heights", "tall", "high", "stack", "stacks"}


def read_tiles(source: Source, tokens: list[Token], nearby_words: set[str]) -> Found:
    while len(tokens) == 1 and (inner := tokens[0].inner) and not is_record(inner):
        tokens = inner
    if len(positions := _separate_positions(tokens)) > 1:
        builders = (partial(_read_one, source, each, nearby_words) for each in positions)
        together = partial(_read_one, source, tokens, nearby_words)
        others = [Option("All together: {size}", together, "write them as one list")]
        raise several_positions(builders, span_of(positions[1]), others)
    return _read_one(source, tokens, nearby_words)


def _read_one(source: Source, tokens: list[Token], nearby_words: set[str]) -> Found:
    if [token.kind for token in tokens[:2]] == [Kind.NUMBER, Kind.NEWLINE]:
        position = babylon_of(source, _lots(source, tokens[2:], False), span_of(tokens))
        if tokens[0].text != str(position.size):
            raise _no_color(source, tokens[0])
        source.note("The first line is the count.")
        return position
    doubt_counts = bool(nearby_words & _HEIGHT_HINTS) or any(token.height > 1 for token in tokens)
    lots = _lots(source, tokens, doubt_counts)
    return tiles_or_thousands(source, tokens, partial(babylon_of, source, lots, span_of(tokens)))


def read_paired(source: Source, colors: Token, numbers: Token, *, are_heights: bool) -> Found:
    """A list of colors, and beside it a list of their heights or counts."""
    letters, values = _letters([colors]), read_numbers(source, numbers.inner or [])
    if len(letters) != len(values):
        raise InputError("The two lists differ in length. Give each color a number.", numbers.span)
    lots = (
        Lot(1, value, color, numbers.span) if are_heights else Lot(value, 1, color, numbers.span)
        for color, value in zip(letters, values, strict=True)
    )
    return babylon_of(source, lots, numbers.span)


def _separate_positions(tokens: list[Token]) -> list[list[Token]]:
    """Lists side by side are separate positions, and so may be lines."""
    items = [token for token in tokens if token.kind not in BREAKS]
    are_lists = all(token.inner and not is_record(token.inner) for token in items)
    if are_lists and any(len(_letters([token])) > 1 for token in items):
        return [[token] for token in items]
    lines: list[list[Token]] = [[]]
    for index, token in enumerate(tokens):
        if token.kind is not Kind.NEWLINE:
            lines[-1].append(token)
        elif lines[-1] and tokens[index - 1].text not in (",", "+"):
            lines.append([])
    lines = [line for line in lines if has_colors(line)]
    # A tally gives each color one line, and a column gives each line one stack.
    letters = [_letters(line) for line in lines]
    is_tally = sum(len(set(each)) for each in letters) == len({each[0] for each in letters})
    return [tokens] if is_tally or all(len(each) == 1 for each in letters) else lines


def _letters(tokens: list[Token]) -> str:
    return "".join(
        token.text if token.kind is Kind.COLOR else _letters(token.inner or []) for token in tokens
    )


def _lots(source: Source, tokens: list[Token], doubt_counts: bool) -> Iterator[Lot]:
    cell: list[Token] = []
    for index, token in enumerate(tokens):
        if token.kind in BREAKS or token.kind is Kind.PLUS:
            if token.text == "," == token_at(tokens, index + 1).text and any(
                later.kind is Kind.COLOR for later in tokens[index + 2 : index + 3]
            ):
                raise InputError("A color is missing here. Add it, or remove a comma.", token.span)
            if not cell or cell[-1].kind is not Kind.LINK:
                yield from _lots_of_cell(source, cell, doubt_counts)
                cell = []
        elif token.kind in (Kind.WORD, Kind.OTHER):
            raise not_a_color(source.original[token.start : token.end], token.span)
        elif token.kind is not Kind.DASH:
            cell.append(token)
    yield from _lots_of_cell(source, cell, doubt_counts)


def _lots_of_cell(source: Source, cell: list[Token], doubt_counts: bool) -> Iterator[Lot]:
    """Each color or bracket takes the number before it, or else the one after it."""
    index = 0
    while index < len(cell):
        first, count = cell[index], None
        if first.kind is Kind.NUMBER:
            count = first
            index += 2 if token_at(cell, index + 1).kind is Kind.TIMES else 1
        item, link, number = (token_at(cell, index + step) for step in range(3))
        if not has_colors([item]):
            raise _no_color(source, first)
        unsure = doubt_counts and count is not None and item.kind is Kind.COLOR
        index += 1
        if count is None and link.kind in (Kind.TIMES, Kind.LINK):
            count, index = number, index + 2
            unsure = doubt_counts and link.kind is Kind.LINK
        elif count is None and _follows_its_color(source, cell, index):
            count, index, unsure = link, index + 1, True
        span = (first.start, cell[min(index, len(cell)) - 1].end)
        if count is None or count.kind is Kind.NUMBER:
            copies = 1 if count is None else whole_number(count.text, count.span)
            yield from _repeat(source, item, copies, span, unsure)
        elif item.kind is Kind.COLOR and len(item.text) == 1 and count.inner is not None:
            yield from _heights(source, item, count)
        else:
            raise InputError("A count is missing here. Write it as in Y×3.", span)


def _follows_its_color(source: Source, cell: list[Token], index: int) -> bool:
    """Whether the token at `index` is a number of the color before it, as in Y3 W3."""
    color, number, after = (token_at(cell, index + step) for step in (-1, 0, 1))
    if color.kind is not Kind.COLOR:
        return False
    if number.kind is not Kind.NUMBER:
        return number.inner is not None and not has_colors([number])
    if after.kind is Kind.TIMES:
        return False
    if after.kind not in (Kind.COLOR, Kind.GROUP):
        return True
    touches_left, touches_right = color.end == number.start, number.end == after.start
    if touches_left != touches_right:
        return touches_left
    if cell[0].kind is Kind.NUMBER or cell[-1].kind is Kind.NUMBER:
        return cell[0].kind is not Kind.NUMBER
    raise InputError(
        f"{source.quote(number.span)} may belong to the color on either side. Write it as in 3Y.",
        number.span,
    )


def _repeat(source: Source, item: Token, copies: int, span: Span, unsure: bool) -> Iterator[Lot]:
    if item.inner is None and len(item.text) == 1:
        yield Lot(copies, item.height or 1, item.text, span, unsure and not item.height)
        return
    if item.inner is None and copies != 1 and "*" not in source.text[span[0] : span[1]]:
        raise InputError(
            f"In {source.quote(span)} the number may count one color or all. "
            "Give each color its own, as in 2Y 1W.",
            span,
        )
    if item.inner is None:
        lots = [Lot(1, 1, color, span) for color in item.text]
    elif is_record(item.inner):
        lots = [_record(item)]
    else:
        lacks_a_comma = [token.kind for token in item.inner] == [Kind.NUMBER, Kind.COLOR]  # (2 Y)
        lots = list(islice(_lots(source, item.inner, lacks_a_comma), MAX_LOTS + 1))
    if copies < 0 or (len(lots) == 1 and not lots[0].unsure):
        yield from (lot._replace(copies=lot.copies * copies) for lot in lots)
    elif any(lot.copies for lot in lots):
        for _ in range(min(copies, MAX_LOTS + 1)):
            source.count_symbol(item.start, len(lots))
            yield from lots


def _record(group: Token) -> Lot:
    inner = group.inner or []
    color = next(token for token in inner if token.kind is Kind.COLOR)
    if len(color.text) > 1:
        raise not_a_color(color.text, color.span)
    copies, height, unsure = 1, 1, False
    for index, token in enumerate(inner):
        if token.kind is not Kind.NUMBER:
            continue
        number = whole_number(token.text, token.span)
        name = token_at(inner, index - 1).word or token_at(inner, index - 2).word
        if name in vocabulary.COUNT_NAMES:
            copies = number
        elif name in vocabulary.HEIGHT_NAMES or token.start < color.start:
            height = number
        else:
            copies, unsure = number, True
    return Lot(copies, height, color.text, group.span, unsure)


def _heights(source: Source, color: Token, group: Token) -> Iterator[Lot]:
    """The stacks of Y: [3, 1]. The number in Y(3) is as unsure as that in Y3."""
    inner = [token for token in group.inner or [] if token.kind not in BREAKS]
    for token in inner:
        if token.kind not in NUMBERS:
            raise not_a_number(source.original[token.start : token.end], token.span)
        for word in [token.text] if token.text else words_in_run(source, token):
            number = whole_number(word, token.span)
            if group.text == "(" and len(inner) == 1:
                yield Lot(number, 1, color.text, token.span, unsure=True)
            else:
                yield Lot(1, number, color.text, token.span)


def _no_color(source: Source, token: Token) -> InputError:
    return InputError(
        f"{source.quote(token.span)} has no color. Write tiles as in 3Y, and stacks as in (3, Y).",
        token.span,
    )
