def clear_away(field, trail):
    blank = [" "] * len(field[0])
    for row in range(len(field)):
        field[row] = blank
    trail.clear()
