def cave_of(rooms, tunnels):
    cave = {room: [] for room in rooms}
    for one, other in tunnels:
        cave[one].append(other)
        cave[other].append(one)
    return cave


EXAMPLES = [
    (cave_of("ABC", ["AB", "BC"]), "A"),
    (cave_of("ABC", ["AB", "BC", "CA"]), "B"),
    (cave_of("ABCDE", ["AB", "BC", "CD", "DE", "EA"]), "A"),
    (cave_of("ABC", ["AB"]), "A"),
    (cave_of("A", []), "A"),
    ({"gate": ["hall"], "hall": ["gate"]}, "gate"),
]


def cases(rng):
    for _ in range(120):
        rooms = "ABCDEFG"[: rng.randint(3, 7)]
        pairs = [
            a + b for a in rooms for b in rooms if a < b
        ]
        count = min(len(pairs), rng.randint(2, 9))
        cave = cave_of(rooms, rng.sample(pairs, count))
        yield (cave, rng.choice(rooms))
