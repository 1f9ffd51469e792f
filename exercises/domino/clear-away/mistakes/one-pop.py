def clear_away(field, trail):
    for row in range(len(field)):
        for column in range(len(field[row])):
            field[row][column] = " "
    trail.pop()
