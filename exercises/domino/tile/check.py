EXAMPLES = [(1, 1), (0, 0), (1, 0), (1, 2)]


def cases(rng):
    for previous in range(4):
        for current in range(4):
            case = previous, current
            reverses = abs(previous - current) == 2
            if not reverses and case not in EXAMPLES:
                yield case
