"""Asks about texts that look like one game and may be meant for the other."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from perfectplay.babylon.rules import Babylon
from perfectplay.errors import InputError
from perfectplay.reading import vocabulary
from perfectplay.reading.choices import Found, Option, offer
from perfectplay.reading.piles import read_piles
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens import Kind, Token, span_of
from perfectplay.stones.rules import Stones


def tiles_or_thousands(source: Source, tokens: list[Token], tiles: Callable[[], Found]) -> Found:
    """With no other color in sight, the small k of "5k 3k" may be thousands rather than black."""
    colors = [token for token in tokens if token.kind is Kind.COLOR]
    suffixed = [
        (number, color)
        for number, color in pairwise(tokens)
        if number.kind is Kind.NUMBER
        and number.end == color.start
        and color.end == color.start + 1
        and color.text == "K"
    ]
    is_small = any(source.text[color.start] == "k" for _, color in suffixed)
    if not is_small or len(suffixed) < len(colors) or source.game == Babylon.game:
        return tiles()
    scaled = {n.start: replace(n, end=k.end, text=f"{n.text}e3") for n, k in suffixed}
    numbers = [scaled.get(token.start, token) for token in tokens if token.kind is not Kind.COLOR]
    if source.game == Stones.game:
        return read_piles(source, numbers)
    raise offer(
        "The k may mean thousands or black tiles. Write 5000 for a pile, or 5K for tiles.",
        span_of(list(suffixed[0])),
        [
            Option("Thousands: {contents}", lambda: read_piles(source, numbers), "--game stones"),
            Option("Black tiles: {size}", tiles, "--game babylon"),
        ],
    )


def check_not_heights(source: Source, name: str, position: Found, span: Span) -> None:
    """Bare numbers that are called heights may be stacks whose colors were left out."""
    words = vocabulary.words_of(name)
    if source.game == Stones.game or not words & {"height", "heights"}:
        return
    message = "Heights need colors to be stacks. Give each a top color, as in (3, Y)."
    if isinstance(position, Babylon):
        if position.tiles == position.size:  # they were taken as counts
            raise InputError(message, span)
    elif not words & (vocabulary.PILE_NAMES | {"pile", "piles"}):
        piles = Option("Piles: {contents}", lambda: position, "--game stones")
        raise offer(f"{message} For piles, call them “stones”.", span, [piles])
