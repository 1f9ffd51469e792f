EXAMPLES = [
    (None, ["7"]),
    (None, ["quit"]),
    (None, ["seven", "7"]),
    ("lower", ["3.5", "", "quit"]),
]
SLIPS = ["seven", "3.5", "", "7up", "?", "1 2", "-", "it"]
ANSWERS = ["quit", "0", "1", "5", "10", "50", "-3"]
# Each looks a little like a number, or like quit.
NEAR_MISSES = ["3-", "1-2", "--3", "x7", "5.0", "quite"]


def cases(rng):
    for status in (None, "lower", "higher"):
        for answer in ANSWERS:
            for count in (0, 1, 2, 3, 12):
                slips = rng.choices(SLIPS, k=count)
                yield (status, [*slips, answer])
    for slip in NEAR_MISSES:
        yield (None, [slip, "7"])
    for number in ("1000", "-25"):
        yield (None, [number])


def call(function, status, typed):
    # Do the typing whenever input() is called.
    import builtins

    waiting = list(typed)
    keyboard = builtins.input

    def type_a_line(prompt=""):
        if waiting:
            return waiting.pop(0)
        return keyboard(prompt)

    builtins.input = type_a_line
    try:
        return function(status)
    finally:
        builtins.input = keyboard
