# tree of sum_, calls
sum_ = ("+", ("*", 2, ("-", 7, 4)), ("*", 5, 6))


def worth(part):
    if isinstance(part, int):
        return part
    sign, a, b = part
    a, b = worth(a), worth(b)
    return a + b if sign == "+" else a - b if sign == "-" else a * b


print(worth(sum_))
