"""Makes a text plain: one spelling of each character, and spaces for comments and markup.

Nothing here changes the length of the text, so every later span also fits the original.
"""

import re
import unicodedata
from collections.abc import Collection
from functools import cache
from itertools import islice

from perfectplay.errors import InputError, LimitError
from perfectplay.reading.source import BLOCK, Source
from perfectplay.stones.rules import MAX_PILES

# Room for a blank row after every pile.
MAX_LINES = 2 * MAX_PILES + 1000

_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0f\ufeff"
_HIDDEN_BREAK = re.compile(rf"[{_INVISIBLE}](?<=\d.)\d")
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
    "\n": "\v\f\x85\u2028\u2029",
    " ": f"\x1a{_INVISIBLE}",
    "Y": "🟡🟨☀",
    "W": "⚪⬜🌙",
    "G": "🟢🟩⭐",
    "B": "🔵🟦☄",
    "R": "🔴🟥",
    "O": "🟠🟧",
    "P": "🟣🟪",
    "K": "⚫⬛",
}
_FULL_WIDTH = range(0xFF01, 0xFF5F)

# It begins with a plain set of characters, which `re` skips to quickly.
_ASIDE = re.compile(
    r"""[#/`~<\x1b](?:
        (?<=\#)(?=\#|[ ](?![ ]*[|,;]|of\b)|[A-Z]?[a-z]|\n) (?P<comment>)
      | (?<=/)/ (?P<slashes>)
      | (?<=/)\* (?P<block>)
      | (?<=[`~])[`~]{2}(?:[A-Za-z][\w+#-]{0,20}(?=[ ]*\n))?
      | (?<=<)/?(?:b|i|p|br|em|pre|code|strong)[ ]?/?>
      | (?<=\x1b)\[[\d;]{0,20}m
    )""",
    re.VERBOSE,
)
_BULLET = re.compile(r"\n[ \t]{0,20}[*•+>](?=[ \t]{1,9}\S)")
# "5. 3." is two numbers, not an item.
_ITEM_NUMBER = re.compile(r"\n[ \t]{0,20}\d{1,7}[.)](?=[ \t]{1,9}+(?!-?\d{1,20}\.(?!\d))\S)")
_DASH_BULLET = re.compile(r"\n[ \t]{0,20}-(?=[ \t]{1,9}\S)")
_NUMBER_LINE = re.compile(r"\n[ \t]{0,20}-?\d{1,20}[ ,]{0,9}(?:\n|\Z)")
_LINK_END = re.compile(r"[\s)]")
_VISIBLE = re.compile(r"\S")


def clean(source: Source) -> None:
    _unify_characters(source)
    _blank_asides(source)
    _blank_bullets(source)


@cache
def _plain_characters() -> dict[int, str]:
    table = {code: unicodedata.normalize("NFKC", chr(code)) for code in _FULL_WIDTH}
    for char in map(chr, range(0x80, 0x3001)):
        if char.isspace():
            table[ord(char)] = " "
        elif char.isdecimal():
            table[ord(char)] = str(int(char))
    return table | {ord(char): plain for plain, chars in _LOOK_ALIKES.items() for char in chars}


def _unify_characters(source: Source) -> None:
    original, blocks, lines = source.original, [], 0
    for start in range(0, len(original), BLOCK):
        # One character more, to see a CR LF pair that the block's end would cut.
        block = original[start : start + BLOCK + 1].replace("\r\n", " \n")[:BLOCK]
        if not block.isascii() and (hidden := _HIDDEN_BREAK.search(block)):
            raise InputError(
                "An invisible character stands between two digits. Type them again.",
                (start + hidden.start() - 1, start + hidden.end()),
            )
        blocks.append(block.replace("\r", "\n").translate(_plain_characters()))
        lines += blocks[-1].count("\n")
        if lines > MAX_LINES:
            raise LimitError(
                f"The text has too many lines: the limit is {MAX_PILES:,} piles. Remove some."
            )
        source.pause()
    source.text = "".join(blocks)


def _blank_asides(source: Source) -> None:
    """Blank comments, links and markup. A text that is all comment loses only the marks."""
    text, done = source.text, 0
    marks, asides, comments = [], [], []
    for match in source.find_all(_ASIDE, (0, len(text)), clues="#/`~>\x1b"):
        start, end = match.span()
        source.count_symbol(start)
        if start < done or (match[0] == "#" and text[start - 1 : start].strip()):
            continue
        marks.append((start, end))
        if match.lastgroup == "block":
            end = _find(text, "*/", end) + 2
        elif match.lastgroup == "slashes" and text.endswith(("http:", "https:"), 0, start):
            link = source.find(_LINK_END, (end, len(text)))
            end = link.start() if link else len(text)
        elif match.lastgroup:
            end = _find(text, "\n", end)
            comments.append((start, end))
        done = min(end, len(text))
        asides.append((start, done))
    source.text = _blanked(text, asides)
    if asides and not source.find(_VISIBLE, (0, len(text))):
        source.text = _blanked(text, marks)
    elif comments:
        source.note(f"Skipped the comment {source.quote(comments[0])}.")


def _find(text: str, wanted: str, start: int) -> int:
    found = text.find(wanted, start)
    return found if found >= 0 else len(text)


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    parts, done = [], 0
    for start, end in spans:
        parts += [text[done:start], " " * (end - start)]
        done = end
    return "".join([*parts, text[done:]])


def _blank_bullets(source: Source) -> None:
    source.text = "\n" + source.text  # so that the first line begins like any other
    _blank_marks(source, _BULLET, "*•+>")
    if _blank_marks(source, _ITEM_NUMBER, [". ", ") ", ".\t", ")\t"]):
        source.note("Skipped the number that marks each item.")
    if _has_dash_bullets(source):
        _blank_marks(source, _DASH_BULLET, "-")
        source.note("Took the dashes as bullets, not as minus signs.")
    source.text = source.text[1:]


def _has_dash_bullets(source: Source) -> bool:
    """Before a lone number, or among lines of bare numbers, a dash may be a minus sign."""
    whole = (0, len(source.text))
    dashes = list(islice(source.find_all(_DASH_BULLET, whole, ["- ", "-\t"]), 2))
    if len(dashes) == 1:
        after = source.text[dashes[0].end() : dashes[0].end() + 10]
        return not after.lstrip()[0].isdigit()
    return bool(dashes) and not source.find(_NUMBER_LINE, whole)


def _blank_marks(source: Source, mark: re.Pattern[str], clues: Collection[str]) -> int:
    """Blank a mark at the start of each line, and tell how many there were."""
    text, blocks, start, total = source.text, [], 0, 0
    while start < len(text):
        end = text.find("\n", start + BLOCK, start + 2 * BLOCK)
        block = text[start : end if end >= 0 else start + 2 * BLOCK]
        if "\n" in block and any(clue in block for clue in clues):
            block, found = mark.subn(lambda match: "\n".ljust(len(match[0])), block)
            total += found
        blocks.append(block)
        start += len(block)
        source.pause()
    if total:
        source.text = "".join(blocks)
    if total > 1 and source.count_line is None:
        source.count_line = False  # an item of a list is never its count
    return total
