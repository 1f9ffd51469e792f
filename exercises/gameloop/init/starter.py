from random import randint


def init():
    # pass does nothing. Put your code in its place.
    pass


print(init())
