def search(numbers, target):
    low = 0
    high = len(numbers) - 1
    while low < high:
        middle = (low + high) // 2
        if numbers[middle] < target:
            low = middle + 1
        elif numbers[middle] > target:
            high = middle - 1
        else:
            return middle
    return None


print(search([2, 5, 9, 14, 20, 27, 35], 9))
