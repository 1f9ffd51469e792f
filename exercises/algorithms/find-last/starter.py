def find_last(numbers, target):
    return None


print(find_last([4, 7, 4, 9], 4))
