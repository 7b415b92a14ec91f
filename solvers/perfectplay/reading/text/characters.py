"""Gives each character one spelling. The text keeps its length."""

import re
import unicodedata
from functools import cache

from perfectplay.reading.bulk import BLOCK
from perfectplay.reading.source import Source
from perfectplay.reading.text.encoding import check_size

_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0f\ufeff"
_HIDDEN_BREAK = re.compile(rf"[{_INVISIBLE}](?<=\d.)\d")
# A narrow space is made to group digits.
_DIGIT_GROUP = re.compile(r"\u202f(?<=\d.)(?=\d{3}\b)")
_LOOK_ALIKES = {
    "-": "−–—‐‑‒﹣",
    '"': "“”„‟«»″",
    "'": "‘’‚‛′´",
    ",": "、،",
    ".": "。",
    "[": "【⟦⟨",
    "]": "】⟧⟩",
    "×": "✕✖⨯",
    "•": "◦▪‣●·",
    "|": "│┃",
    "\n": "\r\v\f\x85\u2028\u2029",
    " ": f"\x1a{_INVISIBLE}",
}


def unify_characters(source: Source) -> None:
    original, blocks, lines, size = source.original, [], 0, 0
    check_size(len(original))
    table = _plain_characters(*(_LOOK_ALIKES | dict(source.pieces.symbols)).items())
    for start in range(0, len(original), BLOCK):
        # A few characters more, to see what the block's end would cut.
        block = original[start : start + BLOCK + 4].replace("\r\n", " \n")
        size += len(block[:BLOCK].encode(errors="replace"))
        if not block.isascii():
            if hidden := _HIDDEN_BREAK.search(block):
                span = start + hidden.start() - 1, start + hidden.end()
                message = "An invisible character stands between two digits. Type them again."
                raise source.refusal(span, message)
            block = _DIGIT_GROUP.sub("_", block)
        blocks.append(block[:BLOCK].translate(table))
        lines += blocks[-1].count("\n")
        if lines > 2 * source.plain_game.limit + 1000:  # room for a blank row after every value
            raise source.too_many(None)
        source.pause()
    check_size(size)
    source.text = "".join(blocks)


@cache
def _plain_characters(*look_alikes: tuple[str, str]) -> dict[int, str]:
    full_width = range(0xFF01, 0xFF5F)
    table = {code: unicodedata.normalize("NFKC", chr(code)) for code in full_width}
    for char in map(chr, range(0x80, 0x3001)):
        if char.isspace() or char.isdecimal():
            table[ord(char)] = " " if char.isspace() else str(int(char))
    return table | {ord(char): plain for plain, chars in look_alikes for char in chars}
