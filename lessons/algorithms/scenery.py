"""Draws the map, the orc's plan and the messages."""

SIZE = 32


def draw_map(terrain: list[list[int]]) -> None:
    tiles = [loadImage(f"tile{n}.png") for n in range(10)]
    background("#6CBF6B")
    for y, row in enumerate(terrain):
        for x, tile in enumerate(row):
            image(tiles[tile], x * SIZE, y * SIZE)


def draw_path(path: list[tuple[int, int]]) -> None:
    stroke("#1E2140")
    fill("#FFB648")
    for row, column in path:
        circle(column * SIZE + 16, row * SIZE + 16, 9)


def draw_score(found: int, total: int) -> None:
    noStroke()
    fill("#1E2140", 210)
    rect(4, 4, 88, 26, 13)
    image(loadImage("gem.png"), 4, 1)
    fill("#F4F1EA")
    textSize(15)
    textAlign(CENTER, CENTER)
    text(f"{found} / {total}", 60, 17)


def draw_banner(title: str, advice: str) -> None:
    noStroke()
    fill("#1E2140", 225)
    rect(160, 236, 320, 72, 14)
    textAlign(CENTER, CENTER)
    fill("#FFB648")
    textSize(24)
    text(title, 320, 260)
    fill("#F4F1EA")
    textSize(15)
    text(advice, 320, 289)
