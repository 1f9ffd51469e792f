from boards import UNFINISHED, as_cases

ANY_ORDER = True
EXAMPLES = as_cases(["O.XXX.OO.", "XOXXOOO.X", "........."])


def cases(rng):
    return as_cases(UNFINISHED)
