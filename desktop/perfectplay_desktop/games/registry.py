"""Every game's view, by the name that its positions carry."""

from perfectplay import Babylon, Stones
from perfectplay_desktop.games.babylon.view import BABYLON
from perfectplay_desktop.games.stones.view import STONES

VIEWS = {Babylon.game: BABYLON, Stones.game: STONES}
