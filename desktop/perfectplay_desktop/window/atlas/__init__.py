"""The window that shows who wins every Babylon start."""
