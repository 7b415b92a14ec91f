"""Files that ship with the app."""

from pathlib import Path

FOLDER = Path(__file__).parent
FONTS = sorted((FOLDER / "fonts").glob("*.otf"))
CODE_FONT = FOLDER / "fonts" / "JetBrainsMono-Regular.ttf"
ICON = FOLDER / "icon.svg"
STYLE_SHEET = FOLDER / "style.qss"
