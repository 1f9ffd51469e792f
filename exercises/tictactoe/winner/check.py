from boards import FINISHED, UNFINISHED, as_cases

EXAMPLES = as_cases(
    [
        "XXXOO....",
        "XOXXO..O.",
        "XO.OX...X",
        "...OO.XXX",
        ".........",
        "XOXXOOOXX",
    ]
)


def cases(rng):
    return as_cases(FINISHED + UNFINISHED)
