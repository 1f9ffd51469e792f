EXAMPLES = [
    (["...", ".#.", "..."],),
    (["...", "..."],),
    ([".#.", "..."],),
    (["..", "#.", ".."],),
    (["#.", ".."],),
    (["..", ".#"],),
    (["."],),
]
LARGE = [(["." * 20] * 9 + ["..#" + "." * 17],)]


def cases(rng):
    for _ in range(120):
        columns = rng.randint(1, 6)
        field = [
            "".join(rng.choices("......#", k=columns))
            for _ in range(rng.randint(1, 5))
        ]
        yield (field,)
