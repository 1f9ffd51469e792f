# --frames 30 --key 5:a --click 9:5,5
# ruff: noqa: F821
import pgzrun

WIDTH = HEIGHT = 120


def draw():
    print("draw")
    screen.fill("red")


def on_key_down():
    print("key")


def later():
    print("later")


clock.schedule(later, 0.31)
pgzrun.go()
