from random import randint


def init():
    return randint(1, 10)
