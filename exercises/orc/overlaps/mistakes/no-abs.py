def overlaps(ax, ay, bx, by):
    across = ax - bx < SIZE
    down = ay - by < SIZE
    return across and down
