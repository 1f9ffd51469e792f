def one_pass(numbers):
    for j in range(len(numbers)):
        left, right = numbers[j], numbers[j + 1]
        if left > right:
            numbers[j], numbers[j + 1] = right, left


numbers = [4, 3, 1, 2]
one_pass(numbers)
print(numbers)
