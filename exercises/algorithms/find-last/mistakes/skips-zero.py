def find_last(numbers, target):
    for i in range(len(numbers) - 1, 0, -1):
        if numbers[i] == target:
            return i
    return None
