IN_TURN = True
EXAMPLES = [
    ["win"],
    ["lower", "higher", "win"],
    ["lower"] * 6,
]


def games(low, high):
    """Every run of replies, honest or not."""
    if low > high:
        yield []
        return
    guess = (low + high) // 2
    yield ["win"]
    for rest in games(low, guess - 1):
        yield ["lower", *rest]
    for rest in games(guess + 1, high):
        yield ["higher", *rest]


def cases(rng):
    yield from games(1, 100)
