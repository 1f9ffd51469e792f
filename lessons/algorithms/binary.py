def binary_search(numbers, target):
    low = 0
    high = len(numbers) - 1
    while low <= high:
        middle = (low + high) // 2
        if numbers[middle] == target:
            return middle
        if numbers[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return None


numbers = [4, 9, 15, 22, 28, 37, 43, 51, 60]
print(binary_search(numbers, 37))
print(binary_search(numbers, 10))
