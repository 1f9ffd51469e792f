def clear_away(field, trail):
    for row in range(len(field)):
        for column in range(len(field[row])):
            field[row][column] = " "
    trail = []


field = [["X", "|", "|"]]
black_trail = [(0, 1, 5), (0, 2, 5)]
clear_away(field, black_trail)
print(field, black_trail)
