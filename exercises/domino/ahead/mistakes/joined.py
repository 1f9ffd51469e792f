def ahead(row, column, direction):
    return (row, column) + STEPS[direction]
