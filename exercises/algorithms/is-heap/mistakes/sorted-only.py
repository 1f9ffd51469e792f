def is_heap(items):
    for i in range(1, len(items)):
        if items[i] < items[i - 1]:
            return False
    return True
