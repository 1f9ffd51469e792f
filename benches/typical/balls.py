class Ball:
    def __init__(self, number):
        self.x, self.y = number * 37 % 400, number * 91 % 300
        self.dx, self.dy = number % 5 - 2.5, number % 7 - 3.5

    def move(self):
        self.x += self.dx
        self.y += self.dy
        if not 0 <= self.x <= 400:
            self.dx = -self.dx
        if not 0 <= self.y <= 300:
            self.dy = -self.dy


balls = [Ball(number) for number in range(100)]
for frame in range(4000):
    for ball in balls:
        ball.move()
print(round(sum(ball.x for ball in balls)))
