"""Gather the gems, and keep away from the orc."""

from random import choice, randint

from map_reader import checked_lines
from scenery import draw_banner, draw_map, draw_score

WIDTH = 640
HEIGHT = 320
SIZE = 32
SPEED = 2
# Directions: 0 right, 1 down, 2 left, 3 up.
DX = [1, 0, -1, 0]
DY = [0, 1, 0, -1]
# Where things start, as (column, row).
HERO_START = (1, 4)
ORC_START = (15, 5)
GEM_STARTS = [(7, 1), (19, 1), (15, 3), (1, 9), (12, 8)]
AGAIN = "Press the space bar to play again"


class Sprite:
    name = ""

    def __init__(self, x: int, y: int) -> None:
        self.x = x
        self.y = y
        self.direction = 0
        self.frame = 0  # When it last took a step.

    def move(self) -> None:
        self.x += DX[self.direction] * SPEED
        self.y += DY[self.direction] * SPEED

    def step_back(self) -> None:
        self.x -= DX[self.direction] * SPEED
        self.y -= DY[self.direction] * SPEED

    def walk(self) -> bool:
        """Tries a step, and says whether it worked."""
        self.move()
        x, y = self.x, self.y
        if on_map(x, y) and is_free(x, y, walls):
            self.frame = frameCount
            return True
        self.step_back()
        return False

    def meets(self, other: "Sprite") -> bool:
        return overlaps(self.x, self.y, other.x, other.y)

    def show(self) -> None:
        file = picture_name(
            self.name, self.direction, self.frame
        )
        image(loadImage(file), self.x, self.y)


class Hero(Sprite):
    name = "hero"


class Orc(Sprite):
    name = "orc"

    def wander(self) -> None:
        if not self.walk() or randint(1, 20) == 1:
            self.turn()

    def turn(self) -> None:
        x, y = self.x, self.y
        allowed = list(allowed_directions(x, y, walls))
        if allowed:
            self.direction = choose_direction(
                x, y, hero.x, hero.y, allowed
            )


class Obstacle(Sprite):
    def show(self) -> None:
        """The map has drawn it already."""


class Gem(Sprite):
    def show(self) -> None:
        bob = 2 if frameCount % 24 >= 12 else 0
        image(loadImage("gem.png"), self.x, self.y - bob)


def read_map(lines: list[str]) -> list[list[int]]:
    terrain = []
    for line in lines:
        if line.strip() != "":
            cells = line.split(",")
            terrain.append([int(cell) for cell in cells])
    return terrain


def obstacles(
    terrain: list[list[int]],
) -> list[tuple[int, int]]:
    places = []
    for y in range(len(terrain)):
        for x in range(len(terrain[y])):
            if terrain[y][x] > 5:
                places.append((x * SIZE, y * SIZE))
    return places


def on_map(x: int, y: int) -> bool:
    across = 0 <= x <= WIDTH - SIZE
    down = 0 <= y <= HEIGHT - SIZE
    return across and down


def picture_name(
    name: str, direction: int, frame: int
) -> str:
    pose = 0
    if frame % 8 >= 4:
        pose = 1
    return f"{name}{direction}{pose}.png"


def overlaps(ax: int, ay: int, bx: int, by: int) -> bool:
    return abs(ax - bx) < SIZE and abs(ay - by) < SIZE


def is_free(x: int, y: int, walls: list[Obstacle]) -> bool:
    for wall in walls:
        if overlaps(x, y, wall.x, wall.y):
            return False
    return True


def allowed_directions(
    x: int, y: int, walls: list[Obstacle]
) -> list[int]:
    allowed = []
    for direction in range(4):
        to_x = x + DX[direction] * SPEED
        to_y = y + DY[direction] * SPEED
        free = is_free(to_x, to_y, walls)
        if free and on_map(to_x, to_y):
            allowed.append(direction)
    return allowed


def choose_direction(
    orc_x: int,
    orc_y: int,
    hero_x: int,
    hero_y: int,
    allowed: list[int],
) -> int:
    """This orc takes no notice of the hero. Yours may."""
    return choice(allowed)


def place(start: tuple[int, int]) -> tuple[int, int]:
    """The pixel at the corner of a starting tile."""
    column, row = start
    if terrain[row][column] > 5:
        raise ValueError(
            f"map.csv, row {row + 1}: something starts on "
            f"cell {column + 1}, so it must be 5 or less"
        )
    return column * SIZE, row * SIZE


def new_game() -> None:
    # "global" lets a function change the game's variables.
    global hero, orc, gems, status
    x, y = place(HERO_START)
    hero = Hero(x, y)
    x, y = place(ORC_START)
    orc = Orc(x, y)
    orc.direction = 2
    places = [place(start) for start in GEM_STARTS]
    gems = [Gem(x, y) for x, y in places]
    status = "ready"


def update() -> None:
    global gems, status
    hero.walk()
    orc.wander()
    gems = [gem for gem in gems if not hero.meets(gem)]
    if not gems:
        status = "won"
    elif orc.meets(hero):
        status = "caught"


def render() -> None:
    draw_map(terrain)
    for gem in gems:
        gem.show()
    hero.show()
    orc.show()
    total = len(GEM_STARTS)
    draw_score(total - len(gems), total)
    if status == "ready":
        draw_banner("Gather the gems", "Press an arrow key")
    elif status == "won":
        draw_banner("Every gem is yours!", AGAIN)
    elif status == "caught":
        draw_banner("The orc got you!", AGAIN)


def setup() -> None:
    size(WIDTH, HEIGHT)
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
        hero.direction = arrows.index(keyCode)
        status = "playing"


terrain = read_map(checked_lines("map.csv"))
walls = [Obstacle(x, y) for x, y in obstacles(terrain)]
# new_game gives these their values.
hero: Hero
orc: Orc
gems: list[Gem]
status: str
