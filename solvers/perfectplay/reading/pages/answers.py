"""Finds the answer that a text gives for a position: a verdict, a number or two scores."""

import re

from perfectplay.reading.choices import Answer
from perfectplay.reading.source import Source, Span
from perfectplay.reading.tokens.token import Kind, Token, shape

_WINS, _LOSES = "true|yes|first|alice|win", "false|no|second|bob|lose|loss"
_VERDICT = rf"(?:{_WINS}|{_LOSES})(?:[ ]player)?(?:[ ]wins)?\b"
_NUMBER = r"-?\d{1,30}+(?!\.\d)L?"
_SCORES = rf"[\[(]{_NUMBER},[ ]?{_NUMBER}[\])]"
_ANSWER = rf"(?:{_VERDICT}|{_NUMBER}|{_SCORES})"
_FILL = r"""[ \t"'`]{0,40}+"""
_END = rf"(?={_FILL}[.;,|]?{_FILL}(?:[\n)\]}}]|\Z))"
_AFTER = re.compile(
    rf"""[\s"'`,;|]{{0,80}}+
        (?P<labelled>(?:expected|output|answer|want|first_player_wins){_FILL}[:=]?{_FILL}
            (?P<a>{_ANSWER})(?![ ,]*-?\d))
      | {_FILL}(?:(?:===?|->|=>|→|is\b){_FILL}
            (?P<linked>(?P<b>{_ANSWER})(?![ ]*[-+*/\w]|,[ ]?-?\d))
          | \.(?P<matched>(?:tobe|to(?:strict)?equal|isequalto|shouldbe)\((?P<c>{_ANSWER})\))
          | [,;|:]?{_FILL}(?:(?P<verdict>(?P<d>{_VERDICT}))
              | (?P<loose>(?P<e>{_NUMBER})(?:[ \t,;|]{{1,9}}{_VERDICT})?)){_END})""",
    re.VERBOSE | re.IGNORECASE,
)
_ASSERTED = re.compile(
    rf"(?i)(?:assert|expect)_?(?:eq\w*!?\(({_ANSWER}),|(?:(false)|true)?!?[ (]+(not |!)?)"
)


def answer_in(text: str) -> Answer | None:
    """The answer that a short text is, if it is nothing else."""
    text = text.strip(" \t\n\"'`.").lower()
    if not re.fullmatch(rf"(?i){_ANSWER}|{_NUMBER},? {_NUMBER}", text):
        return None
    numbers = [int(number) for number in re.findall(r"-?\d+", text)]
    if not numbers:
        return re.match(_WINS, text) is not None
    return (numbers[0], numbers[1]) if numbers[1:] else numbers[0]


def answer_after(source: Source, tokens: list[Token], end: int) -> list[Token]:
    """The answer that follows the last token, if any. Its `size` is 0 if it is a bare number."""
    value = tokens[-1]
    if not (match := _AFTER.match(source.text, value.end, end)):
        return []
    form, text = str(match.lastgroup), next(filter(None, match.group(*"abcde")))
    if form == "loose":
        # After one number in brackets, a space does not set an answer apart: "(1) 5".
        tail = source.text[max(value.start, value.end - 40) : match.start(form)]
        fits = value.kind is Kind.GROUP and re.search(
            r"(?:\d[ ,]+-?\d+[\])}]|\d[\])}]+[,\t])", tail
        )
    elif form == "linked" and not text.isalpha():
        fits = value.kind is Kind.GROUP or re.search("[nr],?n$", shape(tokens[-3:]))
    else:
        fits = True
    return [Token(Kind.ANSWER, *match.span(form), text, int(form != "loose"))] if fits else []


def asserted_answer(source: Source, span: Span) -> Answer | None:
    """What the assertion around a position expects, where no answer follows the position."""
    text, (start, end) = source.text, span
    line = max(text.rfind("\n", max(0, start - 200), start), start - 200, 0)
    if not (match := _ASSERTED.search(text, line, start)):
        return None
    if match[1]:
        source.harmless.append(match.span(1))
        return answer_in(match[1])
    is_all = re.fullmatch(r"""[ "')};]*""", text[end : end + 99].partition("\n")[0])
    return bool(match[2]) == bool(match[3]) if is_all and "(" in text[line:start] else None
