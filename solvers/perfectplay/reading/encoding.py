"""From a file's bytes to its text."""

import codecs
import re
from typing import BinaryIO

from perfectplay.errors import InputError, LimitError

MAX_TEXT_BYTES = 32 * 2**20
_BLOCK = 2**20
_SAMPLE = 4096
# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Control characters, but for white space, the DOS end-of-file mark and a terminal's escape.
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_limited(stream: BinaryIO) -> bytes:
    """All of a stream, or `LimitError` as soon as it passes `MAX_TEXT_BYTES`."""
    blocks: list[bytes] = []
    size = 0
    while block := stream.read(min(_BLOCK, MAX_TEXT_BYTES + 1 - size)):
        size += len(block)
        _check_bytes(size)
        blocks.append(block)
    return b"".join(blocks)


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark."""
    _check_bytes(len(data))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _BINARY.search(text, 0, _SAMPLE):
            return text
    raise InputError("This is not a text file, or it is damaged. Save it as plain text or CSV.")


def check_length(text: str) -> None:
    """Refuse a text that takes more than `MAX_TEXT_BYTES` in UTF-8."""
    _check_bytes(len(text))
    if not text.isascii():
        blocks = (text[start : start + _BLOCK] for start in range(0, len(text), _BLOCK))
        _check_bytes(sum(len(block.encode(errors="replace")) for block in blocks))


def _check_bytes(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise LimitError(
            f"The text is past the limit of {MAX_TEXT_BYTES // 2**20} MB. Give only the position."
        )


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # UTF-16 gives every digit and Latin letter a zero byte, always on the same side.
    even, odd = data[0:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if even != odd:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "cp1252"]
