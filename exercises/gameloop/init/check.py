EXAMPLES = [("200 new games",)]


def call(function, games):
    # Start many games, and list each different state.
    states = {}
    for _ in range(200):
        state = function()
        states[repr(state)] = state
    names = sorted(sorted(states), key=len)
    return [states[name] for name in names]


def accept(expected, actual, games):
    for state in actual:
        if state is None:
            return "Use `return` to hand back the state."
        if not isinstance(state, tuple) or len(state) != 2:
            return "A state is a tuple of two values."
        if state[0] is not None:
            return "The first value should be `None`."
        if type(state[1]) is not int:
            return "The secret should be a whole number."
        if not 1 <= state[1] <= 10:
            return "The secret should be from 1 to 10."
    if len(actual) == 1:
        return (
            "Every game has the same secret. "
            "Call `randint` inside the function."
        )
    for state in expected:
        if state not in actual:
            return f"The secret is never {state[1]}."
    return True
