"""The window that lists who wins every Babylon start."""
