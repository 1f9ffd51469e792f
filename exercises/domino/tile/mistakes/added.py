def tile(previous, current):
    return LAYING[previous + current]
