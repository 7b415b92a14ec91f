"""Reads a position of either game from text as people write it. See docs/notation.md."""

from perfectplay.reading.encoding import MAX_TEXT_BYTES, decode, read_limited
from perfectplay.reading.reader import Reading, read

__all__ = ["MAX_TEXT_BYTES", "Reading", "decode", "read", "read_limited"]
