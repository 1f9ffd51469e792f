import turtle

DEPTH = 4
ANGLE = 30

pen = turtle.Turtle("turtle")


def branch(depth):
    length = depth * 18
    pen.pensize(depth * 3)
    pen.pendown()
    pen.forward(length)
    if depth == 1:
        pen.dot(26, "mediumseagreen")
    else:
        pen.left(ANGLE)
        branch(depth - 1)
        pen.right(ANGLE * 2)
        branch(depth - 1)
        pen.left(ANGLE)
    pen.penup()
    pen.backward(length)


turtle.setup(640, 300)
turtle.bgcolor("lightcyan")
pen.color("saddlebrown", "orange")
pen.speed(2)
pen.penup()
pen.goto(0, -130)
pen.left(90)
branch(DEPTH)
turtle.done()
