"""Lets a Pygame Zero game be run as a plain Python file."""

import sys

from pgzero import game

game.install()


def go() -> None:
    """Starts the game loop."""
    game.play(vars(sys.modules["__main__"]))
