class Ghost(Sprite):
    def move(self, dx, dy):
        self.x = (self.x + dx) % WIDTH
        self.y = self.y + dy
