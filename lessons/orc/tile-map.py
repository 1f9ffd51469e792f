SIZE = 32


def setup():
    size(6 * SIZE, 3 * SIZE)
    noLoop()  # Draw just once.


# --- end of set-up ---
terrain = [
    [8, 8, 0, 1, 0, 9],
    [4, 0, 2, 7, 0, 5],
    [3, 3, 3, 3, 6, 6],
]


def draw():
    for y in range(len(terrain)):
        for x in range(len(terrain[y])):
            tile = terrain[y][x]
            picture = loadImage(f"tile{tile}.png")
            image(picture, x * SIZE, y * SIZE)
