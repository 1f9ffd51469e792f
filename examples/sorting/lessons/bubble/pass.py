def one_pass(numbers):
    for j in range(len(numbers) - 1):
        left, right = numbers[j], numbers[j + 1]
        if left > right:
            numbers[j], numbers[j + 1] = right, left


numbers = [5, 9, 2, 7, 1]
one_pass(numbers)
print(numbers)
