def clear_away(field, trail):
    while len(trail) > 0:
        row, column, code = trail.pop()
        field[row][column] = " "
    for line in field:
        if "X" in line:
            line[line.index("X")] = " "
