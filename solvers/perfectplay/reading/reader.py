"""Reads a position from text."""

import re
from dataclasses import dataclass

from perfectplay.babylon.rules import Babylon, check_size
from perfectplay.errors import InputError
from perfectplay.game import Progress, no_progress
from perfectplay.reading.encoding import check_length
from perfectplay.stones.rules import Stones


@dataclass(frozen=True)
class Reading:
    position: Babylon | Stones
    notes: tuple[str, ...] = ()


def read(
    text: str,
    *,
    game: str | None = None,
    count_line: bool | None = None,
    progress: Progress = no_progress,
) -> Reading:
    check_length(text)
    progress(0, len(text))
    if pairs := re.findall(r"[(\[](\d{1,9}), *['\"]?([YWGBROPK])", text):
        return Reading(Babylon.of((int(height), color) for height, color in pairs))
    if runs := re.findall(r"(\d{0,9})([YWGBROPK])(?![a-z])", text):
        tiles = sum(int(count or 1) for count, _ in runs)
        check_size(tiles, tiles)
        return Reading(Babylon.of((1, color) for n, color in runs for _ in range(int(n or 1))))
    numbers = [int(number) for number in re.findall(r"-?\d{1,19}", text)][bool(count_line) :]
    if not numbers:
        raise InputError("There is nothing to solve. Enter some piles or tiles.", (0, len(text)))
    return Reading(Babylon.of_counts(numbers) if game == Babylon.game else Stones.of(numbers))
