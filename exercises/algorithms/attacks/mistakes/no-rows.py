def attacks(one, other):
    down = abs(one[0] - other[0])
    across = abs(one[1] - other[1])
    return across == 0 or down == across
