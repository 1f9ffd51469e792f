def narrow(low, high, guess, status):
    if status == "lower":
        return low, guess - 1
    return guess + 1, high


print(narrow(1, 10, 5, "lower"))
