"""Replaces PyInstaller's hook, which takes every lexer. The app imports Python's by its name."""
