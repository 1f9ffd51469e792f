WORDS = ["red", "blue", "gold", "cat", "jam", "up"]
EXAMPLES = [
    ["red", "undo", "done"],
    ["red", "blue", "undo", "undo", "undo", "done"],
    ["undo", "gold", "undo", "done"],
    ["red", "blue", "red", "undo", "undo", "done"],
    ["done"],
    # Words that only look like commands.
    ["do", "one", "empty", "undo", "undo", "undo", "done"],
]


def cases(rng):
    for _ in range(80):
        length = rng.randint(2, 12)
        typed = rng.choices(WORDS + ["undo"] * 5, k=length)
        yield typed + ["done"]
    yield WORDS * 5 + ["undo"] * 31 + ["done"]
