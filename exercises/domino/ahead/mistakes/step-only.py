def ahead(row, column, direction):
    return STEPS[direction]
