# --frames 0
import math
import turtle

turtle.setworldcoordinates(-1, -2, 7, 1.5)
turtle.tracer(0)
turtle.pensize(12)
for step in range(63):
    turtle.goto(step / 10, math.sin(step / 10))
turtle.setworldcoordinates(-1, -1.5, 7, 1.5)
turtle.left(45)
turtle.back(1)
print(turtle.pos(), turtle.heading(), turtle.mode())
