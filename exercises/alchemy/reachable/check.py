NAMES = """water fire wind earth steam wave plant smoke
lava dust cloud rain stone sand glass mud""".split()
ANY_ORDER = True


def make_book(recipes):
    book = {}
    for first, second, product in recipes:
        book[(first, second)] = product
        book[(second, first)] = product
    return book


STEAM = ("water", "fire", "steam")
CLOUD = ("steam", "steam", "cloud")
EXAMPLES = [
    (make_book([STEAM]), ["water", "fire"]),
    (make_book([STEAM]), ["water", "wind"]),
    (make_book([CLOUD, STEAM]), ["water", "fire"]),
    (make_book([STEAM]), ["water", "fire", "steam"]),
    ({}, ["earth"]),
]


def cases(rng):
    for _ in range(60):
        names = rng.sample(NAMES, rng.randint(3, 7))
        recipes = [
            rng.choices(names, k=3)
            for _ in range(rng.randint(1, 10))
        ]
        yield (
            make_book(recipes),
            names[: rng.randint(1, 3)],
        )
    # Chains written last link first take many trips.
    for length in (3, 6, 10, 15):
        chain = [
            (NAMES[n], "water", NAMES[n + 1])
            for n in range(length)
        ]
        yield (make_book(reversed(chain)), ["water"])
