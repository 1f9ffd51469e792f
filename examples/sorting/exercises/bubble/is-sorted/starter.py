def is_sorted(numbers):
    pass


print(is_sorted([1, 3, 2]))
