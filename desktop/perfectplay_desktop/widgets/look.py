"""The theme and the text size of every widget. Both follow the system unless told otherwise."""

from dataclasses import dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from perfectplay_desktop.drawing.text import family
from perfectplay_desktop.drawing.theme import DARK, LIGHT, Theme, mix
from perfectplay_resources import FOLDER, STYLE_SHEET

BODY, SMALL, LARGE = 14, 13, 22


@dataclass
class Look:
    """The one instance, `look`, is shared by every window."""

    theme: Theme = LIGHT
    text_scale: float = 1.0
    appearance: str = ""

    def px(self, size: float) -> int:
        """A length that grows with the system's text."""
        return round(size * self.text_scale)

    def apply(self, appearance: str) -> None:
        self.choose(appearance)
        self.apply_style_sheet()

    def choose(self, appearance: str) -> None:
        """All but the style sheet. `appearance` is "light", "dark" or "system"."""
        app = _app()
        if not self.appearance:
            app.styleHints().colorSchemeChanged.connect(lambda: self.apply(self.appearance))
        self.appearance = appearance
        dark = appearance == "dark" or (appearance == "system" and system_is_dark())
        self.theme, self.text_scale = DARK if dark else LIGHT, system_text_scale()
        body = QFont(family())
        body.setPixelSize(self.px(BODY))
        body.setFeature(QFont.Tag("calt"), 0)  # or a typed 5x3 would be drawn as 5×3
        app.setFont(body)
        app.setPalette(_palette(self.theme))

    def apply_style_sheet(self) -> None:
        app, dark = _app(), self.theme is DARK
        sheet = Template(STYLE_SHEET.read_text(encoding="utf-8")).substitute(
            vars(self.theme),
            accent_hover=mix(self.theme.accent, self.theme.text, 0.2),
            code_ground=mix(self.theme.window, self.theme.control, 0.25),
            scroll=mix(self.theme.outline, self.theme.window, 0.4),
            tick=(FOLDER / f"tick-{'dark' if dark else 'light'}.svg").as_posix(),
            chevron=(FOLDER / "chevron.svg").as_posix(),
            arrow_ground=self.theme.stone if dark else self.theme.control,
            small=f"{self.px(SMALL)}px",
            large=f"{self.px(LARGE)}px",
        )
        if sheet != app.styleSheet():
            app.setStyleSheet(sheet)


LARGEST_TEXT_FOR_LONG_LABELS = 1.25  # past this scale they do not fit the smallest window


def _app() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def system_is_dark() -> bool:
    return QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark


def system_text_scale() -> float:
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    return max(1.0, min(2.0, QFontInfo(system).pixelSize() / BODY))


def _palette(theme: Theme) -> QPalette:
    """For what the style sheet does not reach, such as Qt's own file dialog."""
    palette, role = QPalette(QColor(theme.control), QColor(theme.window)), QPalette.ColorRole
    for color, roles in (
        (theme.window, [role.Window, role.Base]),
        (theme.control, [role.AlternateBase]),
        (theme.text, [role.WindowText, role.Text, role.ButtonText]),
        (theme.muted, [role.PlaceholderText]),
        (theme.accent, [role.Highlight, role.Link, role.Accent]),
        (theme.on_accent, [role.HighlightedText]),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    return palette


look = Look()
