class Hero:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def move(self, dx, dy):
        self.x += dx
        self.y += dy


class Orc:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def move(self, dx, dy):
        self.x += dx
        self.y += dy


hero = Hero(32, 128)
orc = Orc(480, 160)
hero.move(2, 0)
orc.move(0, -2)
print(hero.x, hero.y, orc.x, orc.y)
