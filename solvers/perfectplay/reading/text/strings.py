"""Finds the strings that only describe a program's lists: titles, messages and docstrings."""

import re
from collections.abc import Iterator

from perfectplay.reading import vocabulary
from perfectplay.reading.pages.answers import answer_in
from perfectplay.reading.source import Source, Span, blanked, line_before

_PART = re.compile(
    r"""(?<![\w"'])f?(?:"{3}(?s:.{0,999}?)"{3}|"(?:[^"\\\n]|\\.){0,999}+"|'[^'\n]{0,999}+')(?!\w)
      | [][(){}]""",
    re.VERBOSE,
)
_LIST = re.compile(r"""(?<!== )(?:(?<![\w\])])\[\s*+(?:-?\d|["'][A-Z]["'])|\{\s*+-?\d++(?!:))""")
_LEAD = re.compile(r"""(?P<mark>, ?|<< ?)?(?:["']?\b(?P<name>\w++)["']? ?(?::?=|:) ?)?\Z""")
_CLOSE = re.compile(r",|:(?= ?\{)|(?! ?:)")  # of any string but the key of a value
_TITLE_NAMES = vocabulary.words("name title id")
# Where a value stands: after a comparison or a list, or in a call.
_BEFORE_A_VALUE = re.compile(r"(?:==|[\]}],|(?P<call>\b(?!test|sub)[\w.]++)\() ?\Z", re.IGNORECASE)
_EXAMPLES = re.compile(r'(?is)""".*(?:>>>|input|[\[{]|\d[ ,]+\d)')


def descriptions_in(source: Source) -> Iterator[Span]:
    """Each with its name and its comma. A message that could be a position is reported."""
    text, strings = source.text, list(_strings(source.text))
    code = blanked(text, [string.span() for string, _ in strings if string[0][3:]])
    for string, is_item in strings if _LIST.search(code) else ():
        (start, end), before = string.span(), line_before(text, string.start(), 40)
        lead, close = _LEAD.search(before), _CLOSE.match(text, end)
        if not lead or not close:
            continue
        is_title = bool(vocabulary.words_of(lead["name"] or "") & _TITLE_NAMES)
        if not is_title and (is_item or not _has_words(source, string[0])):
            continue
        is_key = close[0] == ":"
        if is_key and " " not in string[0]:
            continue
        if not (is_title or is_key or before[-1:] + close[0] in ("(,", "{,")):
            if not _is_message(source, string[0], before, lead["name"] or ""):
                continue
            if _values_in(source, string[0], code[max(0, start - 200) : end + 200]) > 1:
                source.report((start + 1, end - 1))
        yield start - len(lead[0]) + len(close[0] and (lead["mark"] or "")), close.end()


def _strings(text: str) -> Iterator[tuple[re.Match[str], bool]]:
    """Each string, and whether it is an item: among others, in brackets that hold no brackets."""
    opened, last_opener = list[tuple[int, list[re.Match[str]]]](), 0
    for part in _PART.finditer(text):
        if part[0] in "([{":
            opened.append((last_opener := part.start(), []))
        elif part[0] in ")]}":
            start, strings = opened.pop() if opened else (0, [])
            for string in strings:
                is_argument = part[0] == ")" and string.span() == (start + 1, part.start())
                yield string, start == last_opener and not is_argument
        elif opened:
            opened[-1][1].append(part)
        else:
            yield part, False


def _has_words(source: Source, string: str) -> bool:
    """Other than numbers, pieces and the name of their game."""
    known = {*vocabulary.NUMBER_WORDS, *vocabulary.JOINERS, *source.named_game.titles}
    words = [word for word in re.findall(r"[^\W\d]+", string) if word.lower() not in known]
    return any(re.fullmatch("[a-z]", word) or not source.pieces.letters_of(word) for word in words)


def _is_message(source: Source, string: str, before: str, name: str) -> bool:
    """Several words, that stand where neither a position nor an answer would."""
    names = source.list_names | vocabulary.RESULT_NAMES | {"input", "want"}
    place = _BEFORE_A_VALUE.search(before)
    is_value = place and (not place["call"] or source.only_solves(place["call"]))
    if is_value or vocabulary.words_of(name) & names or _EXAMPLES.match(string):
        return False
    return answer_in(string) is None and re.search(r"\w\W+\w", string.lstrip("f")) is not None


def _values_in(source: Source, string: str, code: str) -> int:
    """How many pieces it names, and numbers that the code around it does not have."""
    numbers = set(re.findall(r"\d+", string)) - set(re.findall(r"\d+", code))
    words = re.findall(r"[^\W\d]+", string)
    return len(numbers) + sum(len(source.pieces.letters_of(word)) for word in words)
