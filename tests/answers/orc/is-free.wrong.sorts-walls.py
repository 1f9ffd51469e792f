def is_free(x, y, walls):
    walls.sort(key=lambda wall: wall.x)
    return not any(overlaps(x, y, w.x, w.y) for w in walls)
