EXAMPLES = [
    ([1, 8, 5, 3, 9], 1),
    ([6, 2, 4], 0),
    ([6, 2, 4], 2),
    ([70, 90, 80, 60], 0),
]


def cases(rng):
    for _ in range(150):
        size = rng.randint(1, 9)
        cards = [rng.randint(-3, 12) for _ in range(size)]
        yield (cards, rng.randrange(size))


def accept(expected, actual, cards, start):
    if type(actual) is not int:
        return False
    inside = start <= actual < len(cards)
    return inside and cards[actual] == cards[expected]
