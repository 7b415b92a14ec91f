"""What the reader needs to know of a game. The table of games holds one `Building` for each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from perfectplay.game import AnyPosition, Move

if TYPE_CHECKING:
    from perfectplay.reading.choices import Found
    from perfectplay.reading.source import Source, Span
    from perfectplay.reading.tables.table import Table
    from perfectplay.reading.tokens.descriptions import Rule
    from perfectplay.reading.tokens.token import Token


class Pieces(NamedTuple):
    """What a game adds if its pieces have names. The game without them takes bare numbers."""

    nouns: frozenset[str]  # words for what a name stands for
    keys: frozenset[str]  # those that mark a text as records, and so as no table
    descriptions: Sequence[Rule]  # of pieces in words
    symbols: Mapping[str, str]  # for each piece's letter, the pictures that mean it
    letters_of: Callable[[str], str]  # a letter for each piece that a word names
    is_like_one: Callable[[str], bool]  # whether a word that names none was likely meant to
    unknown: str  # the message for a word {} that names none
    is_record: Callable[[list[Token]], bool]  # whether a bracket describes one piece
    column_in: Callable[[Table], int | None]  # the column of a table that names the pieces
    from_tokens: Callable[[Source, list[Token], set[str]], list[Found]]  # given nearby words
    from_lists: Callable[[Source, list[list[int]], Span], AnyPosition]  # one list for each name
    from_fields: Callable[[Source, dict[str, Token]], AnyPosition | None]  # lists, by their names
    # Objects to bare numbers if the words before and after them speak of this game.
    check_numbers: Callable[[Source, str, str, AnyPosition, Span], None]


class Building(NamedTuple):
    """How a game's positions and moves are built from what was read. Words are in lower case."""

    game: str
    noun: str  # what a position is made of
    limit: int  # on how many of them
    example: str  # follows "Write"
    titles: frozenset[str]  # words for the game
    names: frozenset[str]  # words for a list of what it is made of
    units: frozenset[str]  # words that may follow each number
    headings: frozenset[str]  # names of its columns and fields
    descriptions: Sequence[Rule]  # in words that name no piece
    from_numbers: Callable[[Sequence[int]], AnyPosition]
    total_of: Callable[[Any], int]  # how much a position holds in all
    from_table: Callable[[Source, Table], AnyPosition | None]
    move_in: Callable[[Any, str], Move | None]  # the legal move that a sentence tells
    pieces: Pieces | None = None
