"""The Stone Game in the window."""
