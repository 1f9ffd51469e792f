def find_last(numbers, target):
    found = -1
    for i in range(len(numbers)):
        if numbers[i] == target:
            found = i
    return found
