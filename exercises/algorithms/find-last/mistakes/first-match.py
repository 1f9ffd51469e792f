def find_last(numbers, target):
    found = None
    for i in range(len(numbers)):
        if numbers[i] == target:
            return i
    return found
