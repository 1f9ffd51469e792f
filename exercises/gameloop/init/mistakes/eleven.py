from random import randint


def init():
    return None, randint(1, 11)
