def in_both(left, right):
    return []


print(in_both([1, 4, 6, 9], [2, 4, 9]))
