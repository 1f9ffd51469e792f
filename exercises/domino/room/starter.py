def room(field, row, column, limit):
    to_visit = [(row, column)]
    count = 0
    return count


field = [
    [" ", " ", "|", " "],
    [" ", "/", " ", " "],
]
print(room(field, 0, 0, 50))
