def narrow(low, high, guess, status):
    if status == "lower":
        return low, guess
    return guess, high


print(narrow(1, 10, 5, "lower"))
