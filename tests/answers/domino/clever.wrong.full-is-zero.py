def clever(field, row, column, direction):
    best = direction
    most = 0
    for turn in range(4):
        # Straight on is tried first, so it wins a tie.
        way = (direction + turn) % 4
        r, c = ahead(row, column, way)
        space = room(field, r, c, ENOUGH)
        if most < space < ENOUGH:
            best = way
            most = space
    return best
