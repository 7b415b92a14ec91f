"""Reads back a line that was copied as text: its position, its answer and its moves."""

import re
from collections.abc import Iterator
from dataclasses import replace

from perfectplay.game import AnyPosition, Move
from perfectplay.reading.building import Building
from perfectplay.reading.bulk import find_all
from perfectplay.reading.choices import Candidate
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.source import Source

_RESULT = re.compile(r" with perfect play\. Answer: (true|false)\.")
_ODDITY = re.compile(r"(?:[\s>]*Outside the classic question: .*)?")
_LINE = re.compile(r"[\s>]*+((?:([\d,]+)\. )?.*)")


def read_transcripts(source: Source) -> Iterator[Candidate]:
    text, games = source.text, source.games
    heading = re.compile(rf"[ >`]*({'|'.join(map(re.escape, games))}): ")
    for result in find_all(source, _RESULT, (0, len(text)), ["perfect play"]):
        end = max(0, text.rfind("\n", 0, result.start()))
        if title := heading.match(text, text.rfind("\n", 0, end) + 1, end):
            game, span = games[title[1]], (title.end(), end)
            found, *others = read_prose(source, span)
            if others or found.build().game != game.game:
                raise source.refusal(span, "{} is not one position of the chosen game.")
            start = (_ODDITY.match(text, result.end()) or result).end()
            moves, done = _read_moves(source, game, found.build(), start)
            source.harmless += [title.span(), (end, done)]
            yield replace(found, expected=result[1] == "true", moves=tuple(moves))


def _read_moves(
    source: Source, game: Building, at: AnyPosition, done: int
) -> tuple[list[Move], int]:
    """The numbered moves, and where they end, with the closing line of a finished game."""
    moves: list[Move] = []
    while (line := _LINE.match(source.text, done)) and line[2] == f"{len(moves) + 1:,}":
        if (move := game.move_in(at, line[1])) is None:
            if not at.moves():
                break
            raise source.refusal(line.span(1), "{} cannot be played. Correct it or remove it.")
        moves.append(move)
        at, done = at.play(move), line.end()
        if len(moves) % 1000 == 0:
            source.pause(done)
    is_closing = line and not at.moves() and not line[2]
    return moves, line.end() if line and is_closing else done
