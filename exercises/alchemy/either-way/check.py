NAMES = ["water", "fire", "wind", "earth"]
PRODUCTS = ["steam", "wave", "plant", "smoke", "lava"]
BOOK = {("water", "fire"): "steam"}
EXAMPLES = [
    (BOOK, "water", "fire"),
    (BOOK, "fire", "water"),
    (BOOK, "water", "wind"),
]


def cases(rng):
    for size in range(10):
        book = {}
        for _ in range(size):
            first, second = rng.choices(NAMES, k=2)
            if (second, first) not in book:
                book[(first, second)] = rng.choice(PRODUCTS)
        for first in NAMES:
            for second in NAMES:
                yield (book, first, second)
