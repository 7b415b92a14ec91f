"""Reads back a line that was copied as text: its position, its answer and its moves."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from perfectplay.game import AnyPosition, Move
from perfectplay.reading.building import Building
from perfectplay.reading.bulk import blocks, find_all
from perfectplay.reading.source import Source, Span

_RESULT = re.compile(r" with perfect play\. Answer: (true|false)\. *$", re.MULTILINE)
_LINE = re.compile(r"\S.*")


class Transcript(NamedTuple):
    """Where the parts of one copied line stand."""

    building: Building
    position: Span
    expected: bool
    rest: int  # the offset after its result


def find_transcripts(source: Source, games: Mapping[str, Building]) -> Iterator[Transcript]:
    """`games` has each game by its title."""
    text = source.text
    heading = re.compile(rf"[ >`]*({'|'.join(map(re.escape, games))}): ")
    for result in find_all(source, _RESULT, (0, len(text)), ["perfect play"]):
        end = max(0, text.rfind("\n", 0, result.start()))
        if first := heading.match(text, text.rfind("\n", 0, end) + 1, end):
            source.harmless += [first.span(), (end, result.end())]
            yield Transcript(games[first[1]], (first.end(), end), result[1] == "true", result.end())


def read_moves(
    source: Source, building: Building, position: AnyPosition, span: Span
) -> tuple[Move, ...]:
    """The numbered moves. Whatever follows them and the closing line is left to be reported."""
    moves, done = list[Move](), span[0]
    for start, block in blocks(source, span):
        for match in _LINE.finditer(block):
            line, place = match[0].lstrip("> "), (start + match.start(), start + match.end())
            if moves or not line.startswith("Outside the classic question: "):
                is_over = not position.moves()
                is_next = line.startswith(f"{len(moves) + 1:,}. ")
                if not is_next:
                    is_closing = is_over and not re.match(r"[\d,]+\. .*(?:takes|puts) ", line)
                    source.harmless.append((span[0], place[1] if is_closing else done))
                    return tuple(moves)
                if (move := building.move_in(position, line)) is not None:
                    moves.append(move)
                    position = position.play(move)
                elif not is_over or re.search(" (?:takes|puts) ", line):
                    raise source.refusal(place, "{} cannot be played. Correct it or remove it.")
            done = place[1]
    source.harmless.append((span[0], done))
    return tuple(moves)
