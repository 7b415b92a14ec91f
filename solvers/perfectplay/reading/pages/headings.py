"""Finds the headings of a problem page, such as "Example 1:" and "Sample Input"."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from perfectplay.reading.bulk import find_all
from perfectplay.reading.source import Source, Span, line_before

# As the judges write them in English, Chinese and Japanese.
_NAMES = {
    "input": "input 输入样例 样例输入 输入 入力例 入力",
    "output": "output answer 输出样例 样例输出 输出 出力例 出力",
    "expected": "expected 预期结果",
    "example": "examples example 示例 样例",
    "other": "explanation constraints 解释 提示",
}
_CLUES = ("put", "ex", "constraints", "answer", "stdout", *"入出例预解提")
_PLAIN_QUALIFIERS = "sample|test|expected|your"
_QUALIFIERS = f"{_PLAIN_QUALIFIERS}|correct|user|example|standard|jury's|participant's"
# A judge's file name or its buttons may follow a name and its number.
_TAIL = (
    r"(?:[ ]\((?:file[ ][\w.]{1,30}|std\w+)\)|[ ]for[ ]sample[ ]input|(?:\s{0,9}copy|复制){1,2})?"
)
# Two headings may stand side by side, above a count and its row.
_BESIDE = r"[ \t]++(?:\w+[ ])?output.{0,9}\n\s*+(?:1|(?:\d++\s++)?\d++(?=\s++-?\d++[ ]-?\d))[ ]?\n"
# LeetCode's "Stdout", and in a page that lost its line breaks, a bullet after code.
_ASIDES = r"""(?<=\ns)tdout(?=[ ]?\n(?:.{0,200}+\n){0,40}?output[ ]?\n)
    | (?<=[\]}]`)(?P<bullet>[ ]-[ ])(?=(?-i:[A-Z][a-z])) |"""
_EXPLAINS = re.compile(r"(?i)explanation (?:for|of) (?:the )?$")
_ROW_BELOW = re.compile(r"\S\s*\n.{0,30}(?:\[|\d[ ,]+-?\d|\b\d?[A-Z]+\b)")
_YAML_KEY = re.compile(r"(?: +[a-z]|\Ae)\Z")  # indented, or an "expected" that comes first


class Heading(NamedTuple):
    """It ends in a colon or stands alone on its line. `role` is a key of `_NAMES`."""

    role: str
    number: str | None
    has_colon: bool
    start: int
    end: int

    @property
    def is_answer(self) -> bool:
        return self.role in ("output", "expected")


@cache
def _pattern(is_plain: bool) -> re.Pattern[str]:
    """It takes one letter first, which `re` skips to quickly, and then looks back at it."""
    roles = {
        role: [name for name in names.split() if name.isascii() or not is_plain]
        for role, names in _NAMES.items()
    }
    firsts = "".join({name[0] + name[0].upper() for names in roles.values() for name in names})
    forms = "|".join(
        f"(?P<{role}>{'|'.join(f'(?<={name[0]}){name[1:]}' for name in names)})"
        for role, names in roles.items()
    )
    asides, tail, ends = ("", "", "") if is_plain else (_ASIDES, _TAIL, rf"|\Z|`\w|{_BESIDE}")
    return re.compile(
        rf"""[Ss`{firsts}](?i:{asides} (?<![\w"'].)(?:{forms})
            (?:(?:[ ]\#?|(?<=put|..例)(?=\d+[ ]?[\n:]))(?P<number>\d{{1,5}}))?\*?{tail}
            [ ]{{0,9}}(?:(?P<colon>:(?!=))|(?=\n{ends})))""",
        re.VERBOSE,
    )


def headings_in(source: Source) -> list[Heading]:
    text, headings = source.text, list[Heading]()
    for match in find_all(source, _pattern(source.is_for_notes), (0, len(text)), _CLUES):
        heading, edge = _heading(source, match), headings[-1].end if headings else 0
        lead = line_before(text, heading.start, min(40, heading.start - edge))
        is_inline = match[0].endswith("- ") or text.startswith("`", heading.end)
        is_set_apart = heading.has_colon or not lead.strip(" \t*#") or (is_inline and headings)
        if is_set_apart and heading.start >= edge and not _EXPLAINS.search(lead):
            headings.append(heading)
    return [] if _are_fields(source, headings) else headings


def markdown_headings(source: Source, comments: list[Span]) -> list[Span]:
    """Those of the comments that read "## Input" and "## Output", if both are there."""
    text, roles = source.text + "\n", dict[Span, str]()
    for start, end in comments if not source.is_for_notes else ():
        match = text.startswith("##", start) and _pattern(False).search(text, start, end + 1)
        if match:
            heading = _heading(source, match)
            if not (text[start : heading.start] + text[heading.end : end]).strip("#* "):
                roles[start, end] = heading.role
    return list(roles) if {"input", "output"} <= set(roles.values()) else []


def _heading(source: Source, match: re.Match[str]) -> Heading:
    words = _PLAIN_QUALIFIERS if source.is_for_notes else _QUALIFIERS
    qualifier, start = re.compile(rf"(?i)\b(?:{words}) \Z"), match.start()
    lead = qualifier.search(match.string, max(0, start - 14), start) or match
    role = next(filter(match.group, _NAMES), "other")
    return Heading(role, match["number"], bool(match["colon"]), lead.start(), match.end())


def _are_fields(source: Source, headings: list[Heading]) -> bool:
    """With no heading to begin the next position, an answer must not run on to the end."""
    if not headings or any(each.role in ("input", "example") for each in headings):
        return False
    text, first = source.text, headings[0].start
    is_in_braces = text.count("{", 0, first) > text.count("}", 0, first)
    is_key = _YAML_KEY.match(text, text.rfind("\n", 0, first) + 1, first + 1)
    answers = pairwise(each for each in headings if each.is_answer)
    has_rows = any(_ROW_BELOW.search(text, a.end, b.start) for a, b in answers)
    return has_rows or (bool(is_in_braces or is_key) and not source.is_for_notes)
