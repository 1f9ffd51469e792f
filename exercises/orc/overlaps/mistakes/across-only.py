def overlaps(ax, ay, bx, by):
    return abs(ax - bx) < SIZE
