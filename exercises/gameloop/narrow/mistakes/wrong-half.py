def narrow(low, high, guess, status):
    if status == "lower":
        return guess + 1, high
    return low, guess - 1


print(narrow(1, 10, 5, "lower"))
