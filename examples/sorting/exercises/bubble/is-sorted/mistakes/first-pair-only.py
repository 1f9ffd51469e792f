def is_sorted(numbers):
    for j in range(len(numbers) - 1):
        if numbers[j] > numbers[j + 1]:
            return False
        else:
            return True
    return None
