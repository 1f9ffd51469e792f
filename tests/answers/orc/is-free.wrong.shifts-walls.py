def is_free(x, y, walls):
    free = True
    for wall in walls:
        wall.x -= x
        wall.y -= y
        if overlaps(0, 0, wall.x, wall.y):
            free = False
    return free
