def one_pass(numbers):
    swapped = False
    for j in range(len(numbers) - 1):
        left, right = numbers[j], numbers[j + 1]
        if left > right:
            numbers[j], numbers[j + 1] = right, left
            swapped = True
    return swapped


numbers = [2, 1, 3, 5, 4, 6]
passes = 1
while one_pass(numbers):
    passes += 1
print(numbers, "after", passes, "passes")
