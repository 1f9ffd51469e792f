def free_directions(field, row, column):
    free = []
    return free


field = [
    [" ", " ", " "],
    ["X", "|", " "],
]
print(free_directions(field, 1, 1))
