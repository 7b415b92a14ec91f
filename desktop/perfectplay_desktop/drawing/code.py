"""Python source, in a fixed-width font and colored by Pygments."""

import threading
from functools import cache, lru_cache
from typing import Any, NamedTuple

from PySide6.QtGui import QFont, QFontDatabase

from perfectplay_desktop.drawing.theme import Theme
from perfectplay_resources import CODE_FONT


class Span(NamedTuple):
    """A run of source text in one color."""

    start: int
    text: str
    color: str


def colored(source: str, theme: Theme) -> list[Span]:
    # Imported here because Pygments is slow to load, and most runs show no code.
    from pygments.lexers.python import PythonLexer
    from pygments.token import Comment, Keyword, Literal, Operator

    colors = (
        (Comment, theme.muted),
        (Keyword, theme.keyword),
        (Operator.Word, theme.keyword),
        (Literal, theme.literal),
    )

    def color_of(token: Any) -> str:
        return next((color for kind, color in colors if token in kind), theme.text)

    tokens = PythonLexer().get_tokens_unprocessed(source)
    return [Span(start, text, color_of(token)) for start, token, text in tokens]


def code_font(size: int) -> QFont:
    """Its size is in pixels."""
    return _code_font(size, threading.get_ident())


@lru_cache(maxsize=64)
def _code_font(size: int, thread: int) -> QFont:
    """One for each thread, since a QFont holds on to its thread's font engine."""
    made = QFont(_family())
    made.setPixelSize(max(1, size))
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag("calt"), 0)  # or == and -> would be drawn as single signs
    return made


@cache
def _family() -> str:
    identifier = QFontDatabase.addApplicationFont(str(CODE_FONT))
    return QFontDatabase.applicationFontFamilies(identifier)[0]
