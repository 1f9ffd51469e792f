import bisect

numbers = [2, 3, 5, 7, 11, 13]
low, high = 0, len(numbers)
while low < high:
    middle = (low + high) // 2
    if numbers[middle] < 8:
        low = middle + 1
    else:
        high = middle
print(low, bisect.bisect_left(numbers, 8))
bisect.insort(numbers, 8)
print(numbers)
