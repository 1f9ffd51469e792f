"""Alchemy. Its pictures are in the folder images."""

from random import randint

import pgzrun

WIDTH = 640
HEIGHT = 400
MIDDLE = (320, 176)
SHELF_TOP = 300
TOTAL = 10

Point = tuple[int, int]

book = {}  # What each pair of names makes.
found = []  # The names that you have discovered.
shelf = []  # An actor for each of those names.
loose = []  # The actors lying above the shelf.
held = None  # The actor in your hand.
newest = None  # The actor with stars around it.
message = "Drag one element onto another."


def add_recipe(
    first: str, second: str, product: str
) -> None:
    book[(first, second)] = product
    book[(second, first)] = product


def shelf_place(number: int) -> Point:
    return (41 + 62 * number, 338)


def discover(name: str) -> None:
    shelf.append(Actor(name, shelf_place(len(found))))
    found.append(name)


def actor_at(pos: Point, actors: list) -> Actor | None:
    # Last first, because the last is drawn on top.
    for actor in reversed(actors):
        if actor.collidepoint(pos):
            return actor
    return None


def mix(dropped: Actor, target: Actor) -> None:
    global message, newest
    pair = (dropped.image, target.image)
    if pair not in book:
        message = "Those two do not mix."
        away = (randint(40, 600), randint(80, 260))
        animate(target, "decelerate", 0.3, pos=away)
        return
    product = book[pair]
    loose.remove(dropped)
    target.image = product
    if product in found:
        message = f"That makes {product} again."
    else:
        discover(product)
        newest = target
        message = f"You discovered {product}!"
        tone.play("E5", 0.3)
    if len(found) == TOTAL:
        message = "You have found them all. Well done!"


def put_down(actor: Actor) -> None:
    target = actor_at(actor.pos, loose)
    loose.append(actor)
    if target is not None:
        mix(actor, target)


def on_mouse_down(pos: Point) -> None:
    global held, newest
    if held is not None:
        return
    newest = None
    on_shelf = actor_at(pos, shelf)
    if on_shelf is not None:
        held = Actor(on_shelf.image, pos)
    else:
        held = actor_at(pos, loose)
        if held is not None:
            loose.remove(held)


def on_mouse_move(pos: Point) -> None:
    if held is not None:
        held.pos = pos


def on_mouse_up() -> None:
    global held
    if held is None:
        return
    if held.y > SHELF_TOP:
        # Nothing mixes on the shelf: use the circle.
        under = actor_at(held.pos, shelf)
        if under is not None and under.image != held.image:
            put_down(Actor(under.image, MIDDLE))
        held.pos = MIDDLE
    put_down(held)
    held = None


def on_key_down(key: int) -> None:
    global newest
    if key == keys.SPACE:
        loose.clear()
        newest = None


def write(text: str, pos: Point, size: int) -> None:
    screen.draw.text(
        text, center=pos, fontsize=size, color="ivory"
    )


def draw() -> None:
    screen.blit("room", (0, 0))
    write(message, (320, 32), 30)
    write(f"{len(found)} of {TOTAL}", (590, 32), 24)
    for actor in shelf:
        actor.draw()
        write(actor.image, (actor.x, 383), 20)
    if newest is not None:
        Actor("burst", newest.pos).draw()
    for actor in loose:
        actor.draw()
    if held is not None:
        held.draw()


add_recipe("water", "fire", "steam")
add_recipe("water", "wind", "wave")
add_recipe("water", "earth", "plant")
add_recipe("fire", "wind", "smoke")
add_recipe("fire", "earth", "lava")
add_recipe("wind", "earth", "dust")
for name in ["water", "fire", "wind", "earth"]:
    discover(name)

pgzrun.go()
