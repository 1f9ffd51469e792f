EXAMPLES = [(["quit"],), (["5", "quit"],)]


def cases(rng):
    numbers = [str(number) for number in range(1, 11)]
    for _ in range(40):
        guesses = rng.sample(numbers, rng.randint(1, 10))
        yield ([*guesses, "quit"],)


def call(function, typed):
    # Do the typing whenever input() is called.
    import builtins
    import random

    random.seed(len(typed))
    waiting = list(typed)
    keyboard = builtins.input

    def type_a_line(prompt=""):
        if not waiting:
            return keyboard(prompt)
        # Show it, so that a clue cannot come a turn late.
        print("The player types", waiting[0])
        return waiting.pop(0)

    builtins.input = type_a_line
    try:
        return function()
    finally:
        builtins.input = keyboard
