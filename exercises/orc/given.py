WIDTH = 640
HEIGHT = 320
SIZE = 32
SPEED = 2
# Directions: 0 right, 1 down, 2 left, 3 up.
DX = [1, 0, -1, 0]
DY = [0, 1, 0, -1]


class Sprite:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.direction = 0

    def move(self, dx, dy):
        self.x += dx
        self.y += dy


class Obstacle(Sprite):
    def move(self, dx, dy):
        """An obstacle stays where it is."""
