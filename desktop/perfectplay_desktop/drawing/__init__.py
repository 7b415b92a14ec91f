"""Painting onto any QPainter. The screen and every export share it."""
