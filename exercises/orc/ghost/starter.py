class Ghost(Sprite):
    pass  # Put your own move here instead.


ghost = Ghost(636, 100)
ghost.move(6, 0)
print(ghost.x, ghost.y)
