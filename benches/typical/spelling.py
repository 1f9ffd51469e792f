def distance(one, other):
    table = [[row + column for column in range(len(other) + 1)] for row in range(len(one) + 1)]
    for row in range(1, len(one) + 1):
        for column in range(1, len(other) + 1):
            swap = table[row - 1][column - 1] + (one[row - 1] != other[column - 1])
            table[row][column] = min(swap, table[row - 1][column] + 1, table[row][column - 1] + 1)
    return table[-1][-1]


print(distance("kitten on a mat " * 40, "sitting on a hat " * 40))
