"""Colors Python as it is typed, one line at a time."""

from PySide6.QtGui import QColor, QSyntaxHighlighter

from perfectplay_desktop.drawing.code import colored
from perfectplay_desktop.widgets.look import look

# A line's state is the place here of the string that is still open at its end.
_OPEN_QUOTES = ("", '"""', "'''")


class CodeHighlighter(QSyntaxHighlighter):
    """A key costs the same however long the code is."""

    def highlightBlock(self, text: str) -> None:
        opened = _OPEN_QUOTES[max(0, self.previousBlockState())]
        place = -len(opened)
        for span in colored(f"{opened}{text}\n", look.theme) if text else ():
            length = len(span.text.encode("utf-16-le", "replace")) // 2  # as Qt counts
            self.setFormat(max(0, place), length + min(0, place), QColor(span.color))
            place += length
        self.setCurrentBlockState(_state_after(opened + text))


def _state_after(source: str) -> int:
    def is_in_a_string(ending: str) -> bool:
        return colored(f"{source}\n{ending} name", look.theme)[-1].color == look.theme.literal

    for state, quotes in enumerate(_OPEN_QUOTES[1:], 1):
        if quotes in source and is_in_a_string("") and not is_in_a_string(quotes):
            return state
    return 0
