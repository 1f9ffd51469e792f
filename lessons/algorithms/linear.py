def linear_search(numbers, target):
    for i in range(len(numbers)):
        if numbers[i] == target:
            return i
    return None


numbers = [31, 8, 54, 17, 42, 17, 26]
place = linear_search(numbers, 17)
print("Looking for 17:", place)
missing = linear_search(numbers, 40)
print("Looking for 40:", missing)
