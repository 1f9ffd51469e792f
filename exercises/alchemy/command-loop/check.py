EXAMPLES = [
    ["water+fire", "x"],
    ["help", "x"],
    ["x"],
    ["Wind+Earth", "", "fire+fire", " X "],
]
COMMANDS = ["water+wind", " FIRE+earth ", "wax", "", "x+x"]


def cases(rng):
    for first in COMMANDS:
        for second in COMMANDS:
            for third in COMMANDS:
                yield [first, second, third, "x"]
