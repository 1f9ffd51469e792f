EXAMPLES = [
    ("water+fire",),
    (" Water + FIRE",),
    ("water",),
    ("water+",),
    (" +fire",),
    ("water+fire+wind",),
    ("hot spring + earth",),
    ("",),
]
PIECES = [
    "",
    "  ",
    "wind",
    "Lava ",
    "  DUST",
    " Sea Salt  ",
    "CO2",
    "x",
    "dry  ice",
]


def cases(rng):
    for first in PIECES:
        yield (first,)
        for second in PIECES:
            yield (f"{first}+{second}",)
            for third in ["", " wave"]:
                yield (f"{first}+{second}+{third}",)
