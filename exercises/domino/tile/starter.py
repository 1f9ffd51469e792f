def tile(previous, current):
    code = 0
    return LAYING[code]


print(tile(1, 0))
