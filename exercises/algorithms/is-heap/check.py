EXAMPLES = [
    ([2, 6, 3, 9, 7, 8, 5],),
    ([2, 6, 3, 9, 4, 8, 5],),
    ([3, 1],),
    ([4, 4, 4],),
    ([7],),
    ([],),
]


def cases(rng):
    for size in list(range(2, 11)) * 3:
        heap = [rng.randint(-2, 3)]
        for i in range(1, size):
            least = heap[(i - 1) // 2]
            heap.append(least + rng.randrange(5))
        yield (heap,)
        # Break the rule at each place in turn.
        for i in range(1, size):
            broken = list(heap)
            broken[i] = heap[(i - 1) // 2] - 1
            yield (broken,)
