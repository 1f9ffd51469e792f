def clear_away(field, trail):
    for row in range(len(field)):
        for column in range(len(field[row])):
            field[row][column] = " "
    while len(trail) > 0:
        trail.pop()
