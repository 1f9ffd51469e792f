NAMES = """water fire wind earth steam
wave plant smoke lava dust"""
EXAMPLES = [
    ["lava"],
    ["steam"],
    ["water"],
    ["fire"],
    ["cheese"],
    [""],
    ["lav"],
    ["lava lamp"],
]


def cases(rng):
    for name in NAMES.split():
        yield [name]
        yield [name.title()]
        yield [f"  {name.upper()} "]
