from boards import FINISHED, as_cases

EXAMPLES = as_cases(["XXXOO....", "OXX.OX..O", "XOXXOOOXX"])


def cases(rng):
    return as_cases(FINISHED)
