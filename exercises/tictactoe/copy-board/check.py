from boards import UNFINISHED, as_cases

FRESH = True
EXAMPLES = as_cases(["X...O....", ".........", "XOXXOOOXX"])


def cases(rng):
    return as_cases(UNFINISHED[::20])
