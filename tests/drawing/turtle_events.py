# --frames 24 --key 2:UP --key 5:a --key 8:SPACE --key 11:q --click 14:500,260 --click 17:400,300
import turtle

screen = turtle.Screen()
t = turtle.Turtle("square")
t.pensize(5)
t.left(90)


def tick():
    print("tick", t.pos())
    screen.ontimer(tick, 150)


def up():
    t.forward(60)
    print("up", t.pos())


screen.onkey(up, "Up")
screen.onkeypress(lambda: print("a down"), "a")
screen.onkeyrelease(lambda: print("a up"), "a")
screen.onkey(lambda: print("space"), "space")
screen.onkey(None, "space")
screen.onkeypress(lambda: print("any"))
screen.listen()
screen.onclick(lambda x, y: print("screen", x, y))
screen.onclick(lambda x, y: print("too"), add=True)
t.onclick(lambda x, y: print("turtle", x, y))
t.onrelease(lambda x, y: print("released", x, y))
screen.ontimer(tick, 150)
screen.ontimer(lambda: print("soon"), 20)
turtle.done()
print("after")
