IN_TURN = True
EXAMPLES = [
    ["12", "3", "next", "next", "next", "stop"],
    ["5", "next", "2", "9", "next", "stop"],
    ["4", "4", "next", "next", "stop"],
    ["next", "0", "next", "stop"],
    ["stop"],
]


def cases(rng):
    for _ in range(60):
        lines = []
        for _ in range(rng.randrange(14)):
            if rng.random() < 0.4:
                lines.append("next")
            else:
                lines.append(str(rng.randrange(15)))
        yield lines + ["stop"]
