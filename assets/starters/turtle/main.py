# A flower of squares. What if SIDES is 3, or 5?

import turtle

SIDES = 4
PETALS = 12
COLOURS = ["gold", "tomato", "turquoise", "orchid"]

pen = turtle.Turtle()


def petal(length: int, colour: str) -> None:
    pen.color(colour)
    for side in range(SIDES):
        pen.forward(length)
        pen.left(360 / SIDES)


turtle.setup(480, 360)
turtle.bgcolor("midnight blue")
pen.shape("turtle")
pen.pensize(3)
pen.speed(0)

for number in range(PETALS):
    colour = COLOURS[number % len(COLOURS)]
    petal(440 // SIDES, colour)
    pen.left(360 / PETALS)

turtle.done()
