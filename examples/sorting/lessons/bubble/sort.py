def bubble_sort(numbers):
    for done in range(len(numbers) - 1):
        last = len(numbers) - 1 - done
        for j in range(last):
            left, right = numbers[j], numbers[j + 1]
            if left > right:
                numbers[j], numbers[j + 1] = right, left
        print(numbers)


numbers = [5, 9, 2, 7, 1]
bubble_sort(numbers)
