def rooms_of(names, tunnels):
    rooms = {name: [] for name in names}
    for one, other in tunnels:
        rooms[one].append(other)
        rooms[other].append(one)
    return rooms


EXAMPLES = [
    (rooms_of("ABC", ["AB"]),),
    (rooms_of("ABCD", ["AB", "BC", "CD"]),),
    (rooms_of("ABCDE", ["AB", "BC", "CA", "DE"]),),
    ({"gate": ["hall"], "hall": ["gate"]},),
    ({},),
]


def cases(rng):
    for _ in range(120):
        names = "ABCDEFG"[: rng.randint(3, 7)]
        pairs = [
            a + b for a in names for b in names if a < b
        ]
        tunnels = rng.sample(
            pairs, rng.randint(0, len(names))
        )
        yield (rooms_of(names, tunnels),)
