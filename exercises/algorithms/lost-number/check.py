EXAMPLES = [
    ([2, 5, 9, 14, 20, 27, 35], 14),
    ([2, 5, 9, 14, 20, 27, 35], 9),
    ([2, 5, 9, 14, 20, 27, 35], 10),
    ([2, 5, 9], 40),
    ([6], 6),
    ([], 6),
]


def cases(rng):
    for size in range(1, 9):
        numbers = list(range(-4, 2 * size - 4, 2))
        for target in range(-5, 2 * size - 4):
            yield (numbers, target)
    for target in [0, 150, 301, 450, 598, 600]:
        yield (list(range(0, 600, 2)), target)


def call(search, numbers, target):
    before = list(numbers)
    place = search(numbers, target)
    if numbers != before:
        return "a changed list"
    if len(numbers) > 100:
        looks = []

        class Watched(list):
            def __getitem__(self, index):
                looks.append(1)
                return list.__getitem__(self, index)

            def __iter__(self):
                return (self[i] for i in range(len(self)))

        search(Watched(numbers), target)
        if len(looks) > 60:
            return "an answer that took too many looks"
    return place
