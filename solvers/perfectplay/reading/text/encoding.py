"""From a file's bytes to its text."""

from contextlib import suppress
from typing import BinaryIO

from perfectplay.errors import InputError, LimitError

MAX_TEXT_BYTES = 32 * 2**20
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")
# What a text says must not sway chardet, as "charset=" in a note or a terminal's colors would.
_ASCII = b"\x1a\x1b" + bytes(range(0x20, 0x80))
_WITHOUT_WORDS = bytes.maketrans(_ASCII, b" " * len(_ASCII))


def read_limited(stream: BinaryIO) -> bytes:
    """All of a stream, or `LimitError` as soon as it passes `MAX_TEXT_BYTES`."""
    data = bytearray()
    while block := stream.read(min(2**20, MAX_TEXT_BYTES + 1 - len(data))):
        data += block
        check_size(len(data))
    return bytes(data)


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, Windows-1252, or UTF-16 or UTF-32 with a byte-order mark."""
    import chardet  # here, because it is slow to import and most texts are typed or pasted

    check_size(len(data))
    sample = data.translate(_WITHOUT_WORDS)
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=MAX_TEXT_BYTES)
    with suppress(UnicodeDecodeError):
        if found["encoding"]:
            return data.decode(found["encoding"])
    raise InputError("This is not a text file, or it is damaged. Save it as text or CSV in UTF-8.")


def check_size(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        limit = f"{MAX_TEXT_BYTES // 2**20} MB"
        raise LimitError(f"The text is past the limit of {limit}. Give only the position.")
