"""Plays the chase: a hero who stands still is found, and one who has every gem wins."""

import builtins

import game


def press(pressed, code=0):
    vars(builtins).update(key=pressed, keyCode=code)
    game.keyPressed()


def press_arrow(name):
    press(builtins.CODED, vars(builtins)[name])


def check_paths():
    path = game.find_path(game.terrain, (4, 1), (4, 16))
    assert (path[0], path[-1]) == ((4, 1), (4, 16))
    assert all(after in game.open_neighbours(game.terrain, before) for before, after in zip(path, path[1:]))
    assert len(game.find_path([[0, 9, 0], [0, 0, 0], [0, 0, 0]], (0, 0), (0, 2))) == 5
    assert game.find_path([[0, 9, 0]], (0, 0), (0, 2)) == []


def check_caught():
    game.new_game()
    press_arrow("LEFT")
    for _ in range(2000):
        if game.status == "playing":
            game.update()
    assert game.status == "caught"
    press(" ")
    assert game.status == "ready" and game.gems == game.GEM_STARTS


def check_won():
    game.new_game()
    game.gems[:] = [(4, 2)]
    press_arrow("RIGHT")
    for _ in range(game.HERO_PACE):
        game.draw()
    assert game.status == "won"


def setup():
    game.setup()


def draw():
    check_paths()
    check_caught()
    check_won()
    print("ok")
