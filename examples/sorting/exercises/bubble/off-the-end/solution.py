def one_pass(numbers):
    for j in range(len(numbers) - 1):
        left, right = numbers[j], numbers[j + 1]
        if left > right:
            numbers[j], numbers[j + 1] = right, left
