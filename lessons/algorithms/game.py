"""Gather the gems. This orc knows the way to you."""

from collections import deque

from scenery import (
    draw_banner,
    draw_map,
    draw_path,
    draw_score,
)

# A tile is (row, column).
Tile = tuple[int, int]
Terrain = list[list[int]]

SIZE = 32
# A digit above 5 is an obstacle.
MAP = [
    "88800100002000010008",
    "84000000000000000000",
    "20099990088009999900",
    "01000090084009555902",
    "33333090000005555900",
    "00003090077009555910",
    "10099990007009959900",
    "02000003333333330004",
    "00660200009900010020",
    "00066001009900000088",
]
HERO_START = (4, 1)
ORC_START = (4, 16)
GEM_STARTS = [(1, 7), (1, 19), (3, 15), (9, 1), (9, 13)]
# How many frames it takes to cross one tile.
HERO_PACE = 8
ORC_PACE = 16
# Directions: 0 right, 1 down, 2 left, 3 up.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
AGAIN = "Press the space bar to play again"


def open_neighbours(
    terrain: Terrain, tile: Tile
) -> list[Tile]:
    row, column = tile
    found = []
    for down, across in STEPS:
        r, c = row + down, column + across
        if 0 <= r < len(terrain):
            if 0 <= c < len(terrain[r]):
                if terrain[r][c] <= 5:
                    found.append((r, c))
    return found


def find_path(
    terrain: Terrain, start: Tile, goal: Tile
) -> list[Tile]:
    """A shortest path, or [] if there is none."""
    came_from = {goal: goal}
    queue = deque([goal])
    while queue and start not in came_from:
        tile = queue.popleft()
        for neighbour in open_neighbours(terrain, tile):
            if neighbour not in came_from:
                came_from[neighbour] = tile
                queue.append(neighbour)
    if start not in came_from:
        return []
    path = [start]
    while path[-1] != goal:
        path.append(came_from[path[-1]])
    return path


class Walker:
    """Glides from one tile to the next."""

    name = ""

    def __init__(self, tile: Tile, pace: int) -> None:
        self.tile = tile  # Where it is, or is heading.
        self.pace = pace
        self.x = float(tile[1] * SIZE)
        self.y = float(tile[0] * SIZE)
        self.direction = 0
        self.frames_left = 0

    def choose(self) -> Tile:
        """The tile to go to next."""
        return self.tile

    def walk(self) -> None:
        if self.frames_left == 0:
            row, column = self.choose()
            step = row - self.tile[0], column - self.tile[1]
            if step not in STEPS:
                return
            self.direction = STEPS.index(step)
            self.tile = (row, column)
            self.frames_left = self.pace
        across = self.tile[1] * SIZE - self.x
        down = self.tile[0] * SIZE - self.y
        self.x += across / self.frames_left
        self.y += down / self.frames_left
        self.frames_left -= 1

    def touches(self, x: float, y: float) -> bool:
        return abs(self.x - x) + abs(self.y - y) < 20

    def show(self) -> None:
        pose = 1 if self.frames_left % 8 >= 4 else 0
        file = f"{self.name}{self.direction}{pose}.png"
        image(loadImage(file), round(self.x), round(self.y))


class Hero(Walker):
    name = "hero"
    wanted = 0  # The last arrow key, as a direction.

    def choose(self) -> Tile:
        """Turns when she can, and else keeps going."""
        row, column = self.tile
        free = open_neighbours(terrain, self.tile)
        for direction in [self.wanted, self.direction]:
            down, across = STEPS[direction]
            if (row + down, column + across) in free:
                return (row + down, column + across)
        return self.tile


class Orc(Walker):
    name = "orc"

    def __init__(self, tile: Tile, pace: int) -> None:
        super().__init__(tile, pace)
        self.direction = 2
        self.path: list[Tile] = []

    def plan(self) -> None:
        start, goal = self.tile, hero.tile
        self.path = list(find_path(terrain, start, goal))

    def choose(self) -> Tile:
        self.plan()
        if len(self.path) < 2:
            return self.tile
        return self.path[1]


def check_start(tile: Tile) -> None:
    row, column = tile
    if terrain[row][column] > 5:
        raise ValueError(
            f"Something starts at {tile}, so that "
            "digit of MAP must be 5 or less"
        )


def new_game() -> None:
    global hero, orc, gems, status
    for tile in [HERO_START, ORC_START] + GEM_STARTS:
        check_start(tile)
    hero = Hero(HERO_START, HERO_PACE)
    orc = Orc(ORC_START, ORC_PACE)
    orc.plan()
    gems = list(GEM_STARTS)
    status = "ready"


def update() -> None:
    global status
    hero.walk()
    orc.walk()
    for row, column in list(gems):
        if hero.touches(column * SIZE, row * SIZE):
            gems.remove((row, column))
            orc.pace = max(orc.pace - 1, 1)
    if not gems:
        status = "won"
    elif orc.touches(hero.x, hero.y):
        status = "caught"


def render() -> None:
    draw_map(terrain)
    draw_path(orc.path[1:])
    bob = 2 if frameCount % 24 >= 12 else 0
    gem = loadImage("gem.png")
    for row, column in gems:
        image(gem, column * SIZE, row * SIZE - bob)
    hero.show()
    orc.show()
    total = len(GEM_STARTS)
    draw_score(total - len(gems), total)
    if status == "ready":
        draw_banner("Gather the gems", "Press an arrow key")
    elif status == "won":
        draw_banner("You outran the orc!", AGAIN)
    elif status == "caught":
        draw_banner("The orc found you!", AGAIN)


def setup() -> None:
    size(640, 320)
    frameRate(30)
    new_game()


def draw() -> None:
    if status == "playing":
        update()
    render()


def keyPressed() -> None:
    global status
    arrows = [RIGHT, DOWN, LEFT, UP]
    if status in ("won", "caught"):
        if key == " ":
            new_game()
    elif key == CODED and keyCode in arrows:
        hero.wanted = arrows.index(keyCode)
        status = "playing"


terrain = [[int(digit) for digit in line] for line in MAP]
# new_game gives these their values.
hero: Hero
orc: Orc
gems: list[Tile]
status: str
