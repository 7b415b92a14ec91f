"""Reads positions from text as people write it. See docs/notation.md."""

from perfectplay.errors import SeveralPositionsError
from perfectplay.reading.limits import MAX_POSITIONS
from perfectplay.reading.prose.judges import looks_like_judge_file
from perfectplay.reading.reader import Reading, Report, read, read_all
from perfectplay.reading.text.encoding import MAX_TEXT_BYTES, decode, read_limited

__all__ = [
    "MAX_POSITIONS",
    "MAX_TEXT_BYTES",
    "Reading",
    "Report",
    "SeveralPositionsError",
    "decode",
    "looks_like_judge_file",
    "read",
    "read_all",
    "read_limited",
]
