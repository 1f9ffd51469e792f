from boards import FINISHED, UNFINISHED, as_cases

EXAMPLES = as_cases(
    [
        ".........",
        "XXXOO....",
        "XOXXOOOXX",
        "XOXX.OOXO",
        "XOXXO..O.",
    ]
)


def cases(rng):
    return as_cases(FINISHED + UNFINISHED)
