"""Walks records that are written as lines of settings, in YAML or in TOML."""

import re
from collections.abc import Iterator

from perfectplay.reading.bulk.blocks import match_at
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span
from perfectplay.reading.vocabulary import NUMBERED, PLAYERS

Field = tuple[str, str, Span]  # a name, its value, and the place of that
Records = Iterator[tuple[Span, list[Field]]]

_LIST = r"\[(?:[^][]|\[[^][]*+\])*+\]"
_SECOND_KEY = regex(r"""(?!["'\[{|>\n])(?s:.*): """)  # which YAML does not allow


def _yaml(source: Source, start: re.Match[str], end: int) -> Records:
    """A value takes in the lines below it that are indented further, or are items of a list.

    A dash begins each record of a list, and a line of three each of several documents.
    """
    form = str(start.lastgroup)
    indent, is_list = start[form], start.string.startswith("-", start.end())
    mark, deeper = ("[- ] ", f"{indent}  ") if is_list else ("", indent)
    mark = r"(?:--- *+\n\s*?^)?" if form == "documents" else mark
    key = rf"(?m)\s*?^{indent}(?P<mark>{mark})(?P<name>\w[\w -]*+): *+"
    # These are only looked at, so that they count as no symbols.
    lines = rf".*+(?:\s*?\n{deeper}(?!---)[- ].*+)*+"
    text, field = start.string, re.compile(rf"{key}(?=(?P<value>{lines}))")
    at, first, fields = start.start(form), start.end(), list[Field]()
    while found := match_at(source, field, (at, end), text):
        if "-" in found["mark"] and fields:
            yield (first, at), fields
            first, fields = found.start("mark" if is_list else "name"), []
        if _SECOND_KEY.match(found["value"].rstrip()):
            raise ValueError(found["value"])
        fields.append(_field(found))
        at = found.end("value")
    if is_list:
        _check_next_line(source, indent, at, fields)
    yield (first, at), fields


def _check_next_line(source: Source, indent: str, at: int, fields: list[Field]) -> None:
    """It may be a field that has lost its colon. An item of one line is more likely a remark."""
    text = source.uncommented
    mark, rest = rf"\s*\n{indent}(?:(- )|  )", rf"(?(1)\n{indent}  \w|(?![^\n]))"
    line = re.compile(rf"{mark}((\w++) [^:\n]*+){rest}").match(text, at)
    is_new = line and (line[1] or all(name != line[3] for name, _, _ in fields))
    if line and is_new and re.search(rf"(?m)^{indent}[- ] {line[3]}:", text):
        raise source.refusal(line.span(2), "The field {} has no colon. Add one after its name.")


def _below_headings(source: Source, span: Span, heading: str, field: str, after: str) -> Records:
    """Each record is a heading and its fields, and `after` shows that they were all of it."""
    text, (at, end) = source.uncommented, span
    headings, setting, ending = map(re.compile, (rf"(?m)\s*?^({heading})", field, after))
    while top := match_at(source, headings, (at, end), text):
        at, fields = top.end(), list[Field]()
        while found := match_at(source, setting, (at, end), text):
            fields.append(_field(found))
            at = max(found.end(), found.end("value"))
        if not ending.match(text, at, end):
            raise ValueError(top[1])
        yield (top.start(1), at), fields
    if re.compile(rf"(?m)^{heading}").search(text, at, end):  # past something else
        raise ValueError(heading)


def _toml(source: Source, start: re.Match[str], end: int) -> Records:
    """Under another name, such as [[player]], they may hold other things than positions."""
    name = start[0].strip("[]")
    if name.removesuffix("s") not in source.position_names | (NUMBERED - PLAYERS) | {"item"}:
        raise ValueError(name)
    field = rf"\s*\n[ \t]*+(?P<name>[\w-]++) *+= *+(?=(?P<value>{_LIST} *+(?![^\n])|.*+))"
    after = rf"\s*+(?:\Z|\[(?!\[?{name}\.))"
    return _below_headings(source, (start.start(), end), re.escape(start[0]), field, after)


def _flow(source: Source, start: re.Match[str], end: int) -> Records:
    """YAML's items in braces, whose words need no quotes."""
    value = rf"""{_LIST}|"[^"\n]*+"|'[^'\n]*+'|[^,{{}}\n]*+"""
    field = rf"[{{,]\s*+(?P<name>\w++): *+(?P<value>{value}) *+(?:\}}|(?=,))"
    return _below_headings(source, (start.start(), end), rf"{start[0]}(?=\{{)", field, r"(?<=\})")


def _field(found: re.Match[str]) -> Field:
    """The value is without its quotes, and without any mark that ends its line."""
    start, value = found.start("value"), found["value"].rstrip(" \n,;")
    value = value if value.endswith("..") else value.rstrip(" .")
    is_string = re.fullmatch(r"""(["']).*\1""", value) is not None
    place = start + len(value) - len(value.lstrip()) + is_string, start + len(value) - is_string
    return found["name"], "" if value == "null" else found.string[slice(*place)], place


# By the name of the group that finds where the records begin.
WALKS = {"yaml": _yaml, "documents": _yaml, "toml": _toml, "flow": _flow}
