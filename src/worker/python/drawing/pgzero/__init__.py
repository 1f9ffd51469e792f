"""Pygame Zero, drawn on Playtrace's canvas."""

__version__ = "1.2.1"
