from random import randint


def init():
    # Replace this line with your own code.
    pass


print(init())
