def tile(previous, current):
    code = previous * 4 + current
    return LAYING[code]
