def narrow(low, high, guess, status):
    if status == "lower":
        return ____, ____
    return ____, ____


print(narrow(1, 10, 5, "lower"))
