"""Babylon: put a stack on another of the same height or top color, or lose."""
