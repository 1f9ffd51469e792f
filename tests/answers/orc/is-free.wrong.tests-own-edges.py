def is_free(x, y, walls):
    for wall in walls:
        if overlaps(x, y, wall.x, wall.y):
            return False
    return 0 <= x <= WIDTH - SIZE and 0 <= y <= HEIGHT - SIZE
