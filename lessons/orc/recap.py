from game import (
    DX,
    DY,
    Sprite,
    is_free,
    obstacles,
    read_map,
)

terrain = read_map(
    ["9,9,9,9,9", "9,0,0,7,9", "9,6,0,0,9", "9,9,9,9,9"]
)
walls = [Sprite(x, y) for x, y in obstacles(terrain)]


def in_wall(sprite):
    return not is_free(sprite.x, sprite.y, walls)


# --- end of set-up ---
class Guard(Sprite):
    def stride(self, pixels):
        self.x += DX[self.direction] * pixels
        self.y += DY[self.direction] * pixels

    def patrol(self):
        self.stride(16)
        if in_wall(self):
            self.stride(-16)
            self.direction = (self.direction + 1) % 4


guard = Guard(32, 32)
for turn in range(8):
    guard.patrol()
    print(guard.x, guard.y, "facing", guard.direction)
