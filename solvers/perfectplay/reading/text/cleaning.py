"""Makes a text plain: one spelling of each character, and spaces for comments and markup.

Nothing here changes the length of the text, so every later span also fits the original.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import cache

from perfectplay.reading.bulk import BLOCK, blocks, find_all
from perfectplay.reading.source import Source, Span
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
# It begins with a plain set of characters, which `re` skips to quickly.
_ASIDE = re.compile(
    r"""[#/`~<\x1b\\*\[](?:
        (?<=\#)(?<!\S\#)(?!\#*+[ ]*(?:[|,;\t]|of\b)|\#++[ ]*(?:\n|\Z)|\w{1,20}[,;\t]-?\d)
            (?=\#|[ ]|[A-Z]?[a-z]|\n) (?P<comment>)
      | (?<=/)(?:(?<=http:/)|(?<=https:/))/[^\s)]{0,240}
      | (?<=/)(?!(?<=\d/)/\d)/ (?P<slashes>)
      | (?<=\[)\w[a-z][^][\n]{0,80}\]\(https?://[^\s)]{0,160}\)
      | (?<=/)\* (?P<block>)
      | (?<=[`~])[`~]{2}(?:[A-Za-z][\w+#-]{0,20}(?=[ ]*\n))?
      | (?<=<)/?(?:b|i|p|br|em|pre|code|strong)[ ]?/?>
      | (?<=\x1b)\[[\d;]{0,20}m
      | (?<=\\)(?:q?quad|left|right)\b
      | (?<=\*)(?:(?<![\w\])]\*)\*(?=\S)|(?<=\S\*)\*(?!\d)
            | (?<=\|[ ]\*)(?=\w)|(?<=\w\*)(?=[ ]\|))
    )""",
    re.VERBOSE,
)
# "5. 3." is two numbers, not an item.
_ITEM_NUMBER = re.compile(r"\n[ \t]{0,20}\d{1,7}[.)](?=[ \t]{1,9}+(?!-?\d{1,20}\.(?!\d))\S)")
_DASH_BULLET = re.compile(r"\n[ \t]{0,20}-(?=[ \t]{1,9}(\S))")
_NUMBER_LINE = re.compile(r"\n[ \t]{0,20}-?\d{1,20}[ ,]{0,9}(?:\n|\Z)")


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
        for char in table.keys() & ("\r\v\f\x1a" if block.isascii() else set(block)):
            block = block.replace(char, table[char])
        blocks.append(block[:BLOCK])
        lines += blocks[-1].count("\n")
        if lines > 2 * source.plain_game.limit + 1000:  # room for a blank row after every value
            raise source.too_many(None)
        source.pause()
    check_size(size)
    source.text = "".join(blocks)


@cache
def _plain_characters(*look_alikes: tuple[str, str]) -> dict[str, str]:
    table = {chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)}
    for char in map(chr, range(0x80, 0x3001)):
        if char.isspace() or char.isdecimal():
            table[char] = " " if char.isspace() else str(int(char))
    return table | {char: plain for plain, chars in look_alikes for char in chars}


def blank_markup(source: Source) -> None:
    _blank_asides(source)
    source.text = "\n" + source.text  # so that the first line begins like any other
    for bullet in filter(source.text.__contains__, "*•+>"):
        _blank_marks(source, re.compile(rf"\n[ \t]{{0,20}}[{bullet}](?=[ \t]{{1,9}}\S)"), bullet)
    if _blank_marks(source, _ITEM_NUMBER, [". ", ") ", ".\t", ")\t"]):
        source.note("Skipped the number that marks each item.")
    if _has_dash_bullets(source):
        _blank_marks(source, _DASH_BULLET, "-")
        source.note("Took the dashes as bullets, not as minus signs.")
    source.text = source.text[1:]


def blanked(text: str, spans: Iterable[Span]) -> str:
    parts, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            parts += [text[done:start], " " * (end - max(start, done))]
            done = end
    return "".join([*parts, text[done:]])


def _blank_asides(source: Source) -> None:
    """Blank comments, links and markup. A text that is all comment loses only the marks."""
    text, done = source.text, 0
    marks, asides, comments = [], [], []
    for match in find_all(source, _ASIDE, (0, len(text)), clues="#/`~>\x1b\\*"):
        start, end = match.span()
        if start < done:
            continue
        marks.append((start, end + text.startswith("#", end)))
        if match.lastgroup == "block":
            end = text.find("*/", end) + 2 if text.find("*/", end) >= 0 else len(text)
            source.comments.append((start, end))
        elif match.lastgroup in ("comment", "slashes"):
            end = text.find("\n", end) % (len(text) + 1)
            # A Markdown page that lost its line breaks has its examples in a heading.
            if text.startswith("##", start) and "Input:" in text[start : min(end, start + 9999)]:
                end = marks[-1][1]
            else:
                comments.append((start, end))
        asides.append((start, done := end))
    source.text = blanked(text, asides)
    if asides and source.text.isspace():
        source.text = blanked(text, marks)
        source.comments = []
    elif comments:
        source.note(f"Skipped the comment {source.quote(comments[0])}.")
        source.comments += comments


def _has_dash_bullets(source: Source) -> bool:
    """Before a lone number, or among lines of bare numbers, a dash may be a minus sign."""
    if "- " not in source.text and "-\t" not in source.text:
        return False
    items, has_numbers = [], False
    for _, block in blocks(source, (0, len(source.text))):
        items += _DASH_BULLET.findall(block)[:2]
        has_numbers = has_numbers or _NUMBER_LINE.search(block) is not None
    return not items[0].isdigit() if len(items) == 1 else bool(items) and not has_numbers


def _blank_marks(source: Source, mark: re.Pattern[str], clues: Collection[str]) -> int:
    """Blank a mark at the start of each line, and tell how many there were."""
    parts, total, end = [], 0, 0
    for start, block in blocks(source, (0, len(source.text))):
        if "\n" in block and any(clue in block for clue in clues) and (first := mark.search(block)):
            block, found = mark.subn(lambda match: "\n".ljust(len(match[0])), block)
            total, end = total + found, start + first.end() - 1
        if total > source.plain_game.limit + 1000:
            raise source.too_many(None)
        parts.append(block)
    if total:
        source.text = "".join(parts)
    if total == 1 and clues in ("*", "+", "-"):
        source.report((end - 1, end), "Took {} as a bullet.")
    if total > 1 and source.count_line is None:
        source.count_line = False  # an item of a list is never its count
    return total
