# --frames 0
from turtle import Shape, Turtle, done, getscreen

import turtle as t

screen = getscreen()
screen.bgcolor("light yellow")
t.speed(0)
t.width(6)
t.color("purple", "gold")
t.teleport(-330, 180)
t.begin_fill()
for _ in range(5):
    t.forward(220)
    t.right(144)
t.end_fill()

t.teleport(60, 100)
t.begin_fill()
t.circle(90, 270)
t.color("green", "tomato")
t.end_fill()
t.dot(50, "navy")
t.dot()

t.penup()
t.shape("square")
t.shapesize(2, 3, 3)
stamps = []
for x in range(-300, 301, 100):
    t.goto(x, -20)
    t.left(20)
    stamps.append(t.stamp())
t.clearstamp(stamps[3])
t.clearstamps(-1)
t.pendown()
t.goto(300, -300)
t.undo()

house = Shape("compound")
house.addcomponent(((-30, -30), (30, -30), (30, 10), (-30, 10)), "brown", "black")
house.addcomponent(((-40, 10), (40, 10), (0, 50)), "red")
screen.register_shape("house", house)
other = Turtle("house")
other.pensize(10)
other.goto(-200, -200)
other.clear()
other.pencolor("#08c")
other.setheading(20)
other.forward(300)
other.left(70)
done()
