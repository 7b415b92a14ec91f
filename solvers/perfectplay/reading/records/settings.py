"""Walks records that are written as lines of settings, in YAML or in TOML."""

import re
from collections.abc import Iterator

from perfectplay.reading.bulk import match_at
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Source, Span

Field = tuple[str, str, Span]  # a name, its value, and the place of that
Records = Iterator[tuple[Span, list[Field]]]

KEY = r"(?:[a-z_]\w*+|[A-Z])"  # unlike the headings of a page
_LIST = r"\[(?:[^][]|\[[^][]*+\])*+\]"
_SECOND_KEY = regex(r"""(?!["'\[{]).*: """)  # which YAML does not allow


def _block(indent: str) -> str:
    """A value takes in the lines below it that are indented further, or are items of a list."""
    return rf"(?=(?P<value>.*+(?:\s*?\n{indent}(?!---)[- ].*+)*+))"  # so they count as no symbols


def _yaml(source: Source, start: re.Match[str], end: int) -> Records:
    """The items of a list, or one record."""
    indent, is_list = start["yaml"], start.string.startswith("-", start.end())
    mark, deeper = ("[- ] ", f"{indent}  ") if is_list else ("", indent)
    key = rf"(?m)\s*?^{indent}(?P<mark>{mark})(?P<name>\w[\w -]*+): *+"
    text, field = start.string, re.compile(key + _block(deeper))
    at, first, fields = start.start("yaml"), start.end(), list[Field]()
    while found := match_at(source, field, (at, end), text):
        if "-" in found["mark"] and fields:
            yield (first, at), fields
            first, fields = found.start("mark"), []
        if _SECOND_KEY.match(found["value"].rstrip()):
            raise ValueError(found["value"])
        fields.append(_field(found))
        at = found.end("value")
    if is_list:
        _check_next_line(source, indent, at)
    yield (first, at), fields


def _check_next_line(source: Source, indent: str, at: int) -> None:
    """It may be a field that has lost its colon. An item of one line is more likely a remark."""
    text = source.uncommented
    mark, rest = rf"\s*\n{indent}(?:(- )|  )", rf"(?:\n(?(1){indent}  \w)|\Z)"
    line = re.compile(rf"{mark}((\w++) [^:\n]*+){rest}").match(text, at)
    if line and re.search(rf"(?m)^{indent}[- ] {line[3]}:", text):
        raise source.refusal(line.span(2), "The field {} has no colon. Add one after its name.")


def _below_headings(source: Source, span: Span, heading: str, field: str) -> Records:
    """Each record is a heading and the fields that follow it."""
    text, (at, end) = source.uncommented, span
    headings, setting = re.compile(rf"(?m)\s*?^({heading})"), re.compile(field)
    while top := match_at(source, headings, (at, end), text):
        at, fields = top.end(), list[Field]()
        while found := match_at(source, setting, (at, end), text):
            fields.append(_field(found))
            at = max(found.end(), found.end("value"))
        yield (top.start(1), at), fields


def _toml(source: Source, start: re.Match[str], end: int) -> Records:
    field = rf"\s*\n *+(?P<name>\w++) *+= *+(?=(?P<value>{_LIST} *+(?![^\n])|.*+))"
    return _below_headings(source, (start.start(), end), re.escape(start[0]), field)


def _flow(source: Source, start: re.Match[str], end: int) -> Records:
    """YAML's items in braces, whose words need no quotes."""
    value = rf"""{_LIST}|"[^"\n]*+"|'[^'\n]*+'|[^,{{}}\n]*+"""
    field = rf"[{{,] *+(?P<name>\w++): *+(?P<value>{value}) *+(?:\}}|(?=,))"
    return _below_headings(source, (start.start(), end), rf"{start[0]}(?=\{{)", field)


def _documents(source: Source, start: re.Match[str], end: int) -> Records:
    field = rf"(?m)\s*?^(?P<name>{KEY}): *+{_block('')}"
    heading = rf"(?:--- *+\n)?(?={KEY}:)"  # the first needs no dashes
    return _below_headings(source, (start.start("documents"), end), heading, field)


def _field(found: re.Match[str]) -> Field:
    """The value is without its quotes, and without any mark that ends its line."""
    start, value = found.start("value"), found["value"].rstrip(" \n,;")
    value = value if value.endswith("..") else value.rstrip(" .")
    is_string = re.fullmatch(r"""(["']).*\1""", value) is not None
    place = start + len(value) - len(value.lstrip()) + is_string, start + len(value) - is_string
    return found["name"], "" if value == "null" else found.string[slice(*place)], place


# By the name of the group that finds where the records begin.
WALKS = {"yaml": _yaml, "toml": _toml, "flow": _flow, "documents": _documents}
