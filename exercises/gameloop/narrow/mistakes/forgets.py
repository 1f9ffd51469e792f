def narrow(low, high, guess, status):
    if status == "lower":
        return 1, guess - 1
    return guess + 1, 10


print(narrow(1, 10, 5, "lower"))
