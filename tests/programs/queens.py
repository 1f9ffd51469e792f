def place(columns, size):
    if len(columns) == size:
        yield tuple(columns)
        return
    for column in range(size):
        if all(column != c and abs(column - c) != len(columns) - r for r, c in enumerate(columns)):
            columns.append(column)
            yield from place(columns, size)
            columns.pop()


print(list(place([], 4)))
