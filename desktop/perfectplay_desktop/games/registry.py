"""Every game's view, by the name that its positions carry. Each is loaded when first wanted."""

from functools import cache
from pkgutil import resolve_name

from perfectplay import Babylon, Stones
from perfectplay_desktop.games.view import GameView

_PLACES = {Babylon.game: "babylon.view:BABYLON", Stones.game: "stones.view:STONES"}


@cache
def view_of(game: str) -> GameView:
    view: GameView = resolve_name(f"{__package__}.{_PLACES[game]}")
    return view
