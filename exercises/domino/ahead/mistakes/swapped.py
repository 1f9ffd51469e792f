def ahead(row, column, direction):
    across, down = STEPS[direction]
    return row + down, column + across
