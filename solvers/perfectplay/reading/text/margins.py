"""Cuts off a text's margins: indentation, the marks of a quotation, and a sheet's empty edges."""

import re
from bisect import bisect
from itertools import accumulate
from os.path import commonprefix

from perfectplay.reading.bulk.blocks import BLOCK
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Span
from perfectplay.reading.text.encoding import check_size

# The marks of a quotation may begin any line, or stand in the margin. Python's prompt is none.
_LINE = regex(
    r"""(?:\A\ufeff?|\r\n?|\n) (?P<quote>(?:>>?(?!\S)[ ]?)*+)
        (?P<line>(?P<margin>(?:[ ,;\t]|>(?!\S))*+)(?P<rest>[^\r\n]*+))""",
    re.VERBOSE,
)
_TAB_BETWEEN_CELLS = regex(r"[^\s>] *+\t[ \t]*+\S")
_TWO_CELLS = regex(r"[^,;\t][,;\t]++[^,;\t]")
_HEAD = 4096  # characters


class Trimmed:
    """`text` is a stretch of the whole, with no margins."""

    def __init__(self, whole: str, start: int, end: int) -> None:
        if len(whole := whole[start:end]) >= BLOCK:
            self.text, self._starts, self._origins = _with_blank_margins(whole), [0], [start]
            return
        whole = whole.replace("\xa0", " ")
        whole = whole if _TAB_BETWEEN_CELLS.search(whole) else whole.replace("\t", " ")
        lines = list(_LINE.finditer(whole))
        filled = [line for line in lines if line["rest"]]
        if filled[1:]:
            lines = lines[lines.index(filled[0]) : lines.index(filled[-1]) + 1]
        left, right = len(_left_margin(filled)), _right_margin(filled)
        kept = [line["line"][left:].rstrip(" ").removesuffix(right) for line in lines]
        self.text = "\n".join(kept)
        self._starts = list(accumulate((len(line) + 1 for line in kept[:-1]), initial=0))
        self._origins = [start + min(line.start("line") + left, line.end()) for line in lines]

    def place_of(self, span: Span) -> Span:
        """Where a stretch of `text` stands in the whole."""
        return self._origin_of(span[0]), self._origin_of(span[1])

    def _origin_of(self, offset: int) -> int:
        line = bisect(self._starts, offset) - 1
        return self._origins[line] + offset - self._starts[line]


def _with_blank_margins(whole: str) -> str:
    """Cutting each line of a long text is slow, so its margins become spaces at the lines' ends.

    Its first lines show what they are.
    """
    filled = [line for line in _LINE.finditer(whole, 0, _HEAD) if line["rest"]]
    left, right = _left_margin(filled), _right_margin(filled[:-1])
    quote = max((line["quote"] for line in filled), key=len, default="")
    if not (filled[1:] and (left or right or quote)):
        return whole
    check_size(len(whole))
    text = f"\n{whole}\n".replace("\r\n", " \n").replace("\r", "\n")
    text = _moved_up(_moved_up(text, quote), quote.strip())
    if right and _all_begin(text, rf".*{right} *+\n"):
        for end in f"{right}\n", f"{right} \n":
            text = text.replace(end, "\n".rjust(len(end)))
    return (_moved_up(text, left) if left and _all_begin(text, left) else text)[1:-1]


def _all_begin(text: str, pattern: str) -> bool:
    """A later line may fill a column that begins empty."""
    return not re.search(rf"\n(?!{pattern}|[ ,;\t>]*+(?:\n|\Z))", text)


def _moved_up(text: str, margin: str) -> str:
    return text.replace(f"\n{margin}", " " * len(margin) + "\n") if margin else text


def _left_margin(lines: list[re.Match[str]]) -> str:
    """Before a lone line, a separator shows that a value is missing."""
    margin = commonprefix([line["margin"] for line in lines])  # noqa: RUF071, as these are no paths
    return margin if lines[1:] else re.split("[,;]", margin)[0]


def _right_margin(lines: list[re.Match[str]]) -> str:
    """One comma may carry a row on, and a padded column shows that it is no judge's file."""
    rests = [line["rest"].rstrip(" ") for line in lines]
    margin = min((rest[len(rest.rstrip(",;\t")) :] for rest in rests), key=len, default="")
    may_go_on = margin in (",", ";") and margin not in _left_margin(lines)
    is_sheet = lines[1:] and not may_go_on and any(map(_TWO_CELLS.search, rests))
    return margin if is_sheet or margin.isspace() else ""
