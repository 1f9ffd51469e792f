numbers = [5, 2, 8, 1]
if numbers[0] > numbers[1]:
    spare = numbers[0]
    numbers[0] = numbers[1]
    numbers[1] = spare
print(numbers)
