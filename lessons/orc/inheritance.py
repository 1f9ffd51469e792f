class Sprite:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def move(self, dx, dy):
        self.x += dx
        self.y += dy


class Hero(Sprite):
    name = "hero"


class Orc(Sprite):
    name = "orc"


class Obstacle(Sprite):
    name = "rock"

    def move(self, dx, dy):
        print("A rock stays where it is.")


sprites = [Hero(0, 0), Orc(96, 0), Obstacle(64, 32)]
for sprite in sprites:
    sprite.move(2, 0)
    print(sprite.name, sprite.x, sprite.y)
