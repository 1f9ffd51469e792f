import turtle

turtle.tracer(0)
for segment in range(100_000):
    turtle.forward(2 + segment / 2000)
    turtle.left(9.7)
