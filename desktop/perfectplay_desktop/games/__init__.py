"""Each game's part of the window. Nothing outside this package knows a game by name."""
