"""The colors of everything. A test holds every pair of text and ground to WCAG AA."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from PySide6.QtGui import QColor

from perfectplay import Outcome
from perfectplay.game import Player
from perfectplay.svg import TILES

INK = "#1b1f2a"
WHITE = "#ffffff"


@dataclass(frozen=True, eq=False)
class Theme:
    """Colors by what they are for."""

    window: str
    board: str
    control: str
    border: str
    outline: str  # of shapes that must be seen, where `border` only divides
    text: str
    muted: str
    accent: str
    on_accent: str
    tint: str
    alice: str
    bob: str
    bob_fill: str
    good: str
    good_tint: str
    bad: str
    bad_tint: str
    caution: str
    caution_tint: str
    stone: str
    keyword: str  # in code
    literal: str
    tiles: Mapping[str, str]

    @property
    def blank(self) -> str:
        """The edge of what is still to be filled in: faint, but not lost on a projector."""
        return mix(self.border, self.outline, 0.5)

    def ink_of(self, player: Player | None) -> str:
        return {Player.ALICE: self.alice, Player.BOB: self.bob, None: self.text}[player]

    def fill_of(self, player: Player | None) -> str:
        return {Player.ALICE: self.alice, Player.BOB: self.bob_fill, None: self.stone}[player]

    def tint_of(self, player: Player) -> str:
        """A ground for something that is this player's."""
        return mix(self.window, self.fill_of(player), 0.26)

    def tones(self, outcome: Outcome | None) -> tuple[str, str]:
        """The text and the ground for a word about this outcome."""
        if outcome is Outcome.WIN:
            return self.good, self.good_tint
        if outcome is Outcome.LOSS:
            return self.bad, self.bad_tint
        return self.muted, self.control


LIGHT = Theme(
    window=WHITE,
    board="#f6f3ec",
    control="#eceef3",
    border="#dde0e7",
    outline="#838b9c",
    text=INK,
    muted="#586174",
    accent="#3b5bdb",
    on_accent=WHITE,
    tint="#edf1ff",
    alice="#3b5bdb",
    bob="#b8440a",
    bob_fill="#ee7d33",
    good="#17703a",
    good_tint="#e0f4e7",
    bad="#b3261e",
    bad_tint="#fde7e5",
    caution="#7a5200",
    caution_tint="#fff0c2",
    stone="#9ba4b6",
    keyword="#7a30c4",
    literal="#0a6c80",
    tiles=TILES,
)
DARK = Theme(
    window="#191c23",
    board="#22262f",
    control="#2b303b",
    border="#39404d",
    outline="#7a8395",
    text="#eceef3",
    muted="#a6aebe",
    accent="#93aaff",
    on_accent="#11141b",
    tint="#272f4d",
    alice="#93aaff",
    bob="#ffa66b",
    bob_fill="#f59654",
    good="#86dfa5",
    good_tint="#1c3929",
    bad="#ffa39b",
    bad_tint="#472421",
    caution="#f2cf72",
    caution_tint="#43381a",
    stone="#778095",
    keyword="#d2a8ff",
    literal="#6fd3e6",
    tiles={**LIGHT.tiles, "K": "#4a4f5c"},
)
PRINT = replace(
    LIGHT,
    board=WHITE,
    control="#efefef",
    border="#c4c4c4",
    outline="#707070",
    text="#000000",
    muted="#484848",
    accent="#1c1c1c",
    tint="#e6e6e6",
    alice="#000000",
    bob="#555555",
    bob_fill="#b0b0b0",
    good="#000000",
    good_tint="#ffffff",
    bad="#000000",
    bad_tint="#d4d4d4",
    stone="#6c6c6c",
    keyword="#000000",
    literal="#484848",
    tiles={
        "Y": "#dadada",
        "W": "#ffffff",
        "G": "#a4a4a4",
        "B": "#626262",
        "R": "#8a8a8a",
        "O": "#bfbfbf",
        "P": "#4a4a4a",
        "K": "#2a2a2a",
    },
)
THEMES = {"light": LIGHT, "dark": DARK, "print": PRINT}


def mix(color: str, other: str, share: float) -> str:
    """`color`, moved this share of the way to `other`."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (far - own) * share) for own, far in pairs).hex()


def ink_on(ground: str) -> str:
    """Dark or white text, whichever reads better."""
    return INK if QColor(ground).lightnessF() > 0.47 else WHITE
