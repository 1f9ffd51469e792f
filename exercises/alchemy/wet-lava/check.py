NAMES = ["water", "fire", "wind", "earth", "steam", "dust"]
EXAMPLES = [
    ["fire+earth", "x"],
    ["all", "fire+earth", "x"],
    ["all", "all", "water+fire", "x"],
]


def cases(rng):
    for first in NAMES:
        for second in NAMES:
            command = f"{first}+{second}"
            yield [command, "all", command, "x"]
