def tile(previous, current):
    return LAYING[previous * 3 + current]
