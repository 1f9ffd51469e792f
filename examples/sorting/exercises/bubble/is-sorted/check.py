EXAMPLES = [([1, 2, 3],), ([1, 3, 2],), ([4, 4],), ([],)]


def cases(rng):
    for _ in range(100):
        numbers = rng.choices(
            range(-5, 10), k=rng.randrange(9)
        )
        yield (numbers,)
        yield (sorted(numbers),)
        yield (sorted(numbers) + [rng.randrange(10)],)
