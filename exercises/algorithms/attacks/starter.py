def attacks(one, other):
    return False


print(attacks((0, 3), (2, 1)))
