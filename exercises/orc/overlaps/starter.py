def overlaps(ax, ay, bx, by):
    return False


print(overlaps(72, 20, 96, 32))
