"""Finds the inputs on a problem page, each with its output. The other sections are harmless."""

import re
from bisect import bisect
from itertools import chain, islice, pairwise

from perfectplay.reading.bulk import find_all
from perfectplay.reading.choices import Found, check_count
from perfectplay.reading.pages.answers import ANSWER, LIST_TYPE, answer_in
from perfectplay.reading.source import LONGEST_TITLE, Source, Span, gaps_in, line_before, shortened
from perfectplay.reading.tokens.numerals import GROUPED

# A heading ends in a colon or stands alone on its line. In a page that lost its line breaks, a
# bullet after code ends a section too.
# The pattern takes one letter first, which `re` skips to quickly, and then looks back at it.
_HEADING = re.compile(
    r"""[IiOoEeCcAaS`](?=[NnUuXxOot]|[ ]-)(?:(?<![\w"'].)(?i:
        (?P<input>(?<=i)nput) | (?P<output>(?<=o)utput|(?<=a)nswer) | (?P<expected>(?<=e)xpected)
      | (?<=e)xplanation | (?P<example>(?<=e)xamples?) | (?<=c)onstraints
      | (?<=\ns)tdout(?=[ ]?\n(?:.{0,200}+\n){0,40}?output[ ]?\n)
    )(?:(?:[ ]\#?|(?<=put)(?=\d+[ ]?\n))(?P<number>\d{1,5}))?\*?
    (?:[ ]\(file[ ][\w.]{1,30}\) | (?:\s{0,3}Copy){1,2})?  # a judge's file name, or its buttons
    [ ]{0,9}(?:(?P<colon>:(?!=))|(?=\n|`\w))
      | (?<=[\]}]`)(?P<bullet>[ ]-[ ])(?=[A-Z][a-z]))""",
    re.VERBOSE,
)
_QUALIFIER = re.compile(r"(?i)(?:\b(?:sample|test|expected|correct|your|user)[ ])?\Z")
_EXPLAINS = re.compile(r"(?i)explanation (?:for|of) (?:the )?$")
_CLUES = ("put", "ex", "constraints", "answer", "stdout")
# A line of output without its label, and without a remark in brackets or the end of a record.
_LINE = re.compile(r"(?im)(?:case #?\d+: *)?(\S(?:(?! \(\D| *\n| ?\},? *$).){0,200}).*")
_ROW = re.compile(r"[^.]{0,30}\d[-\d, ]*[, ]-?\d+\]?;?")
_LONE_ROW = re.compile(
    rf"""^[ ]*+(?:\w+[ ]\d+:[ ]*+)?(?:\w+[ ]?=[ ]?)?(?!{GROUPED}[ ]*$)
        (\[?-?\d++(?:[, ]++-?\d++){{2,}}+\]?)(?:[ ]?(?:->|:)[ ]?\w+)?[ ]*+$""",
    re.VERBOSE | re.MULTILINE,
)
_CORRECTION = re.compile(
    rf"""(?:^[ ]*|\(|\b(?:the|i|it|but)[ ])(?:expected|correct|desired|should[ ]be|want)
        (?:[ ](?:result|value|output|answer))?(?:[ ]is)?:?[ ](?!yes|no)({ANSWER})[.) ]*+$""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_OWN = re.compile(r"(?i)\b(?:my|wrong) $")
_ROW_BELOW = re.compile(r"\S\s*\n.{0,30}(?:\[|\d[ ,]+-?\d|\b\d?[A-Z]+\b)")
_YAML_KEY = re.compile(r"(?: +[a-z]|\Ae)\Z")  # indented, or an "expected" that comes first
_SENTENCE = re.compile("[a-z] [a-z]+ [a-z]")
# A title that the end of a record follows belongs to that record.
_TITLE = re.compile(
    r"(?is)\b(example|sample|test|case)(?: input| case)?[ _#]{0,2}(\d{1,5})(?!\d|.*[})],)"
)
_TEST = re.compile(
    r"(?i)(?:assert|expect\w{0,9}\(|print\w{0,2}\().{0,80}?\w\(.{0,20}?[\[{]-?\d.{0,99}"
)
# The name of a test, or the title of a test, a record or a case. Each form has one group.
_NAME = re.compile(
    rf"""\b(?:def|fn|func|void)[ ]([Tt]est\w+)\(.* | (?:@Test|\[Test\])\s[\w\s]*?void[ ](\w+)\(.*
      | (?:\b(?:it|test|Run)\(|\b(?:name|title)["']?[ ]?[:=][ ]*+)["'`]((?:[^"'`\n]|\b'\b)++)["'`],
      | (?<![\w!])[({{]["']([^"'\n]++)["'],\s*+{LIST_TYPE}["']?\Z""",
    re.VERBOSE,
)
_CLOSED = re.compile(r"\([^()]*\)|\[[^][]*\]")


def input_sections(source: Source) -> list[tuple[Span, Span | None]]:
    """Each input, and its output if it has one. A text without headings is one input."""
    text, headings = source.text, _headings(source)
    first, *ends = [*map(_start_of, headings), len(text)]
    bodies = {each: (each.end(), end) for each, end in zip(headings, ends, strict=True)}
    headed = [each for each in headings if each["input"]]
    # A bare "Input" describes the format if it is in sentences, or beside "Input:" or "Input 1".
    marked = [bodies[each] for each in headed if each["colon"] or each["number"]]
    bare = [bodies[each] for each in headed]
    inputs = marked or [span for span in bare if not has_sentence(source, span)] or bare
    inputs = inputs or [(0, first), *(bodies[each] for each in headings if each["example"])]
    if len(inputs) < len(headings) or (headed and text[: min(first, 999)].split()[1:]):
        source.note("Took the input and skipped the rest of the example.")
        source.has_lookalikes = False  # so that no second note says the same
    check_count(source, len(inputs), inputs[-1])
    # What stands before the first heading is the problem's statement only if it has a sentence.
    start = 0 if has_sentence(source, (0, first)) else first
    _forgive(source, gaps_in((start, len(text)), inputs))
    above = [a for a, b in pairwise(headings) if b["input"] and a["number"] in (None, b["number"])]
    come_first = all(_gives_answer(each, bodies[each], is_first=True) for each in above)
    if come_first and len(above) == len(inputs) > 1 and headings[-1]["input"]:
        source.report(above[0].span(), "Took each {} to belong to the input below it.")
        return list(zip(inputs, map(bodies.get, above), strict=True))
    # Where both are numbered, an output belongs to its number, and otherwise to the input above.
    outputs: dict[Span, Span | None] = dict.fromkeys(inputs)
    owners: dict[str | None, Span] = {None: (0, first)}
    for heading, span in bodies.items():
        owner = owners.get(heading["number"] if len(owners) > 1 else None)
        if span in outputs:
            owners[None] = owners[heading["number"]] = span
        elif owner and _gives_answer(heading, span, is_first=not outputs.get(owner)):
            outputs[owner] = span
    return [(span, outputs[span]) for span in inputs]


def _gives_answer(heading: re.Match[str], span: Span, is_first: bool) -> bool:
    """A judge shows the output of the user's code first, and then the right one."""
    name = heading.string[_start_of(heading) : heading.end()].lower()
    if not (heading["output"] or heading["expected"]) or name.startswith(("your", "user")):
        return False
    line = _LINE.search(heading.string, *span)
    is_own = _OWN.search(line_before(heading.string, heading.start(), 9))
    is_right = name.startswith(("expected", "correct", "answer")) and not is_own
    return is_first or bool(is_right and line and answer_in(line[1]) is not None)


def _headings(source: Source) -> list[re.Match[str]]:
    text, headings = source.text, list[re.Match[str]]()
    for match in find_all(source, _HEADING, (0, len(text)), _CLUES):
        lead = text[max(0, match.start() - 40) : _start_of(match)].rpartition("\n")[2]
        is_inline = match["bullet"] or text.startswith("`", match.end())
        is_heading = match["colon"] or not lead.strip(" *#") or (is_inline and headings)
        if is_heading and not _EXPLAINS.search(lead):
            headings.append(match)
    # With no heading to begin the next position, an answer must not run on to the end.
    if not any(each["input"] or each["example"] for each in headings):
        answers = pairwise(each for each in headings if each["output"] or each["expected"])
        first = headings[0].start() if headings else 0
        is_in_braces = text.count("{", 0, first) > text.count("}", 0, first)
        is_key = _YAML_KEY.match(text, text.rfind("\n", 0, first) + 1, first + 1)
        is_field = bool(is_in_braces or is_key) and not source.is_for_notes
        source.has_fields |= is_field
        if is_field or any(_ROW_BELOW.search(text, a.end(), b.start()) for a, b in answers):
            return []
    return headings


def _start_of(heading: re.Match[str]) -> int:
    """Where a heading begins, with the first word of "Sample Input" or "Expected Output"."""
    start = heading.start()
    return (_QUALIFIER.search(heading.string, max(0, start - 10), start) or heading).start()


def _forgive(source: Source, spans: list[Span]) -> None:
    """Only tests and rows are reported in these stretches."""
    edges = list(chain(*spans))
    source.harmless += spans
    source.reports = {s: said for s, said in source.reports.items() if bisect(edges, s[0]) % 2 == 0}
    for span in spans:
        if test := next(find_all(source, _TEST, span, ("assert", "expect", "print")), None):
            source.report(test.span(), "Took only the examples, and skipped tests such as {}.")
    for start, end in spans[1:]:
        if row := _LONE_ROW.search(source.text, start, min(end, start + 2000)):
            source.report(row.span(1), "Took only the examples, and skipped {}.")


def take_answers(source: Source, output: Span, found: list[Found]) -> None:
    """An output has a line for each position. One that has not is reported."""
    lines = list(islice(_LINE.finditer(source.text, *output), len(found) + 2))
    lines = [line for line in lines if line[1].strip("-=_*")][: len(found) + 1]  # no ruled line
    answers = [answer_in(line[1]) for line in lines]
    if [*answers, None].index(None) == len(found):
        for each, answer in zip(found, answers, strict=False):
            each.expected = answer
        if lines[len(found) :] and _ROW.fullmatch(lines[-1][1]):
            source.report(lines[-1].span(1))
        right = _CORRECTION.search(source.text, output[0], min(output[1], output[0] + 200))
        if right and not found[1:] and answer_in(right[1]) not in (None, answers[0]):
            found[0].expected = answer_in(right[1])
            source.report(right.span(1), "Took {} as the expected answer.")
    elif lines:
        source.report(lines[0].span(1), "Skipped the answer {}.")


def has_sentence(source: Source, span: Span) -> bool:
    return _SENTENCE.search(source.text, span[0], min(span[1], span[0] + 999)) is not None


def title_in(source: Source, gap: Span) -> str:
    """The last title such as "Example 1" just before a position, or the name of its test."""
    if titles := _TITLE.findall(source.original, max(gap[0], gap[1] - 80), gap[1]):
        return " ".join(titles[-1]).capitalize()
    for name in reversed([*_NAME.finditer(source.original, max(gap[0], gap[1] - 160), gap[1])]):
        rest = _CLOSED.sub("", source.original[name.end() : gap[1]])
        is_comment = re.search("#|//", line_before(source.original, name.start()))
        if not is_comment and not re.search("[)}]", rest):  # or its test or record has ended
            return shortened("".join(name.groups("")), LONGEST_TITLE)
    return ""
