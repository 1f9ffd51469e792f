def overlaps(ax, ay, bx, by):
    across = abs(ax - bx) < SIZE
    down = abs(ay - by) < SIZE
    return across and down
