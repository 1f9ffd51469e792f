def ahead(row, column, direction):
    down, across = STEPS[direction]
    return row + down, column + across
