def bubble(items):
    for end in range(len(items) - 1, 0, -1):
        for i in range(end):
            if items[i] > items[i + 1]:
                items[i], items[i + 1] = items[i + 1], items[i]


numbers = [5, 1, 4, 2, 8, 0]
bubble(numbers)
print(numbers)
