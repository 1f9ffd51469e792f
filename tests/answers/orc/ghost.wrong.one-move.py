class Ghost(Sprite):
    def __init__(self, x, y):
        super().__init__(x, y)
        self.start = (x, y)

    def move(self, dx, dy):
        self.x = (self.start[0] + dx) % WIDTH
        self.y = (self.start[1] + dy) % HEIGHT
