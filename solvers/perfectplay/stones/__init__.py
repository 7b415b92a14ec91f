"""The Stone Game: take a pile from either end; the larger total wins."""
