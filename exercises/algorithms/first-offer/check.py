def roads_of(towns, times):
    roads = {town: [] for town in towns}
    for (one, other), minutes in times.items():
        roads[one].append((other, minutes))
        roads[other].append((one, minutes))
    return roads


SHORT_CUT = {"AB": 7, "AC": 2, "BC": 3}
EXAMPLES = [
    (roads_of("ABC", SHORT_CUT), "A"),
    (roads_of("ABCD", {**SHORT_CUT, "BD": 1}), "A"),
    (roads_of("ABC", {"AB": 4}), "B"),
    (roads_of("A", {}), "A"),
]


def cases(rng):
    for _ in range(120):
        towns = "ABCDEFG"[: rng.randint(4, 7)]
        pairs = [
            a + b for a in towns for b in towns if a < b
        ]
        count = min(len(pairs), rng.randint(3, 11))
        times = {
            pair: rng.choice([1, 2, 3, 5, 9, 20, 150])
            for pair in rng.sample(pairs, count)
        }
        yield (roads_of(towns, times), rng.choice(towns))
