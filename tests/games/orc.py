"""Plays the orc game to both of its endings, and checks its walls, its map reader and the faulty orc."""

import builtins
import random
from collections import deque

import game
import map_reader

MINUTE = 30 * 60
ARROWS = [39, 40, 37, 38]
SPACE = 32


def press(code):
    builtins.key = " " if code == SPACE else builtins.CODED
    builtins.keyCode = code
    game.keyPressed()


def in_wall(sprite):
    """Reads the map under the sprite's corners, so it does not depend on the game's own collision test."""
    x, y = sprite.x, sprite.y
    assert 0 <= x <= 608 and 0 <= y <= 288, f"off the map at {x}, {y}"
    top, bottom = game.terrain[y // 32], game.terrain[(y + 31) // 32]
    return max(top[x // 32], top[(x + 31) // 32], bottom[x // 32], bottom[(x + 31) // 32]) > 5


def tick():
    builtins.frameCount += 1
    game.update()
    assert not in_wall(game.hero) and not in_wall(game.orc)


def check_map():
    assert len(game.terrain) == 10 and all(len(row) == 20 for row in game.terrain)
    assert {tile for row in game.terrain for tile in row} == set(range(10))
    assert 25 <= len(game.walls) <= 35

    def read(text):
        with open("saved.csv", "wb") as file:
            file.write(text.encode())
        try:
            return game.read_map(map_reader.checked_lines("saved.csv"))
        except ValueError as error:
            return str(error)

    lines = [",".join(map(str, row)) for row in game.terrain]
    plain = "\n".join(lines)
    for saved in (
        "\ufeff" + plain,
        plain.replace("\n", "\r\n") + "\r\n\r\n",
        plain.replace(",", " , ") + "\n  \n",
        plain.replace(",", ";"),
        plain.replace("\n", ",\n"),
    ):
        assert read(saved) == game.terrain, saved
    assert read("-1" + plain[1:])[0][0] == -1
    for cell in ("x", "10", "-2", "1.5", ""):
        message = read("\n".join(["", *lines[:2], cell + lines[2][1:], *lines[3:]]))
        assert f"line 4: cell 1 is {cell!r}" in message, message
    assert "line 10: a row needs 20 cells" in read(plain[:-2])
    assert "needs 10 rows" in read("\n".join(lines[1:]))


def check_wandering():
    game.new_game()
    orc = game.orc
    was_still, open_turns = False, 0
    for _ in range(3 * MINUTE):
        builtins.frameCount += 1
        x, y, direction = orc.x, orc.y, orc.direction
        orc.wander()
        assert not in_wall(orc)
        distance = abs(orc.x - x) + abs(orc.y - y)
        assert distance == 2 or distance == 0 and not was_still, "the orc jumped or danced"
        was_still = distance == 0
        open_turns += distance == 2 and orc.direction != direction
    assert 120 < open_turns < 280, open_turns


def first_frame_in_wall(page, seed, direction, frames):
    """Runs a page's program without its hero or its drawing."""
    program = {"print": lambda *words: None}
    with open(page) as file:
        exec(file.read(), program)  # noqa: S102
    program["draw_world"] = lambda: None
    program["move_hero"] = lambda: None
    program["orc"].direction = direction
    random.seed(seed)
    for frame in range(1, frames + 1):
        program["draw"]()
        if in_wall(program["orc"]):
            return frame
    return None


def check_faulty_orc():
    with open("npc.py") as mended, open("through-walls.py") as faulty:
        assert sum(good != bad for good, bad in zip(mended, faulty, strict=True)) == 1
    # The page's own script, and then orcs that set off away from the wall. Most seeds, not all, show the fault.
    for seed, direction in ((29, 3), (0, 1), (1, 1), (2, 1)):
        frame = first_frame_in_wall("through-walls.py", seed, direction, MINUTE)
        assert frame is not None
        assert first_frame_in_wall("npc.py", seed, direction, frame + 30) is None


def route_to_gem():
    """The directions, one for each tile, of the shortest way to the nearest gem."""
    goals = {(gem.x // 32, gem.y // 32) for gem in game.gems}
    start = (game.hero.x // 32, game.hero.y // 32)
    routes, waiting = {start: []}, deque([start])
    while (here := waiting.popleft()) not in goals:
        for direction in range(4):
            x, y = here[0] + game.DX[direction], here[1] + game.DY[direction]
            if 0 <= x < 20 and 0 <= y < 10 and game.terrain[y][x] <= 5 and (x, y) not in routes:
                routes[x, y] = routes[here] + [direction]
                waiting.append((x, y))
    return routes[here]


def gather_gems():
    while True:
        for direction in route_to_gem():
            press(ARROWS[direction])
            for _ in range(16):
                tick()
                if game.status != "playing":
                    return


def check_ended():
    """Nothing moves after the end, until the space bar starts a new game."""
    before = (game.status, game.hero.x, game.hero.y, game.orc.x, game.orc.y)
    press(ARROWS[1])
    game.draw()
    assert before == (game.status, game.hero.x, game.hero.y, game.orc.x, game.orc.y)
    press(SPACE)
    game.draw()
    assert (game.status, len(game.gems), game.hero.x, game.hero.y) == ("ready", 5, 32, 128)


def check_winning():
    game.new_game()
    for seed in range(5):
        random.seed(seed)
        gather_gems()
        if game.status == "won":
            break
        check_ended()
    assert game.status == "won" and game.gems == []
    check_ended()


def check_losing():
    """The hero stops at the edge, a tree and a rock, and then walks straight at the orc."""
    random.seed(1)
    for direction, stop in ((2, (0, 128)), (3, (0, 64)), (0, (160, 64))):
        press(ARROWS[direction])
        for _ in range(90):
            tick()
        assert (game.hero.x, game.hero.y) == stop
    for _ in range(MINUTE):
        across, down = game.orc.x - game.hero.x, game.orc.y - game.hero.y
        if builtins.frameCount % 8 == 0:
            ways = game.allowed_directions(game.hero.x, game.hero.y, game.walls)
            press(ARROWS[max(ways, key=lambda way: game.DX[way] * across + game.DY[way] * down)])
        tick()
        if game.status != "playing":
            break
    assert game.status == "caught" and game.orc.meets(game.hero)
    check_ended()


def check_pictures():
    for sprite in (game.hero, game.orc):
        for direction in range(4):
            names = [game.picture_name(sprite.name, direction, frame) for frame in range(8)]
            assert names == [names[0]] * 4 + [names[4]] * 4 and names[0] != names[4]
            for name in (names[0], names[4]):
                picture = builtins.loadImage(name)
                assert (picture.width, picture.height) == (32, 32)


def setup():
    game.setup()
    assert (builtins.width, builtins.height, builtins.frameRate) == (640, 320, 30)


def draw():
    check_map()
    check_pictures()
    check_wandering()
    check_faulty_orc()
    check_winning()
    check_losing()
    print("ok")
