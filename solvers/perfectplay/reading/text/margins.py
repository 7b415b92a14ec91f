"""Cuts off a text's margins: indentation, the marks of a quotation, and a sheet's empty edges."""

import re
from bisect import bisect
from itertools import accumulate
from os.path import commonprefix

from perfectplay.reading.bulk.blocks import BLOCK
from perfectplay.reading.patterns import regex
from perfectplay.reading.source import Span

# The marks of a quotation may begin any line, or stand in the margin. Python's prompt is none.
_LINE = regex(
    r"""(?:\A\ufeff?|\r\n?|\n) (?:>>?(?!\S)[ ]?)*+
        (?P<line>(?P<margin>(?:[ ,;\t]|>(?!\S))*+)(?P<rest>[^\r\n]*+))""",
    re.VERBOSE,
)
_TAB_BETWEEN_CELLS = regex(r"[^\s>] *+\t[ \t]*+\S")
_TWO_CELLS = regex(r"[^,;\t][,;\t]++[^,;\t]")


class Trimmed:
    """`text` has no margins. A long text is left as it is, since that would be slow."""

    def __init__(self, whole: str) -> None:
        self.text, self._starts, self._origins = whole, [0], [0]
        if len(whole) >= BLOCK:
            return
        whole = whole.replace("\xa0", " ")
        whole = whole if _TAB_BETWEEN_CELLS.search(whole) else whole.replace("\t", " ")
        lines = list(_LINE.finditer(whole))
        filled = [line for line in lines if line["rest"]]
        if filled[1:]:
            lines = lines[lines.index(filled[0]) : lines.index(filled[-1]) + 1]
        left, right = _left_margin(filled), _right_margin(filled)
        kept = [line["line"][left:].rstrip(" ").removesuffix(right) for line in lines]
        self.text = "\n".join(kept)
        self._starts = list(accumulate((len(line) + 1 for line in kept[:-1]), initial=0))
        self._origins = [min(line.start("line") + left, line.end()) for line in lines]

    def place_of(self, span: Span) -> Span:
        """Where a stretch of `text` stands in the whole."""
        return self._origin_of(span[0]), self._origin_of(span[1])

    def _origin_of(self, offset: int) -> int:
        line = bisect(self._starts, offset) - 1
        return self._origins[line] + offset - self._starts[line]


def _left_margin(lines: list[re.Match[str]]) -> int:
    """Before a lone line, a separator shows that a value is missing."""
    margin = commonprefix([line["margin"] for line in lines])  # noqa: RUF071, as these are no paths
    return len(margin if lines[1:] else re.split("[,;]", margin)[0])


def _right_margin(lines: list[re.Match[str]]) -> str:
    """One comma may carry a row on, and a padded column shows that it is no judge's file."""
    rests = [line["rest"].rstrip(" ") for line in lines]
    margin = min((rest[len(rest.rstrip(",;\t")) :] for rest in rests), key=len, default="")
    is_sheet = lines[1:] and margin not in (",", ";") and any(map(_TWO_CELLS.search, rests))
    return margin if is_sheet else ""
