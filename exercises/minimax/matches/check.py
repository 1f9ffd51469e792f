EXAMPLES = [["1"], ["2"], ["3"], ["4"]]


def cases(rng):
    for pile in range(5, 21):
        yield [str(pile)]
