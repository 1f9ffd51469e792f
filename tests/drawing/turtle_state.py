# --frames 0
import random
import turtle
from turtle import Vec2D

screen = turtle.Screen()
t = turtle.Turtle()
t.speed(0)


def tell(*more):
    print(t.pos(), repr(t.xcor()), repr(t.ycor()), t.heading(), t.undobufferentries(), *more)


moves = [
    lambda: t.forward(random.randint(-40, 60)),
    lambda: t.back(random.random() * 30),
    lambda: t.left(random.choice([90, 45, 13.7, -200])),
    lambda: t.right(random.choice([90, 60, 725])),
    lambda: t.goto(random.randint(-99, 99), random.randint(-99, 99)),
    lambda: t.goto((3, 4.5)),
    lambda: t.setx(7),
    lambda: t.sety(-7.5),
    lambda: t.setheading(random.randint(-400, 400)),
    lambda: t.circle(random.choice([20, -35]), random.choice([None, 90, -45]), random.choice([None, 5])),
    lambda: t.teleport(y=random.randint(0, 50)),
    t.home,
    t.penup,
    t.pendown,
    t.undo,
    t.undo,
]
for mode in ("logo", "standard"):
    screen.mode(mode)
    for circle in (400, 360):
        t.degrees(circle)
        t.clear()
        t.setundobuffer(1000)
        for _ in range(80):
            random.choice(moves[:10] + moves[11:])()
            tell(t.towards(10, 10), t.distance(10, 10), t.isdown())
moves[10]()
t.radians()
t.left(1)
tell()
t.degrees()
t.reset()

print(t.pen(), t.color(), t.shape(), t.get_shapepoly(), screen.getshapes(), screen.screensize(), screen.bgcolor())
t.color("dark sea green", (0.2, 0.4, 1))
screen.colormode(255)
print(t.color(), t.pencolor("#ff8000"), t.pencolor(), t.speed("slow"), t.speed(), t.speed(99), t.speed())
for bad in ["blu", (1, 2), (256, 0, 0), "#12"]:
    try:
        t.pencolor(bad)
    except turtle.TurtleGraphicsError as error:
        print(error)
t.shape("square")
t.shapesize(2, 3, 4)
t.tilt(30)
t.shearfactor(0.5)
print(t.shapesize(), t.tiltangle(), t.resizemode(), [round(it, 9) for it in t.shapetransform()])
t.shapetransform(4, -1, 0, 2)
print(t.get_shapepoly(), t.shearfactor(), t.shapesize())
t.begin_poly()
t.fd(10)
t.lt(90)
t.fd(5)
t.end_poly()
twin = t.clone()
twin.fd(20)
print(t.get_poly(), twin.pos(), t.distance(twin), t.towards(twin), len(screen.turtles()), twin.pen() == t.pen())
print(Vec2D(1, 2) + Vec2D(3, 4), Vec2D(1, 2) * Vec2D(3, 4), 2 * Vec2D(1, 2), abs(-Vec2D(3, 4)), Vec2D(1, 0).rotate(30))


class Ball(turtle.Turtle):
    def __init__(self):
        super().__init__(shape="circle")
        self.x, self.heading, self.speed = 1, "north", 5

    def xcor(self):
        return super().xcor() + 1000


ball = Ball()
ball.forward(30)
print(ball.x, ball.heading, ball.speed, ball.xcor(), turtle.Turtle.heading(ball))
