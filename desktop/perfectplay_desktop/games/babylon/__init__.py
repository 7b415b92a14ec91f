"""Babylon in the window."""
