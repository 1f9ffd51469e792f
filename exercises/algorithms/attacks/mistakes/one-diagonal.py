def attacks(one, other):
    down = one[0] - other[0]
    across = one[1] - other[1]
    return down == 0 or across == 0 or down == across
