EXAMPLES = [
    (["8,0,1", "3,3,6"],),
    (["0,7\n", "-1,9\n", "\n"],),
    (["5, 6", "  ", "7, 8"],),
]


def cases(rng):
    for _ in range(60):
        columns = rng.randint(1, 5)
        lines = []
        for _ in range(rng.randint(1, 4)):
            row = rng.choices(range(-1, 10), k=columns)
            lines.append(",".join(map(str, row)) + "\n")
            if rng.random() < 0.3:
                lines.append("\n")
        yield (lines,)
