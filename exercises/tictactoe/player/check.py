from boards import UNFINISHED, as_cases

EXAMPLES = as_cases([".........", "....X....", "O...X...."])


def cases(rng):
    return as_cases(UNFINISHED)
