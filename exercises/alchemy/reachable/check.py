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
# More links than any fixed number of trips is likely to be.
LONG_CHAIN = [
    (f"gem{n}", "gem0", f"gem{n + 1}") for n in range(110)
]
LARGE = [(make_book(reversed(LONG_CHAIN)), ["gem0"])]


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
    # The last recipe needs two things that must be made.
    wave = ("water", "wind", "wave")
    for recipes in (
        [STEAM, wave, ("steam", "wave", "rain")],
        [("steam", "wave", "rain"), wave, STEAM],
        [("cloud", "wave", "rain"), CLOUD, wave, STEAM],
    ):
        yield (
            make_book(recipes),
            ["water", "fire", "wind"],
        )
