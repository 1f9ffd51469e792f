EXAMPLES = [
    ([10, 11, 12, 13, None, None], 1, 4),
    ([16, 11, 12, 13, 14, 15], 4, 1),
    ([10, 11, 12], 2, 2),
]


def cases(rng):
    for length in range(3, 7):
        for front in range(length):
            for back in range(length):
                slots = rng.sample(range(10, 30), length)
                yield slots, front, back
    # An item may be in the ring more than once.
    yield [17, 18, 17, 19], 2, 1
